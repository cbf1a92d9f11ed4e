/* What a search is after. */
#ifndef SVGOPT_PLAN_GOAL_H
#define SVGOPT_PLAN_GOAL_H

#include "svgopt/svgopt.h"

/* The smallest file with no more than `error`, or the best within `bytes` if that one is larger. */
typedef struct {
    float bytes; /* INFINITY for any */
    float error; /* 0 for the best that fits */
    SvgoptSizeKind kind;
    SvgoptPoster poster; /* full or none: a rough one is added afterwards */
} Goal;

#endif
