#include "base/text.h"

#include "base/array.h"
#include "base/number.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Lengthens the text, and returns where the new characters go. */
static char *extend(Text *text, size_t length)
{
    text->data = array_grow(text->arena, text->data, &text->capacity, text->length + length + 1, 1);
    text->length += length;
    text->data[text->length] = '\0';
    return text->data + text->length - length;
}

void text_append(Text *text, const char *data, size_t length)
{
    char *end = extend(text, length);
    if (length)
        memcpy(end, data, length);
}

void text_add(Text *text, const char *string)
{
    text_append(text, string, strlen(string));
}

void text_add_char(Text *text, char character)
{
    *extend(text, 1) = character;
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(nullptr, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        arena_out_of_memory();
    char *end = extend(text, (size_t)length);
    va_start(arguments, format);
    (void)vsnprintf(end, (size_t)length + 1, format, arguments);
    va_end(arguments);
}

void text_add_number(Text *text, double value, int places)
{
    char digits[NUMBER_MAX_LENGTH];
    text_append(text, digits, number_format(digits, value, places));
}

void text_add_escaped(Text *text, const char *string)
{
    for (; *string; string++) {
        const char *entity = *string == '&'   ? "&amp;"
                             : *string == '<' ? "&lt;"
                             : *string == '>' ? "&gt;"
                             : *string == '"' ? "&quot;"
                                              : nullptr;
        if (entity)
            text_add(text, entity);
        else
            text_add_char(text, *string);
    }
}
