/* A series of sweeps, with the rate steered so that the plan lands on its goal. */
#ifndef SVGOPT_PLAN_REFINE_POLISH_H
#define SVGOPT_PLAN_REFINE_POLISH_H

#include "plan/goal.h"
#include "plan/refine/sweep.h"

typedef struct {
    Arena *arena; /* the plan's */
    Canvas *canvas;
    Plan *plan;
    Goal goal; /* may be changed between sweeps */
    SweepSettings settings;
    float drafted_rate;
    int planned_sweeps;
    int sweeps;    /* so far */
    Ledger ledger; /* of the last */
    float bytes;
    float error; /* negative until polish_error() has measured the plan as it is */
    Bytes svg;
} Polish;

/* Fill in up to `planned_sweeps`. */
void polish_start(Polish *polish);

/* What the bytes would come to, after more sweeps at not much more than the drafted rate. */
float polish_natural_bytes(const Polish *polish);

/* The next of the planned sweeps. */
void polish_step(Polish *polish);

/* On rows that the last sweep has not seen. */
float polish_error(Polish *polish);

/* Sweeps towards the goal's bytes while the plan has more than these. False if nothing more can go.
 */
bool polish_until_it_fits(Polish *polish, float most_bytes);

#endif
