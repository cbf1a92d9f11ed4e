/* From ordered regions to layers: their outlines, keys, tucks, rounding and paint. */
#ifndef SVGOPT_PLAN_LAYERS_H
#define SVGOPT_PLAN_LAYERS_H

#include "plan/plan.h"
#include "plan/region.h"

Plan layers_make(Job *job, Arena *arena, const Cast *cast, const Prices *prices,
                 const Regions *regions, float grid);

#endif
