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
    int split_rounds;
} DraftSettings;

Plan draft_plan(Job *job, Arena *arena, const Film *film, const DraftSettings *settings);

typedef struct {
    float bytes, point_bytes, layers;
    float points; /* vertices times their keys */
    float points_at_once;
} DraftSize;

/* Of the plan after refining. An estimate, which is much quicker than making the draft. */
DraftSize draft_size(Arena *arena, const Film *film, const DraftSettings *settings);

#endif
