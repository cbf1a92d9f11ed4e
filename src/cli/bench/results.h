/* The files that a benchmark leaves: results.json, results.csv and report.html. */
#ifndef SVGOPT_CLI_BENCH_RESULTS_H
#define SVGOPT_CLI_BENCH_RESULTS_H

#include "cli/bench/bench.h"

bool results_write(const json_t *results, const char *folder, SvgoptDiagnostic *diagnostic);

/* Reads a results.json. */
json_t *results_read(const char *path, SvgoptDiagnostic *diagnostic);

/* A string member, or "". */
const char *results_text(const json_t *object, const char *key);

#endif
