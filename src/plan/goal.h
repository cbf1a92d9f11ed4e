/* What a search is after, and how hard it tries. */
#ifndef SVGOPT_PLAN_GOAL_H
#define SVGOPT_PLAN_GOAL_H

#include "plan/plan.h"

/* The smallest file with no more than `error`, or the best within `bytes` if that one is larger. */
typedef struct {
    float bytes; /* INFINITY for any */
    float error; /* 0 for the best that fits */
    SvgoptSizeKind kind;
    SvgoptPoster poster; /* full or none: a rough one is added afterwards */
} Goal;

typedef struct {
    size_t most_faces;
    int film_samples;    /* in each frame */
    float canvas_pixels; /* in all frames together, for one sweep */
    int canvas_turns;    /* how many sweeps get rows of their own */
    int split_rounds;
    int fewest_sweeps, most_sweeps; /* for a large plan, and for a small one */
    int prune_rounds;
    float caution; /* above 1 for a smaller draft, since fewer sweeps take less away */
    bool refilms;  /* whether a model may be prepared again, once the rate is known */
    float leeway;  /* how far off a forecast may be before a fresh start, against the usual */
    bool varies;   /* whether a small plan is also tried with more and with fewer keys */
    float slack;   /* of a budget: sweeps aim this far under it, since they count bytes roughly */
    int checked_frames;
} Effort;

#endif
