/* The rough poster: the first frame as a still, made by the same passes in very few bytes. */
#ifndef SVGOPT_PLAN_POSTER_H
#define SVGOPT_PLAN_POSTER_H

#include "plan/forecast.h"

/* How much of a budget to keep back for it. */
float poster_reserve(float budget);

/* Writes the plan with the best poster that is within 4% of the file and keeps it within `budget`.
 */
bool poster_add(const Forecast *animation, const Footage *reference, const Plan *plan, float budget,
                SvgoptSizeKind kind, Bytes *svg);

#endif
