/* Attempts at a goal, each from a draft to a checked result, and the best result so far. */
#ifndef SVGOPT_PLAN_PURSUIT_H
#define SVGOPT_PLAN_PURSUIT_H

#include "fidelity/fidelity.h"
#include "plan/forecast.h"

typedef struct {
    Arena *arena; /* its own; nullptr for no result yet */
    Plan plan;
    Bytes svg;
    float bytes;
    Fidelity fidelity;
} Result;

/* Fill in up to `forecast`; the goal's error is worked out from `quality`. */
typedef struct {
    const Footage *reference;
    double quality; /* 0 for none */
    Goal goal;
    float most_bytes; /* the goal aims a little lower */
    Forecast forecast;

    Result best;
    int sweeps;      /* in all attempts */
    bool could_grow; /* whether the last attempt left bytes unspent that might buy something */
} Pursuit;

/* Returns false if the job has failed, not if the goal was missed. */
bool pursue(Pursuit *pursuit);

static inline bool pursuit_reaches(const Pursuit *pursuit, const Result *result)
{
    return pursuit->quality > 0 && result->fidelity.psnr >= pursuit->quality;
}

#endif
