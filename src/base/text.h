/* Text that is built up piece by piece. Start one as `Text text = {.arena = arena}`. */
#ifndef SVGOPT_BASE_TEXT_H
#define SVGOPT_BASE_TEXT_H

#include "base/arena.h"

typedef struct {
    Arena *arena;
    char *data; /* terminated, once anything has been added */
    size_t length, capacity;
} Text;

void text_append(Text *text, const char *data, size_t length);
void text_add(Text *text, const char *string);
void text_add_char(Text *text, char character);
[[gnu::format(printf, 2, 3)]]
void text_printf(Text *text, const char *format, ...);
/* As number_format() writes it. */
void text_add_number(Text *text, double value, int places);
/* Safe as XML or HTML content, and inside double quotes. */
void text_add_escaped(Text *text, const char *string);

#endif
