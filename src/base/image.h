/* Pictures in memory. */
#ifndef SVGOPT_BASE_IMAGE_H
#define SVGOPT_BASE_IMAGE_H

#include "base/isolate.h"

#include <stdint.h>

/* 8-bit sRGB. */
typedef struct {
    uint8_t r, g, b, a;
} Rgba;

static inline bool rgba_equal(Rgba a, Rgba b)
{
    return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}

/* Rows run from the top, with no gaps. Frames are premultiplied by alpha; textures are not. */
typedef struct {
    int width, height;
    Rgba *pixels;
} Image;

typedef struct {
    uint16_t level, alpha;
} GreyPixel;

typedef struct {
    int width, height;
    GreyPixel *pixels;
} GreyImage;

enum {
    IMAGE_MAX_SIDE = 16384,
};

/* Transparent throughout. */
Image image_create(Arena *arena, int width, int height);

/* Decodes a texture: PNG, JPEG, BMP, TGA or GIF. */
Verdict image_decode(Arena *arena, Bytes file, Image *texture);
/* The same, as brightness to 16 bits. */
Verdict image_decode_grey(Arena *arena, Bytes file, GreyImage *image);

bool image_is_opaque(const Image *image);

/* A frame as a PNG file. */
Bytes image_encode_png(Arena *arena, const Image *frame);

#endif
