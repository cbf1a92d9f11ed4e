/* The passes in order: from a film to a first plan. */
#ifndef SVGOPT_PLAN_DRAFT_H
#define SVGOPT_PLAN_DRAFT_H

#include "film/film.h"
#include "plan/plan.h"
#include "plan/prices.h"
#include "plan/timeline.h"

typedef struct {
    Prices prices;
    const Timeline *timeline;
    float grid;
    float least_merge_rate; /* above the prices' own, to merge faces for less outline */
    int split_rounds;
} DraftSettings;

Plan draft_plan(Job *job, Arena *arena, const Film *film, const DraftSettings *settings);

typedef struct {
    float bytes;
    float point_bytes; /* the part that is coordinates */
    float load;
    float recolourings; /* layers that want their colour animated, in an average frame */
} DraftSize;

/* Of the plan after refining. An estimate, which is much quicker than making the draft. */
DraftSize draft_size(Arena *arena, const Film *film, const DraftSettings *settings);

#endif
