/* Packing stills into few reels. A reel is one path of one colour that shows a series of stills. */
#ifndef SVGOPT_PLAN_REELS_H
#define SVGOPT_PLAN_REELS_H

#include "plan/plan.h"
#include "plan/timeline.h"

typedef struct {
    Ring *rings; /* with one key */
    int ring_count;
    Rgba colour;
    int first, end; /* the segments in which it shows */
} Still;

typedef ARRAY(Still) Stills;

/* Adds layers to the plan, reel after reel. The stills are in the order of drawing, which is kept
 * wherever two of them overlap. */
void reels_pack(Arena *arena, const Timeline *timeline, const Stills *stills, Plan *plan);

#endif
