#include "scene/words.h"

#include "base/number.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    MARK_SIZE = sizeof BYTE_ORDER_MARK - 1,
    MAX_COMMA_NUMBER = 64,
};

static bool is_line_end(char character)
{
    return character == '\n' || character == '\r';
}

static bool is_blank(char character)
{
    return (unsigned char)character <= ' ' && !is_line_end(character);
}

Bytes without_byte_order_mark(Bytes file)
{
    const bool marked = file.size >= MARK_SIZE && !memcmp(file.data, BYTE_ORDER_MARK, MARK_SIZE);
    return marked ? (Bytes){file.data + MARK_SIZE, file.size - MARK_SIZE} : file;
}

/* Files that were joined end to end have a mark at the start of each part. */
static void skip_mark(Words *words)
{
    words->at = without_byte_order_mark((Bytes){words->at, (size_t)(words->end - words->at)}).data;
}

bool words_open(Job *job, const char *path, Bytes file, Words *words)
{
    while (file.size && !file.data[file.size - 1])
        file.size--;
    if (file.size && memchr(file.data, '\0', file.size))
        return job_fail(job, SVGOPT_BAD_INPUT,
                        "%s: not plain text; if it is UTF-16, save it as UTF-8", path);
    *words = (Words){job, path, file.data, file.data + file.size, 1};
    skip_mark(words);
    return true;
}

/* Whether `at` is a backslash with nothing after it on its line. */
static bool continues(const char *at, const char *end)
{
    if (*at != '\\')
        return false;
    for (at++; at < end && is_blank(*at);)
        at++;
    return at == end || is_line_end(*at);
}

static void pass_line_end(Words *words)
{
    while (words->at < words->end && !is_line_end(*words->at))
        words->at++;
    if (words->at == words->end)
        return;
    if (*words->at++ == '\r' && words->at < words->end && *words->at == '\n')
        words->at++;
    words->line += words->at < words->end;
}

static void skip_blanks(Words *words)
{
    while (words->at < words->end) {
        if (is_blank(*words->at))
            words->at++;
        else if (continues(words->at, words->end))
            pass_line_end(words);
        else
            break;
    }
}

Bytes words_next(Words *words)
{
    skip_blanks(words);
    const char *start = words->at, *at = start;
    while (at < words->end && (unsigned char)*at > ' ' && *at != '#' && !continues(at, words->end))
        at++;
    words->at = at;
    return (Bytes){start, (size_t)(at - start)};
}

Bytes words_rest(Words *words)
{
    skip_blanks(words);
    const char *start = words->at, *last = start, *at = start;
    for (; at < words->end && !is_line_end(*at); at++) {
        if (*at == '#' && at > last && (at + 1 == words->end || (unsigned char)at[1] <= ' '))
            break;
        if (!is_blank(*at))
            last = at + 1;
    }
    words->at = at;
    return (Bytes){start, (size_t)(last - start)};
}

bool words_next_line(Words *words)
{
    while (words_next(words).size)
        continue;
    pass_line_end(words);
    skip_mark(words);
    return words->at < words->end;
}

bool words_numbers(Words *words, int least, int most, double *values, int *count)
{
    int found = 0;
    for (Bytes word; found < most && (word = words_next(words)).size; found++)
        if (!word_to_number(word, &values[found]))
            return words_fail(words, "\"%.*s\" is not a finite number", WORD_SHOWN(word));
    if (count)
        *count = found;
    return found >= least || words_fail(words, "expected %d number%s but found %d", least,
                                        least == 1 ? "" : "s", found);
}

void words_record_failure(Words *words, const char *format, ...)
{
    SvgoptDiagnostic cause;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    job_record_failure(words->job, SVGOPT_BAD_INPUT, "%s:%zu: %s", words->path, words->line,
                       cause.message);
}

bool word_is(Bytes word, const char *keyword)
{
    return word.size == strlen(keyword) && !strncasecmp(word.data, keyword, word.size);
}

static bool scan_whole(const char *at, size_t size, double *value)
{
    const char *end = at + size;
    return number_scan(&at, end, value) && at == end;
}

bool word_to_number(Bytes word, double *value)
{
    if (scan_whole(word.data, word.size, value))
        return true;
    char copy[MAX_COMMA_NUMBER];
    const char *comma = memchr(word.data, ',', word.size);
    if (!comma || word.size > sizeof copy)
        return false;
    memcpy(copy, word.data, word.size);
    copy[comma - word.data] = '.';
    return scan_whole(copy, word.size, value);
}
