/* The merge pass: neighbouring faces of nearly one colour, which show at the same times, become
 * one region. */
#ifndef SVGOPT_PLAN_MERGE_H
#define SVGOPT_PLAN_MERGE_H

#include "plan/region.h"

/* Every region's window is the whole timeline. */
Regions merge(Arena *arena, const Cast *cast, const Prices *prices);

#endif
