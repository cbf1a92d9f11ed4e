/* One run from a forecast to a refined plan. */
#ifndef SVGOPT_PLAN_ATTEMPT_H
#define SVGOPT_PLAN_ATTEMPT_H

#include "plan/forecast.h"
#include "plan/refine/polish.h"

/* Keeps as many rows as the effort's sweeps will look at. */
Proofs attempt_take_proofs(Job *job, Arena *arena, const Scene *scene, const Footage *reference,
                           const Effort *effort);

/* Drafts a plan with the forecast's settings, in `arena`, and makes it ready to polish. */
Polish attempt_start(Arena *arena, const Forecast *forecast, const Goal *goal);

#endif
