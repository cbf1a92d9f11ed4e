/* How the error answers to small moves of a layer's edges. */
#ifndef SVGOPT_PLAN_REFINE_PULLS_H
#define SVGOPT_PLAN_REFINE_PULLS_H

#include "plan/refine/easel.h"

/* An edge on one sheet. If its ends move by a and b along the normal, the error grows by
 * 2·(slope[0]·a + slope[1]·b) + curve[0]·a² + 2·curve[1]·a·b + curve[2]·b². */
typedef struct {
    vec2s normal; /* outwards, in pixels for each unit of the grid */
    float slope[2], curve[3];
} Pull;

/* For each visit, the edges of one ring. Edge e runs from vertex e to the next. */
typedef struct {
    Pull *items;
} RingPulls;

/* Measures the rings whose `items` are nullptr. */
void pulls_measure(const Easel *easel, RingPulls *rings);

/* For each edge, then each key: the error of moving the whole edge there by one unit. */
float *pulls_stiffness(const Easel *easel, const Ring *ring, RingPulls pulls);

#endif
