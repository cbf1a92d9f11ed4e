/* Ways to pace a motion. */
#ifndef SVGOPT_SCENE_EASING_H
#define SVGOPT_SCENE_EASING_H

#include "svgopt/scene.h"

#include <math.h>

/* Maps 0 to 0 and 1 to 1. */
static inline double ease(SvgoptEasing easing, double share)
{
    switch (easing) {
    case SVGOPT_EASING_IN:
        return share * share;
    case SVGOPT_EASING_OUT:
        return share * (2 - share);
    case SVGOPT_EASING_IN_OUT:
        return share * share * (3 - 2 * share);
    default:
        return share;
    }
}

/* The share at which ease() reaches `eased`. */
static inline double ease_inverse(SvgoptEasing easing, double eased)
{
    switch (easing) {
    case SVGOPT_EASING_IN:
        return sqrt(eased);
    case SVGOPT_EASING_OUT:
        return 1 - sqrt(1 - eased);
    case SVGOPT_EASING_IN_OUT:
        return 0.5 - sin(asin(1 - 2 * eased) / 3);
    default:
        return eased;
    }
}

#endif
