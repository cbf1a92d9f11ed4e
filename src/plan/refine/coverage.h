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

/* A point, with the first row that ends below it and the first that starts at or below it. */
typedef struct {
    float x, y;
    int first_row, end_row;
} Spot;

static inline Spot lattice_spot(Lattice lattice, vec2s point)
{
    const float rows = (float)lattice.row_count, per_step = 1 / (float)lattice.step;
    return (Spot){point.x, point.y, (int)clamp_float((point.y - 1) * per_step + 1, 0, rows),
                  lattice.row_count - (int)clamp_float(rows - point.y * per_step, 0, rows)};
}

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
    int first_row, end_row;
    float left, right;
    ARRAY(Spot) spots; /* for the caller to put a ring in */
    ARRAY(Span) spans;
} Coverage;

/* For lattices up to this size. */
Coverage coverage_create(Arena *arena, int width, int row_count);

void coverage_begin(Coverage *coverage, Lattice lattice);
/* The ring's first spot comes again after its last. `sign` is 1 or -1. */
void coverage_add_ring(Coverage *coverage, const Spot *spots, int count, float sign);
/* Fills `spans`, from the top left, leaving out what has no cover. */
void coverage_finish(Coverage *coverage);

/* The part of an edge within one pixel. */
typedef struct {
    int row, x;
    float middle, share; /* along the edge, which runs from 0 to 1 */
    float inset;         /* from the pixel's left, at the middle */
} Crossing;

typedef void CrossingVisitor(void *context, Crossing crossing);

/* Visits the pixels that an edge passes through. What lies
 * beyond the left or right of the lattice is put on that border, so x may be `width`. Inline, so
 * that the visitor is too. */
[[gnu::always_inline]]
static inline void lattice_walk(Lattice lattice, const Spot *from, const Spot *to,
                                CrossingVisitor *visit, void *context)
{
    const int first = min_int(from->first_row, to->first_row),
              end = max_int(from->end_row, to->end_row);
    if (first >= end)
        return;
    const Spot *leftmost = from->x <= to->x ? from : to, *other = from->x <= to->x ? to : from;
    const float run = other->x - leftmost->x, drop = other->y - leftmost->y,
                width = (float)lattice.width;
    const float per_y = 1 / (fabsf(drop) > 1e-6f ? drop : 1e-6f), per_x = 1 / max_float(run, 1e-6f);
    const float origin = leftmost == from ? 0 : 1, direction = 1 - 2 * origin;
    for (int row = first; row < end; row++) {
        const float upper = ((float)(row * lattice.step) - leftmost->y) * per_y,
                    lower = upper + per_y;
        const float start = clamp_float(min_float(upper, lower), 0, 1),
                    stop = clamp_float(max_float(upper, lower), 0, 1);
        const float left = clamp_float(leftmost->x + run * start, 0, width);
        const float right = clamp_float(leftmost->x + run * stop, left, width);
        int x = (int)left;
        float at = left, passed = start;
        do {
            const float next = min_float((float)(x + 1), right);
            const float reached =
                next < right ? min_float((next - leftmost->x) * per_x, stop) : stop;
            visit(context, (Crossing){row, x, origin + direction * (passed + reached) / 2,
                                      reached - passed, (at + next) / 2 - (float)x});
            at = next, passed = reached, x++;
        } while (at < right);
    }
}

#endif
