/* The cost of playing an animation, as a share of the most that every engine keeps up with: 30
 * frames a second on two cores with no GPU. */
#ifndef SVGOPT_PLAN_LOAD_H
#define SVGOPT_PLAN_LOAD_H

#include "plan/plan.h"

/* `outline` is the length in pixels of all that is drawn in an average frame. */
float load_of(float outline, float animations);

float load_of_plan(const Plan *plan);

#endif
