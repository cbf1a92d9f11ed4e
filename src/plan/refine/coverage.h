/* How much of each pixel an outline covers, as an antialiasing browser finds it. Only some rows of
 * a frame are looked at. Coverage has a sign, so outlines can be added and taken away. */
#ifndef SVGOPT_PLAN_REFINE_COVERAGE_H
#define SVGOPT_PLAN_REFINE_COVERAGE_H

#include "base/array.h"
#include "base/number.h"

#include <cglm/struct.h>

/* Row r runs from y = r·step to one pixel below, and from x = 0 to `width`. */
typedef struct {
    int width, row_count, step;
} Lattice;

typedef struct {
    int start; /* row·width + x */
    int length;
    float cover;
} Span;

/* Scratch for one thread. */
typedef struct {
    Arena *arena;
    Lattice lattice;
    size_t stride;     /* of `changes`, in whole words of `touched` */
    float *changes;    /* in coverage, from the pixel before */
    uint64_t *touched; /* a bit for each change */
    int first_row, last_row, left, right;
    ARRAY(Span) spans;
} Coverage;

/* For lattices up to this size. */
Coverage coverage_create(Arena *arena, int width, int row_count);

void coverage_begin(Coverage *coverage, Lattice lattice);
void coverage_add_edge(Coverage *coverage, vec2s from, vec2s to);
/* Fills `spans`, from the top left, leaving out what has no cover. */
void coverage_finish(Coverage *coverage);

/* The part of an edge within one pixel. */
typedef struct {
    int row, x;
    float middle, share; /* along the edge, which runs from 0 to 1 */
    float inset;         /* from the pixel's left, at the middle */
} Crossing;

typedef void CrossingVisitor(void *context, const Crossing *crossing);

/* Visits the pixels that an edge passes through. What lies beyond the left or right of the lattice
 * is put on that border, so x may be `width`. Inline, so that the visitor is too. */
static inline __attribute__((always_inline)) void
lattice_walk(Lattice lattice, vec2s from, vec2s to, CrossingVisitor *visit, void *context)
{
    const float top = min_float(from.y, to.y), bottom = max_float(from.y, to.y);
    const float per_step = 1 / (float)lattice.step, rows = (float)lattice.row_count;
    const int first = floor_int(clamp_float((top - 1) * per_step, -1, rows)) + 1;
    const int end = ceil_int(clamp_float(bottom * per_step, 0, rows));
    const bool level = bottom - top < 1e-6f;
    const float per_y = level ? 0 : 1 / (to.y - from.y), run = to.x - from.x;
    for (int row = first; row < end; row++) {
        const float y = (float)(row * lattice.step);
        float start = level ? 0 : (max_float(y, top) - from.y) * per_y;
        float stop = level ? 1 : (min_float(y + 1, bottom) - from.y) * per_y;
        if ((stop - start) * run < 0) {
            const float swapped = start;
            start = stop;
            stop = swapped;
        }
        const float left = clamp_float(from.x + run * start, 0, (float)lattice.width);
        const float right = clamp_float(from.x + run * stop, left, (float)lattice.width);
        int x = (int)left;
        if (right <= (float)(x + 1)) {
            visit(context, &(Crossing){row, x, (start + stop) / 2, fabsf(stop - start),
                                       (left + right) / 2 - (float)x});
            continue;
        }
        const float per_x = (stop - start) / (right - left);
        for (float at = left; at < right; at = (float)++x) {
            const float next = min_float((float)(x + 1), right), middle = (at + next) / 2;
            visit(context, &(Crossing){row, x, start + (middle - left) * per_x,
                                       (next - at) * fabsf(per_x), middle - (float)x});
        }
    }
}

#endif
