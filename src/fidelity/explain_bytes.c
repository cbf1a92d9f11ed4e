#include "fidelity/explain.h"

#include <ctype.h>
#include <string.h>

static bool is_one_of(const char *name, size_t length, const char *words)
{
    for (const char *word = words; *word;) {
        const size_t word_length = strcspn(word, " ");
        if (word_length == length && memcmp(word, name, length) == 0)
            return true;
        word += word_length + (word[word_length] == ' ');
    }
    return false;
}

static size_t name_length(const char *name, const char *end)
{
    const char *at = name;
    while (at < end && (isalnum((unsigned char)*at) || *at == '-' || *at == ':'))
        at++;
    return (size_t)(at - name);
}

/* Counts an attribute that starts at `name`, and returns where to go on. */
static const char *count_attribute(SvgoptByteBreakdown *sizes, const char *name, const char *end)
{
    const size_t length = name_length(name, end);
    const char *quote = name + length + 1;
    if (end - name < (ptrdiff_t)length + 2 || name[length] != '=' ||
        (*quote != '"' && *quote != '\''))
        return name + length;
    const char *close = memchr(quote + 1, *quote, (size_t)(end - quote - 1));
    if (!close)
        return end;
    const size_t value = (size_t)(close - quote - 1), whole = (size_t)(close - name) + 2;
    if (is_one_of(name, length, "values from to by")) {
        sizes->motion += value;
        sizes->keys++;
        for (const char *at = quote; at < close; at++)
            sizes->keys += *at == ';';
    } else if (is_one_of(name, length, "d points")) {
        sizes->stills += value;
    } else if (is_one_of(name, length, "begin end dur keyTimes keySplines calcMode repeatCount")) {
        sizes->timing += whole;
    } else if (is_one_of(name, length, "fill stroke opacity fill-opacity style")) {
        sizes->paint += whole;
    }
    return close + 1;
}

SvgoptByteBreakdown explain_bytes(Bytes svg)
{
    SvgoptByteBreakdown sizes = {};
    const char *end = svg.data + svg.size;
    bool in_tag = false;
    for (const char *at = svg.data; at < end;) {
        const char character = *at++;
        if (character == '<')
            sizes.shapes += is_one_of(at, name_length(at, end),
                                      "path polygon polyline line rect circle ellipse text use");
        if (character == '<' || character == '>')
            in_tag = character == '<';
        else if (in_tag && isspace((unsigned char)character))
            at = count_attribute(&sizes, at, end);
    }
    sizes.markup = svg.size - sizes.motion - sizes.stills - sizes.timing - sizes.paint;
    return sizes;
}
