/* The window pass: each region is drawn only during the runs of time in which it shows. */
#ifndef SVGOPT_PLAN_WINDOW_H
#define SVGOPT_PLAN_WINDOW_H

#include "plan/region.h"

/* Adds a region for each run, within the region's own window, that is worth its bytes. */
void window_add_runs(Arena *arena, const Cast *cast, const Prices *prices, const Region *region,
                     Regions *runs);

#endif
