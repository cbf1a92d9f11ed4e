/* CSS colours, as red, green and blue from 0 to 255 and alpha from 0 to 1. */
#ifndef SVGOPT_BASE_COLOUR_H
#define SVGOPT_BASE_COLOUR_H

#include "base/image.h"
#include "base/text.h"

/* Keywords, hexadecimal, and rgb() and hsl() with commas. */
bool colour_read(const char *text, double rgba[4]);
/* The same at 8 bits a channel, not premultiplied. */
bool colour_parse(const char *text, size_t length, Rgba *colour);

/* The shortest spelling at 8 bits a channel. */
void colour_write(Text *out, const double rgba[4]);

#endif
