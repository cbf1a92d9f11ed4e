/* How hard a search tries. */
#ifndef SVGOPT_PLAN_EFFORT_H
#define SVGOPT_PLAN_EFFORT_H

#include "scene/scene.h"

typedef struct {
    size_t most_faces;
    int film_samples; /* in each frame */
    bool refilms;     /* whether a model may be prepared again, once the rate is known */
    int split_rounds;

    float canvas_pixels;            /* in all frames together, for one sweep */
    bool alternates;                /* whether sweeps take turns between two sets of rows */
    int fewest_sweeps, most_sweeps; /* for a large plan, and for a small one */
    int prune_rounds;

    float caution; /* above 1 for a smaller draft, since fewer sweeps take less away */
    float leeway;  /* how far off a forecast may be before a fresh start, against the usual */
    float slack;   /* of a budget: sweeps aim this far under it, since they count bytes roughly */
    bool varies;   /* whether a small plan is also tried with more and with fewer keys */
    int checked_frames;
} Effort;

/* `has_quality` tells whether there is a fidelity to reach, and not only a budget to fill. */
Effort effort_for_animation(const Scene *scene, bool fast, bool has_quality);

Effort effort_for_poster();

#endif
