/* The order pass: one order of drawing for the whole loop. See Schumacker's face priorities (1969),
 * and Chen et al., "Depth-Presorted Triangle Lists" (2012). */
#ifndef SVGOPT_PLAN_ORDER_H
#define SVGOPT_PLAN_ORDER_H

#include "plan/overlap.h"

/* Sorts the regions from back to front by their mean depth, as a start. */
void order_by_depth(Arena *arena, const Cast *cast, Regions *regions);

/* Improves the order. In each of `split_rounds`, regions caught in a costly cycle are split. */
void order(Arena *arena, const Cast *cast, const Prices *prices, const Overlaps *overlaps,
           int split_rounds, Regions *regions);

#endif
