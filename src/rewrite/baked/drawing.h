/* A document at one time, as plain polygons in the order of painting. */
#ifndef SVGOPT_REWRITE_BAKED_DRAWING_H
#define SVGOPT_REWRITE_BAKED_DRAWING_H

#include "base/image.h"
#include "svg/moment.h"

#include <cglm/struct.h>

typedef struct {
    uint32_t first_corner, corner_count;
    Rgba colour; /* not premultiplied */
} Patch;

typedef struct {
    ARRAY(Patch) patches;
    ARRAY(vec2s) corners; /* in pixels from the top left */
    Rgba backdrop;        /* an opaque colour behind the whole picture, or all zero */
    bool stroked;         /* some patches are a little larger than their corners say */
} Drawing;

/* The document must have passed vet_only_shapes(). Its picture is stretched to the given size.
 * Fails if it draws anything but polygons of one colour each, or more than `most_corners`. */
bool drawing_read(Arena *arena, Moment *moment, int width, int height, size_t most_corners,
                  Drawing *drawing);

bool drawing_equals(const Drawing *a, const Drawing *b);

static inline const vec2s *drawing_corners(const Drawing *drawing, uint32_t patch)
{
    return drawing->corners.items + drawing->patches.items[patch].first_corner;
}

/* Signed by the direction of the corners. */
float corners_area(const vec2s *corners, size_t count);

#endif
