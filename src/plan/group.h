/* The group pass: regions of nearly one colour and window share a path, where the order allows. */
#ifndef SVGOPT_PLAN_GROUP_H
#define SVGOPT_PLAN_GROUP_H

#include "plan/overlap.h"

/* The regions are in drawing order, before and after. A price on `prices->box` keeps distant ones
 * apart. */
void group(Job *job, Arena *arena, const Cast *cast, const Prices *prices, const Overlaps *overlaps,
           Regions *regions);

#endif
