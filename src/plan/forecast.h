/* Guessing the rate, the keys and the grid that will meet a goal, before any plan is made. */
#ifndef SVGOPT_PLAN_FORECAST_H
#define SVGOPT_PLAN_FORECAST_H

#include "film/proofs.h"
#include "plan/draft.h"
#include "plan/effort.h"
#include "plan/goal.h"
#include "plan/pacing.h"
#include "prepare/prepare.h"

typedef struct {
    float bytes, error, load;
} Outcome;

/* Fill in the first five fields; or give the model, and no groundwork. */
typedef struct {
    Job *job;
    const Effort *effort;
    const Scene *scene;
    const Groundwork *groundwork;
    const Proofs *proofs;

    /* The film, shot anew when the rate calls for quite another level of detail. */
    Arena *arena;
    Model model;
    Film film;
    Paces paces;
    float filmed_rate;
    bool lossy;

    DraftSettings settings;
    float recolourings; /* as in a DraftSize */
    float wanted_rate;  /* by the goal; the cost of playing may raise it */
    /* At which the last plan that stuttered should play. Playing raises the rate no further, since
     * estimates hardly fall with it where parts cannot merge. */
    float playable_rate;
    Outcome expected;
    Outcome factors;   /* from the estimates to what is expected */
    float point_bytes; /* the expected bytes that are coordinates */
    float key_bias;    /* above 1 for more keys than the rate alone calls for */
    bool may_step, must_step;
    bool at_limit; /* whether more bytes would buy nothing, or a file that stutters */
} Forecast;

/* Sets `settings`, and shoots the film if need be. */
bool forecast_settle(Forecast *forecast, const Goal *goal);

/* Frees the film, so that the next goal starts afresh. */
void forecast_forget(Forecast *forecast);

/* If smooth motion had to be coarsened to play, and steps could stand in for it, starts afresh with
 * those. Returns whether it did. */
bool forecast_turn_to_steps(Forecast *forecast);

/* Takes in what the settings really gave. */
void forecast_learn(Forecast *forecast, Outcome outcome);

#endif
