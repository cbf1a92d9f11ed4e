#include "plan/pursuit.h"

#include "plan/attempt.h"
#include "plan/check.h"
#include "plan/load.h"

/* In dB: how far above a quality the sweeps aim, the usual gap between the canvas and the check,
 * and how much higher a second attempt aims. */
constexpr double QUALITY_MARGIN = 0.06;
constexpr double USUAL_SHORTFALL = 0.3;
constexpr double QUALITY_RETRY_MARGIN = 0.5;

/* What is left after the last sweep of the error and the load that the first one leaves. */
constexpr float FIRST_SWEEP_ERROR_LEFT = 0.95f;
constexpr float FIRST_SWEEP_LOAD_LEFT = 0.97f;

/* How far from the goal, as a logarithm, later sweeps can still steer a plan to it at little loss.
 */
constexpr float BYTES_LEEWAY = 0.045f;
constexpr float ERROR_LEEWAY = 0.2f;
/* Times as much, since unspent bytes cost less than cuts do. */
constexpr float UNDERSHOOT_LEEWAY = 2.5f;
constexpr float SMALL_LEEWAY = 0.3f; /* times as much for a small plan, which has little to cut */
constexpr float LARGE_LEEWAY = 3.f;  /* and for a large one, which has much, and is slow to redo */

constexpr float WELL_SPENT = 0.9f; /* of a budget */
constexpr float KEY_VARIATION = 2.2f;

enum {
    MOST_ATTEMPTS = 4, /* at a quality */
    LARGE_PLAN_CHARACTERS = 350000,
    CHECKED_SWEEPS = 3, /* the last few, when there is a quality to reach */
    /* In a small plan, a few greedy choices decide much, and a fresh start takes little time. */
    SMALL_PLAN_CHARACTERS = 50000,
    EXTRA_RESTARTS = 3, /* for such a plan, or one that would stutter */
    MOST_SWEEPS_TO_VARY = 18,
};

static float error_at(const Pursuit *p, double decibels)
{
    return p->forecast.proofs->mean_area * (float)(255 * 255 / pow(10, decibels / 10));
}

static bool is_better(const Pursuit *p, const Result *result)
{
    if (!p->best.arena || pursuit_reaches(p, result) != pursuit_reaches(p, &p->best))
        return !p->best.arena || pursuit_reaches(p, result);
    return pursuit_reaches(p, result) ? result->bytes < p->best.bytes
                                      : result->fidelity.psnr > p->best.fidelity.psnr;
}

static bool is_small(const Polish *polish)
{
    return polish->svg.size < SMALL_PLAN_CHARACTERS;
}

/* Checks the plan as it stands, keeps it if it is the best so far, and corrects the goal's error by
 * what the check says of the canvas. */
static bool consider(Pursuit *p, Polish *polish, Fidelity *fidelity)
{
    const Forecast *f = &p->forecast;
    /* Small plans are quick to draw, and the best of several would flatter a short check. */
    const int frames = f->effort->checked_frames * (f->effort->varies && is_small(polish) ? 2 : 1);
    if (!check_svg(f->job, f->scene, p->reference, polish->svg, frames, fidelity))
        return false;
    if (p->quality > 0)
        polish->goal.error = polish_error(polish) * error_at(p, p->quality + QUALITY_MARGIN) /
                             error_at(p, fidelity->psnr);
    Result result = {.svg = polish->svg, .bytes = polish->bytes, .fidelity = *fidelity};
    if (polish->bytes <= p->most_bytes && is_better(p, &result)) {
        result.arena = arena_create(p->forecast.job->arena);
        result.plan = plan_copy(result.arena, polish->plan);
        result.svg.data = arena_string(result.arena, result.svg.data, result.svg.size);
        arena_destroy(p->best.arena);
        p->best = result;
    }
    return true;
}

/* Tells the forecast what the first sweep promises, and returns whether that is off the goal. */
static bool is_off_course(Pursuit *p, Polish *polish)
{
    const bool last = polish->sweeps == polish->planned_sweeps;
    const Outcome outcome = {last ? polish->bytes : polish_natural_bytes(polish),
                             p->quality > 0 ? polish_error(polish) * FIRST_SWEEP_ERROR_LEFT : 1,
                             load_of_plan(polish->plan) * FIRST_SWEEP_LOAD_LEFT};
    forecast_learn(&p->forecast, outcome);
    const float over_budget = logf(outcome.bytes / p->goal.bytes);
    const float bytes_leeway =
        BYTES_LEEWAY * (polish->svg.size > LARGE_PLAN_CHARACTERS ? LARGE_LEEWAY
                        : over_budget > 0 && is_small(polish)    ? SMALL_LEEWAY
                                                                 : 1);
    const float too_large =
        max_float(over_budget / bytes_leeway, logf(p->goal.error / outcome.error) / ERROR_LEEWAY) /
        p->forecast.effort->leeway;
    return outcome.load > 1 || too_large > 1 ||
           (too_large < -UNDERSHOOT_LEEWAY && !p->forecast.at_limit);
}

static bool finish(Pursuit *p, Polish *polish)
{
    const int sweeps = polish->planned_sweeps;
    Fidelity fidelity;
    for (int left = sweeps - polish->sweeps; left > 0; left--) {
        if (!job_progress(p->forecast.job, "refining", (double)(sweeps - left) / sweeps))
            return false;
        polish_step(polish);
        if (p->quality > 0 && left > 1 && left <= CHECKED_SWEEPS && !consider(p, polish, &fidelity))
            return false;
    }
    p->could_grow = polish->bytes < WELL_SPENT * p->goal.bytes && !p->forecast.at_limit;
    polish_until_it_fits(polish, p->most_bytes);
    if (!job_progress(p->forecast.job, "checking", 0) || !consider(p, polish, &fidelity))
        return false;
    if (p->quality > fidelity.psnr)
        p->goal.error *=
            error_at(p, p->quality + QUALITY_RETRY_MARGIN) / error_at(p, fidelity.psnr);
    return true;
}

/* From a draft to a checked result. A draft that is off course is given up, `restarts` times or a
 * few more if it is small or would stutter. */
static bool attempt(Pursuit *p, int restarts)
{
    for (;; restarts--) {
        if (!forecast_settle(&p->forecast, &p->goal))
            return false;
        Arena *arena = arena_create(p->forecast.job->arena);
        Polish polish = attempt_start(arena, &p->forecast, &p->goal);
        polish_step(&polish);
        const bool off_course = is_off_course(p, &polish);
        const bool insists = (is_small(&polish) && !p->best.arena) || p->forecast.expected.load > 1;
        const bool again = off_course && restarts + (insists ? EXTRA_RESTARTS : 0) > 0;
        const bool finished = !again && finish(p, &polish);
        p->sweeps += polish.sweeps;
        arena_destroy(arena);
        if (!again)
            return finished;
    }
}

/* Tries fewer keys; then fewer still if that helped, and otherwise more. */
static bool vary_keys(Pursuit *p)
{
    Forecast *f = &p->forecast;
    if (!f->effort->varies || f->at_limit || p->sweeps > MOST_SWEEPS_TO_VARY ||
        p->best.plan.stepped || p->best.svg.size > SMALL_PLAN_CHARACTERS)
        return true;
    const double first = p->best.fidelity.psnr;
    f->key_bias = 1 / KEY_VARIATION;
    if (!attempt(p, 1))
        return false;
    f->key_bias = p->best.fidelity.psnr != first ? f->key_bias / KEY_VARIATION : KEY_VARIATION;
    return p->sweeps > MOST_SWEEPS_TO_VARY || attempt(p, 1);
}

bool pursue(Pursuit *p)
{
    const bool has_quality = p->quality > 0;
    p->goal.error = has_quality ? error_at(p, p->quality + USUAL_SHORTFALL) : 0;
    if (!attempt(p, has_quality ? 2 : 1))
        return false;
    for (int i = 1;
         i < MOST_ATTEMPTS && has_quality && p->could_grow && !pursuit_reaches(p, &p->best); i++)
        if (!attempt(p, 0))
            return false;
    if (!pursuit_reaches(p, &p->best) && forecast_turn_to_steps(&p->forecast))
        return pursue(p);
    return vary_keys(p);
}
