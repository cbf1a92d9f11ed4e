/* What a file's name says about it. */
#ifndef SVGOPT_CLI_NAMES_H
#define SVGOPT_CLI_NAMES_H

#include <glib.h>

/* `pattern` is a regular expression, in which letter case does not count. */
static inline bool names_match(const char *path, const char *pattern)
{
    return g_regex_match_simple(pattern, path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

#endif
