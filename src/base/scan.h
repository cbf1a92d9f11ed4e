/* Small steps through terminated text, shared by the parsers. */
#ifndef SVGOPT_BASE_SCAN_H
#define SVGOPT_BASE_SCAN_H

#include "base/pool.h"

#include <string.h>

typedef struct {
    const char **items;
    size_t count;
} Strings;

static inline bool is_space(char c)
{
    return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f';
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/* Of a CSS identifier. */
static inline bool is_name_character(char c)
{
    return is_letter(c) || is_digit(c) || c == '-' || c == '_' || (unsigned char)c >= 0x80;
}

static inline const char *skip_spaces(const char *at)
{
    while (is_space(*at))
        at++;
    return at;
}

/* Spaces with at most one comma among them. */
static inline const char *skip_separator(const char *at)
{
    at = skip_spaces(at);
    return *at == ',' ? skip_spaces(at + 1) : at;
}

static inline const char *skip_name(const char *at)
{
    while (is_name_character(*at))
        at++;
    return at;
}

/* nullptr equals only nullptr. */
static inline bool equal(const char *a, const char *b)
{
    return a == b || (a && b && *a == *b && !strcmp(a, b));
}

static inline bool starts_with(const char *text, const char *prefix)
{
    return !strncmp(text, prefix, strlen(prefix));
}

/* Moves past `word` if it is next. */
bool scan_word(const char **cursor, const char *word);
/* Like number_scan(), but refuses `1.`, on which browsers disagree. */
bool scan_number(const char **cursor, const char *end, double *value);
/* The whole text is one number, with or without spaces around it. `text` may be nullptr. */
bool parse_number(const char *text, double *value);
/* The same, with or without `px`. */
bool parse_pixels(const char *text, double *value);

/* Whether `word` is one of the space-separated `words`. */
bool is_one_of(const char *word, const char *words);
/* Whether any of the space-separated lower-case `words` occurs in `text`, in any letter case. */
bool mentions_any(const char *text, const char *words);

/* A copy without spaces at either end. */
char *trimmed(Pool *pool, const char *start, const char *end);
/* The trimmed parts between separators, without an empty last one. */
Strings split(Pool *pool, const char *text, char separator);
const char *join(Pool *pool, Strings parts, char separator);

#endif
