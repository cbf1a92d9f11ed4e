/* The rings of edges around a region. */
#ifndef SVGOPT_PLAN_OUTLINE_H
#define SVGOPT_PLAN_OUTLINE_H

#include "plan/region.h"

/* One of the model's edges, on a ring. */
typedef struct {
    uint32_t vertex; /* where it starts */
    uint32_t corner, side;
    bool turns; /* whether it leaves the line of the step before */
} Step;

/* Its first step turns, and at least three do. */
typedef struct {
    const Step *steps;
    int step_count, turn_count;
} Circuit;

typedef ARRAY(Circuit) Circuits;

/* Scratch for one thread. */
typedef struct {
    const Model *model;
    int *balance;      /* for each edge: its uses forwards less those backwards */
    uint32_t *leaving; /* for each vertex: a step from it that is not yet on a ring */
} Tracer;

Tracer outline_create_tracer(Arena *arena, const Model *model);
Circuits outline_trace(Arena *arena, const Tracer *tracer, const Region *region);

#endif
