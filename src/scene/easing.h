/* Ways to pace a motion. */
#ifndef SVGOPT_SCENE_EASING_H
#define SVGOPT_SCENE_EASING_H

#include "svgopt/scene.h"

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

#endif
