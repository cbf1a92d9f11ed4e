/* From ordered regions to a stepped plan, in which a region is drawn anew whenever it has moved. */
#ifndef SVGOPT_PLAN_STILLS_H
#define SVGOPT_PLAN_STILLS_H

#include "plan/plan.h"
#include "plan/region.h"

Plan stills_make(Arena *arena, const Cast *cast, const Regions *regions, float grid);

#endif
