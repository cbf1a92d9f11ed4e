#include "plan/search.h"

#include "base/sizes.h"
#include "plan/attempt.h"
#include "plan/check.h"
#include "plan/load.h"
#include "plan/poster.h"
#include "plan/slots.h"

#define DEFAULT_QUALITY 34.0
#define DEFAULT_BUDGET 1000000
#define LEAST_QUALITY 15.0

/* In dB: how far above a quality the sweeps aim, and the usual gap between the canvas and the
 * check. */
#define QUALITY_MARGIN 0.06
#define USUAL_SHORTFALL 0.3
#define QUALITY_RETRY_MARGIN 0.5
/* What is left after the last sweep of the error and load that the first one leaves; and how far
 * from the goal, as a logarithm, later sweeps can still steer them to it at little loss. */
#define FIRST_SWEEP_ERROR_LEFT 0.95f
#define FIRST_SWEEP_LOAD_LEFT 0.97f
#define UNDERSHOOT_LEEWAY 2.5f /* times as much, since unspent bytes cost less than cuts do */
#define BYTES_LEEWAY 0.045f
#define ERROR_LEEWAY 0.2f
#define KEY_VARIATION 2.2f
/* A result under this share of its budget is worth another attempt. */
#define WELL_SPENT 0.9f

enum {
    MOST_ATTEMPTS = 4,
    MOST_SWEEPS_TO_VARY = 12,
    SMALL_PLAN_BYTES = 50000,
    CHECKED_SWEEPS = 3, /* the last few, when there is a quality to reach */
    MOST_FACE_FRAMES = 4000000,
    FEWEST_FACES = 3000,
};

static const Effort thorough = {.most_faces = 16000,
                                .film_samples = 100000,
                                .canvas_pixels = 12.6e6f,
                                .canvas_turns = 2,
                                .split_rounds = 5,
                                .fewest_sweeps = 2,
                                .most_sweeps = 6,
                                .caution = 1,
                                .prune_rounds = 4,
                                .refilms = true,
                                .leeway = 1,
                                .slack = .005f,
                                .varies = true,
                                .checked_frames = 24};

static const Effort quick = {.most_faces = 8000,
                             .film_samples = 30000,
                             .canvas_pixels = 8.4e6f,
                             .canvas_turns = 1,
                             .split_rounds = 3,
                             .fewest_sweeps = 1,
                             .most_sweeps = 1,
                             .caution = 1.14f,
                             .prune_rounds = 3,
                             .leeway = 3,
                             .slack = .025f,
                             .checked_frames = 12};

typedef struct {
    Arena *arena; /* of the attempt that made it; NULL for no result yet */
    Plan plan;
    Bytes svg;
    float bytes;
    Fidelity fidelity;
} Result;

typedef struct {
    Job *job;
    const Footage *reference;
    size_t budget;  /* 0 for none */
    double quality; /* 0 for none */
    Goal goal;
    float most_bytes; /* the goal aims a little lower, and the poster takes up what is left */
    Forecast forecast;
    Result best;
    int sweeps;      /* in all attempts */
    bool could_grow; /* whether the last attempt left bytes unspent that might buy something */
} Search;

static float error_at(const Search *s, double decibels)
{
    return s->forecast.proofs->mean_area * (float)(255 * 255 / pow(10, decibels / 10));
}

static bool reaches(const Search *s, const Result *result)
{
    return s->quality > 0 && result->fidelity.psnr >= s->quality;
}

static bool is_better(const Search *s, const Result *result)
{
    if (!s->best.arena || reaches(s, result) != reaches(s, &s->best))
        return !s->best.arena || reaches(s, result);
    return reaches(s, result) ? result->bytes < s->best.bytes
                              : result->fidelity.psnr > s->best.fidelity.psnr;
}

/* Checks the plan as it stands, keeps it if it is the best so far, and corrects the goal's error by
 * what the check says of the canvas. */
static bool consider(Search *s, Polish *polish, Fidelity *fidelity)
{
    const Forecast *f = &s->forecast;
    if (!check_svg(s->job, f->scene, s->reference, polish->svg, f->effort->checked_frames,
                   fidelity))
        return false;
    if (s->quality > 0)
        polish->goal.error = polish_error(polish) * error_at(s, s->quality + QUALITY_MARGIN) /
                             error_at(s, fidelity->psnr);
    Result result = {.svg = polish->svg, .bytes = polish->bytes, .fidelity = *fidelity};
    if (polish->bytes <= s->most_bytes && is_better(s, &result)) {
        result.arena = arena_create(s->job->arena);
        result.plan = plan_copy(result.arena, polish->plan);
        result.svg.data = arena_string(result.arena, result.svg.data, result.svg.size);
        arena_destroy(s->best.arena);
        s->best = result;
    }
    return true;
}

/* Tells the forecast what the first sweep promises, and returns whether that is far from the goal.
 */
static bool is_off_course(Search *s, Polish *polish)
{
    const bool last = polish->sweeps == polish->planned_sweeps;
    const Outcome outcome = {last ? polish->bytes : polish_natural_bytes(polish),
                             s->quality > 0 ? polish_error(polish) * FIRST_SWEEP_ERROR_LEFT : 1,
                             load_of_plan(polish->plan) * FIRST_SWEEP_LOAD_LEFT};
    forecast_learn(&s->forecast, outcome);
    const float too_large = max_float(logf(outcome.bytes / s->goal.bytes) / BYTES_LEEWAY,
                                      logf(s->goal.error / outcome.error) / ERROR_LEEWAY) /
                            s->forecast.effort->leeway;
    return outcome.load > 1 || too_large > 1 ||
           (too_large < -UNDERSHOOT_LEEWAY && !s->forecast.at_limit);
}

static bool finish(Search *s, Polish *polish)
{
    const int sweeps = polish->planned_sweeps;
    Fidelity fidelity;
    for (int left = sweeps - polish->sweeps; left > 0; left--) {
        if (!job_progress(s->job, "refining", (double)(sweeps - left) / sweeps))
            return false;
        polish_step(polish);
        if (s->quality > 0 && left > 1 && left <= CHECKED_SWEEPS && !consider(s, polish, &fidelity))
            return false;
    }
    s->could_grow = polish->bytes < WELL_SPENT * s->goal.bytes && !s->forecast.at_limit;
    polish_until_it_fits(polish, s->most_bytes);
    if (!job_progress(s->job, "checking", 0) || !consider(s, polish, &fidelity))
        return false;
    if (s->quality > fidelity.psnr)
        s->goal.error *=
            error_at(s, s->quality + QUALITY_RETRY_MARGIN) / error_at(s, fidelity.psnr);
    return true;
}

/* From a draft to a checked result, with up to `retries` fresh starts. */
static bool attempt(Search *s, int retries)
{
    for (;; retries--) {
        if (!forecast_settle(&s->forecast, &s->goal))
            return false;
        Arena *arena = arena_create(s->job->arena);
        Polish polish = attempt_start(arena, &s->forecast, &s->goal);
        polish_step(&polish);
        const bool again =
            is_off_course(s, &polish) && retries + (s->forecast.expected.load > 1) > 0;
        const bool finished = !again && finish(s, &polish);
        s->sweeps += polish.sweeps;
        arena_destroy(arena);
        if (!again)
            return finished;
    }
}

/* In a small plan, a few greedy choices decide much, and another attempt takes little time. */
static bool vary_keys(Search *s)
{
    Forecast *f = &s->forecast;
    if (!f->effort->varies || f->at_limit || s->sweeps > MOST_SWEEPS_TO_VARY ||
        s->best.svg.size > SMALL_PLAN_BYTES)
        return true;
    const double first = s->best.fidelity.psnr;
    f->key_bias = 1 / KEY_VARIATION;
    if (!attempt(s, 0))
        return false;
    f->key_bias = s->best.fidelity.psnr != first ? f->key_bias / KEY_VARIATION : KEY_VARIATION;
    return s->sweeps > MOST_SWEEPS_TO_VARY || attempt(s, 0);
}

static bool find_best(Search *s)
{
    if (!attempt(s, s->quality > 0 ? 2 : 1))
        return false;
    for (int i = 1; i < MOST_ATTEMPTS && s->could_grow && s->quality > 0 && !reaches(s, &s->best);
         i++)
        if (!attempt(s, 0))
            return false;
    return vary_keys(s);
}

static bool explain_failure(Search *s)
{
    const SvgoptOptions *options = s->job->options;
    if (options->quality > 0 && !options->budget && !reaches(s, &s->best))
        return job_fail(s->job, SVGOPT_UNREACHABLE,
                        "no size reaches %g dB; the best is %.1f dB, in %.0f KB", options->quality,
                        s->best.fidelity.psnr, ceilf(s->best.bytes / 1000));
    if (!options->budget ||
        (s->best.arena && (s->best.fidelity.psnr >= LEAST_QUALITY || reaches(s, &s->best))))
        return true;

    /* The user would like to know what will do, so that is searched for too. */
    s->quality = LEAST_QUALITY + 1;
    s->goal.bytes = s->most_bytes = INFINITY;
    s->goal.error = error_at(s, s->quality + USUAL_SHORTFALL);
    if (!find_best(s))
        return false;
    return job_fail(s->job, SVGOPT_UNREACHABLE,
                    "a budget of %zu bytes leaves less than %g dB; %.1f KB gives %.1f dB",
                    options->budget, LEAST_QUALITY, ceilf(s->best.bytes / 100) / 10,
                    s->best.fidelity.psnr);
}

static bool optimise(Job *job, const Scene *scene, const Footage *reference, Encoding *encoding)
{
    const SvgoptOptions *options = job->options;
    const bool by_default = !options->budget && options->quality == 0;
    Search s = {.job = job,
                .reference = reference,
                .budget = by_default ? DEFAULT_BUDGET : options->budget,
                .quality = by_default ? DEFAULT_QUALITY : options->quality};
    Effort effort = options->fast ? quick : thorough;
    if (s.quality > 0) /* only a second sweep knows how much error there is to spend */
        effort.most_sweeps = max_int(effort.most_sweeps, effort.fewest_sweeps = 2);
    effort.most_faces = (size_t)clamp_int(MOST_FACE_FRAMES / scene_frame_count(scene), FEWEST_FACES,
                                          (int)effort.most_faces);

    if (!job_progress(job, "rendering", 0))
        return false;
    const Proofs proofs = attempt_take_proofs(job, job->arena, scene, reference, &effort);
    const Groundwork groundwork = prepare_groundwork(job->arena, scene, effort.most_faces);
    s.forecast = (Forecast){.job = job,
                            .effort = &effort,
                            .scene = scene,
                            .groundwork = &groundwork,
                            .proofs = &proofs};
    const float budget = s.budget ? nextafterf((float)s.budget, 0) : INFINITY;
    const bool rough_poster = options->poster == SVGOPT_POSTER_ROUGH;
    const float reserve = rough_poster ? poster_reserve(budget) : 0;
    s.most_bytes = budget - reserve / 3;
    s.goal = (Goal){min_float(budget - reserve, s.most_bytes * (1 - effort.slack)),
                    s.quality > 0 ? error_at(&s, s.quality + USUAL_SHORTFALL) : 0,
                    options->budget_of, rough_poster ? SVGOPT_POSTER_NONE : options->poster};
    if (!find_best(&s) || !explain_failure(&s))
        return false;
    if (!s.best.arena)
        return job_fail(job, SVGOPT_UNREACHABLE, "nothing fits in %zu bytes", s.budget);
    if (by_default && !reaches(&s, &s.best))
        job_warn(job, "%g dB is out of reach within 1 MB; this is the best found, at %.1f dB",
                 DEFAULT_QUALITY, s.best.fidelity.psnr);

    /* Wherever the animation plays, the poster is hidden, so the check still holds. */
    *encoding = (Encoding){s.best.svg, s.best.fidelity};
    return !rough_poster || poster_add(&s.forecast, reference, &s.best.plan, budget,
                                       options->budget_of, &encoding->svg);
}

static bool write_reference(Job *job, const Scene *scene, const Footage *reference,
                            Encoding *encoding)
{
    const SvgoptOptions *options = job->options;
    if (!slots_write(job, scene, &encoding->svg) || !job_progress(job, "checking", 0) ||
        !check_svg(job, scene, reference, encoding->svg, quick.checked_frames, &encoding->fidelity))
        return false;
    const size_t size =
        options->budget ? sizes_measure(job->arena, encoding->svg, options->budget_of) : 0;
    if (size > options->budget)
        return job_fail(job, SVGOPT_UNREACHABLE, "with no optimiser, this takes %zu bytes", size);
    if (!options->budget && encoding->fidelity.psnr < options->quality)
        return job_fail(job, SVGOPT_UNREACHABLE, "with no optimiser, this reaches %.1f dB",
                        encoding->fidelity.psnr);
    return true;
}

bool search_encode(Job *job, const Scene *scene, const Footage *reference, Encoding *encoding)
{
    return (job->options->reference ? write_reference : optimise)(job, scene, reference, encoding);
}
