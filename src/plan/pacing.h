/* Choosing the timeline: how many keys the motion is worth, and when. */
#ifndef SVGOPT_PLAN_PACING_H
#define SVGOPT_PLAN_PACING_H

#include "base/array.h"
#include "film/film.h"
#include "plan/timeline.h"

/* A timeline, and the mean squared distance in pixels by which it misses the motion. */
typedef struct {
    Timeline timeline;
    float miss;
} Pace;

typedef ARRAY(Pace) Paces;

/* Timelines from coarse to fine: even ones with a swell, and uneven ones that follow the motion. */
Paces pacing_offer(Job *job, Arena *arena, const Film *film);

/* The smooth one with the least miss plus `segment_cost` for each segment. */
const Pace *pacing_choose(const Paces *paces, float segment_cost);

/* nullptr if none is on offer. */
const Pace *pacing_stepped(const Paces *paces);

#endif
