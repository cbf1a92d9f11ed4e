#include "base/scan.h"

#include "base/number.h"

#include <float.h>
#include <math.h>
#include <strings.h>

bool scan_word(const char **cursor, const char *word)
{
    if (!starts_with(*cursor, word))
        return false;
    *cursor += strlen(word);
    return true;
}

bool scan_number(const char **cursor, const char *end, double *value)
{
    const char *at = *cursor;
    if (!number_scan(&at, end, value) || at[-1] == '.' || fabs(*value) > FLT_MAX)
        return false;
    *cursor = at;
    return true;
}

static bool parse_with_optional_unit(const char *text, const char *unit, double *value)
{
    if (!text)
        return false;
    text = skip_spaces(text);
    if (!scan_number(&text, text + strlen(text), value))
        return false;
    scan_word(&text, unit);
    return !*skip_spaces(text);
}

bool parse_number(const char *text, double *value)
{
    return parse_with_optional_unit(text, "", value);
}

bool parse_pixels(const char *text, double *value)
{
    return parse_with_optional_unit(text, "px", value);
}

bool is_one_of(const char *word, const char *words)
{
    const size_t length = word ? strlen(word) : 0;
    for (const char *at = words; length && (at = strstr(at, word)); at++) {
        if ((at == words || is_space(at[-1])) && (!at[length] || is_space(at[length])))
            return true;
    }
    return false;
}

bool mentions_any(const char *text, const char *words)
{
    while (*words) {
        const size_t length = strcspn(words, " ");
        for (const char *at = text; *at; at++) {
            if ((*at | ' ') == (*words | ' ') && !strncasecmp(at, words, length))
                return true;
        }
        words = skip_spaces(words + length);
    }
    return false;
}

char *trimmed(Pool *pool, const char *start, const char *end)
{
    while (start < end && is_space(*start))
        start++;
    while (start < end && is_space(end[-1]))
        end--;
    return pool_string(pool, start, (size_t)(end - start));
}

Strings split(Pool *pool, const char *text, char separator)
{
    size_t most = 1;
    for (const char *at = text; (at = strchr(at, separator)); at++)
        most++;
    Strings parts = {POOL_NEW(pool, const char *, most), 0};
    for (const char *end; (end = strchr(text, separator)); text = end + 1)
        parts.items[parts.count++] = trimmed(pool, text, end);
    if (*skip_spaces(text))
        parts.items[parts.count++] = trimmed(pool, text, text + strlen(text));
    return parts;
}

const char *join(Pool *pool, Strings parts, char separator)
{
    size_t size = 1;
    for (size_t i = 0; i < parts.count; i++)
        size += strlen(parts.items[i]) + 1;
    char *text = pool_alloc(pool, size, 1), *end = text;
    for (size_t i = 0; i < parts.count; i++) {
        if (i)
            *end++ = separator;
        end = stpcpy(end, parts.items[i]);
    }
    return text;
}
