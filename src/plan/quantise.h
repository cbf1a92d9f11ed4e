/* The quantise pass: whole numbers on a grid, each written as a step from the one before. */
#ifndef SVGOPT_PLAN_QUANTISE_H
#define SVGOPT_PLAN_QUANTISE_H

#include "plan/plan.h"
#include "plan/prices.h"

#include <stdlib.h>

/* The grid at which one more digit would just pay for itself. `contrast` is the error of moving
 * every edge by a pixel, and `numbers` how many coordinates there will be. */
float quantise_choose_grid(const Scene *scene, const Prices *prices, float contrast, float numbers);

/* With its sign or separator. */
static inline int number_characters(int value)
{
    const int size = abs(value);
    return 2 + (size > 9) + (size > 99) + (size > 999) + (size > 9999);
}

static inline int step_characters(Point from, Point to)
{
    return number_characters(to.x - from.x) + number_characters(to.y - from.y);
}

/* Between two vertices, at every key. */
int track_characters(const Point *from, const Point *to, int key_count);

/* All round a ring, at the keys from `first` up to `end`. */
int ring_characters(const Ring *ring, Keys keys, int first, int end);

/* The same for all of a layer's rings. */
int layer_characters(const Layer *layer, int first, int end);

/* Orders the rings, and turns each, so that the steps between them are short. */
void quantise_arrange(Arena *arena, Layer *layer);

#endif
