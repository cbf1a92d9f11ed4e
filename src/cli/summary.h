/* The closing figures of a command, for people or as JSON. */
#ifndef SVGOPT_CLI_SUMMARY_H
#define SVGOPT_CLI_SUMMARY_H

#include "cli/settings.h"

#include <jansson.h>

/* Enough digits for any figure, and too few to show binary rounding. */
#define SUMMARY_JSON_PRECISION JSON_REAL_PRECISION(12)

/* On a clock that only goes forwards. */
double summary_now();

/* Such as "812 B", "48.3 KB" or "1.25 MB". The caller frees it. */
char *summary_size(size_t bytes);

/* A file name as a JSON string, even if it is not UTF-8. */
json_t *summary_json_name(const char *name);
/* Rounded to three decimals; null unless it is finite. */
json_t *summary_json_number(double value);
json_t *summary_json(const SvgoptReport *report, double seconds);
json_t *summary_json_bytes(const SvgoptByteBreakdown *bytes);
/* Prints one line on standard output, and frees the object. */
void summary_print_json(json_t *object);

/* `explanation` may be nullptr. */
void summary_print(const Settings *settings, const char *name, const SvgoptReport *report,
                   const SvgoptExplanation *explanation, double seconds);

#endif
