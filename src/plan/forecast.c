#include "plan/forecast.h"

#include "plan/quantise.h"

/* How results follow the rate, on models of many kinds. Bytes and load go as these powers of it,
 * and the error is about rate·bytes / STEEPNESS. */
constexpr float BYTES_POWER = -0.38f;
constexpr float ERROR_POWER = 1 + BYTES_POWER;
constexpr float LOAD_POWER = -0.25f;
constexpr float STEEPNESS = 1.8f;
constexpr float USUAL_BYTE_FACTOR = 0.85f; /* of a draft_size() */
constexpr float USUAL_BYTES = 1e5f;
constexpr float USUAL_MEAN_SQUARE = 20.f;
constexpr float USUAL_POINT_SHARE = 0.8f;

/* Far below the error of browsers' own antialiasing, so that going further shows nowhere. */
constexpr float LEAST_MEAN_SQUARE = 0.4f;
/* The part of a vertex's miss that lies across its edges and stays after nudging. */
constexpr float MISS_SHARE = 0.6f;

/* Steps are jerkier than motion at the display's rate, so their bytes count for this much more. */
constexpr float STEP_SURCHARGE = 0.3f;

constexpr float BYTES_PER_TRIANGLE = 60.f;
constexpr float FEWEST_TRIANGLES = 3000.f;
constexpr float SIMPLIFIED_PIXELS = 0.4f;
constexpr float CUT_BYTES = 150.f; /* that another piece of a face takes */

/* Few colours can be animated at once. If more layers than this want it, fewer and larger ones look
 * better, so faces merge at no less than this rate for each pixel of the model. */
constexpr float MOST_WANTED_RECOLOURINGS = 180.f;
constexpr float RECOLOURING_MERGE_RATE = 7e-5f;

constexpr float AIMED_LOAD = 0.93f;
constexpr float MOST_COARSENESS = 30.f; /* times the rate, at which faces may merge */
/* And by how much more, for each pixel of the model. Beyond this its shape would go, for the sake
 * of small parts that cannot merge. */
constexpr float MOST_EXTRA_MERGE_RATE = 0.005f;
constexpr float SLACK_LOAD = 0.6f; /* below which a plan was coarsened more than it needed */
constexpr float LOWEST_RATE = 1e-4f;
constexpr float HIGHEST_RATE = 1e8f;
constexpr float MOST_CORRECTION = 4.f; /* of an estimate, by one outcome */
constexpr float LARGEST_CHANGE = 30.f;
constexpr float SETTLED_RATIO = 1.12f;
constexpr float SETTLED_RISE = 1.03f;
/* Bytes may hardly answer to the rate, so each further step in one direction is this much longer.
 */
constexpr float HASTE = 1.7f;
constexpr float REFILM_RATIO = 5.f;

enum {
    MOST_STEPS = 10,
    LOAD_ROUNDS = 2,
    USUAL_SEGMENTS = 20,
};

static void start(Forecast *f, const Goal *goal)
{
    const float usual_error = USUAL_MEAN_SQUARE * max_float(f->proofs->mean_area, 1);
    const float usual_rate = STEEPNESS * usual_error / USUAL_BYTES;
    const float digit = prices_for(goal->kind, 0).digit;
    /* A small budget tends to come with a simple model, so the rate rises less than it might. */
    const float scale = max_float(powf(USUAL_BYTES * digit / goal->bytes, 2),
                                  powf(goal->error / usual_error, 1 / ERROR_POWER));
    f->settings = (DraftSettings){
        .prices = prices_for(goal->kind, usual_rate * clamp_float(scale, .02f, 1e3f) / digit),
        .split_rounds = f->effort->split_rounds};
    f->wanted_rate = f->settings.prices.rate;
    f->expected.bytes = min_float(goal->bytes, USUAL_BYTES * digit * (goal->error > 0 ? 1 : 10));
    f->point_bytes = USUAL_POINT_SHARE * f->expected.bytes;
    f->factors = (Outcome){USUAL_BYTE_FACTOR * f->effort->caution, 1 / STEEPNESS, 1};
    f->key_bias = 1;
    f->playable_rate = INFINITY;
}

static bool shoot(Forecast *f)
{
    if (!job_progress(f->job, "filming", 0))
        return false;
    arena_destroy(f->arena);
    f->arena = arena_create(f->job->arena);
    const Prices *prices = &f->settings.prices;
    const float triangles = f->expected.bytes / prices->digit / BYTES_PER_TRIANGLE;
    const Detail detail = {
        (size_t)clamp_float(triangles, FEWEST_TRIANGLES, (float)f->effort->most_faces),
        SIMPLIFIED_PIXELS, prices->rate * prices->digit * CUT_BYTES, f->effort->most_faces};
    if (f->groundwork)
        f->model = prepare_model(f->arena, f->groundwork, &detail, &f->lossy);
    f->film = film_shoot(f->job, f->arena, f->scene, &f->model, f->effort->film_samples);
    f->paces = pacing_offer(f->job, f->arena, &f->film);
    f->filmed_rate = prices->rate;
    f->settings.timeline = nullptr;
    return true;
}

typedef struct {
    DraftSettings settings;
    DraftSize size;
    float cost; /* error, and bytes at the rate */
} Choice;

static float mean_contrast(const Forecast *f)
{
    return max_float(f->proofs->mean_contrast, 1);
}

static Choice appraise(const Forecast *f, const Pace *pace, float point_bytes)
{
    Choice choice = {.settings = f->settings};
    const Prices *prices = &f->settings.prices;
    const float points = point_bytes / (VERTEX_DIGITS * prices->digit);
    choice.settings.timeline = &pace->timeline;
    choice.settings.grid = quantise_choose_grid(f->scene, prices, mean_contrast(f), 2 * points);
    choice.size = draft_size(f->job->arena, &f->film, &choice.settings);
    choice.cost = mean_contrast(f) * MISS_SHARE * pace->miss +
                  prices->rate * choice.size.bytes * f->factors.bytes;
    return choice;
}

static float rate_per_pixel(const Forecast *f, float rate)
{
    return rate * f->proofs->mean_area / f->settings.prices.digit;
}

/* The lowest rate that goes with the merge rate. */
static float least_rate(const Forecast *f)
{
    const float merge_rate = f->settings.least_merge_rate;
    return max_float(merge_rate / MOST_COARSENESS,
                     merge_rate - rate_per_pixel(f, MOST_EXTRA_MERGE_RATE));
}

/* By how much the rate must rise for a plan of that load to play. */
static float rise_for_load(float load)
{
    return powf(AIMED_LOAD / load, 1 / LOAD_POWER);
}

static Choice choose_pace(const Forecast *f)
{
    const Pace *steps = pacing_stepped(&f->paces);
    if (f->must_step && steps)
        return appraise(f, steps, f->point_bytes);
    const float rate = f->settings.prices.rate;
    const int segments = f->settings.timeline ? f->settings.timeline->count : USUAL_SEGMENTS;
    const float segment_bytes = f->point_bytes / (float)(segments + 2);
    const Pace *pace = pacing_choose(&f->paces, rate * segment_bytes /
                                                    (mean_contrast(f) * MISS_SHARE * f->key_bias));
    const Choice smooth = appraise(f, pace, segment_bytes * (float)(pace->timeline.count + 2));
    if (!f->may_step || !steps)
        return smooth;
    const Choice stepped = appraise(f, steps, f->point_bytes);
    return stepped.cost + STEP_SURCHARGE * rate * stepped.size.bytes < smooth.cost ? stepped
                                                                                   : smooth;
}

/* Chooses the keys and the grid for the rate, by the sizes that were last expected. */
static void estimate(Forecast *f)
{
    const float rate = f->settings.prices.rate = max_float(f->wanted_rate, least_rate(f));
    const Choice choice = choose_pace(f);
    f->settings = choice.settings;
    f->recolourings = choice.size.recolourings;
    const float bytes = max_float(choice.size.bytes * f->factors.bytes, 1);
    f->expected =
        (Outcome){bytes, rate * bytes * f->factors.error, choice.size.load * f->factors.load};
    f->point_bytes = max_float(choice.size.point_bytes * f->factors.bytes, 1);
}

/* By how much a value should be multiplied, given the estimate for it. */
typedef float Correction(Forecast *f, const Goal *goal);

static float correct_rate(Forecast *f, const Goal *goal)
{
    const float rate = f->settings.prices.rate;
    const float least_error = LEAST_MEAN_SQUARE * max_float(f->proofs->mean_area, 1);
    const bool empty = f->expected.bytes <= 1; /* and then its error is far more than expected */
    const float for_goal =
        max_float(powf(goal->bytes / f->expected.bytes, 1 / BYTES_POWER),
                  empty ? 0 : powf(goal->error / f->expected.error, 1 / ERROR_POWER));
    const float for_limits =
        max_float(powf(least_error * STEEPNESS / (rate * f->expected.bytes), 1 / ERROR_POWER),
                  least_rate(f) / rate);
    f->at_limit = for_limits >= for_goal;
    return max_float(for_goal, for_limits);
}

static float correct_merge_rate(Forecast *f, const Goal *)
{
    return min_float(rise_for_load(f->expected.load), f->playable_rate / least_rate(f));
}

/* Finds a value that needs no correction, or else is a little too high: a draft that is too large
 * loses more than one that is too small. Sizes jump where the keys change, so the value stays
 * between those found too low and too high. */
static void solve(Forecast *f, const Goal *goal, float *value, Correction *correct)
{
    float low = LOWEST_RATE, high = HIGHEST_RATE, haste = 1;
    for (int step = 0;; step++) {
        estimate(f);
        const float change = correct(f, goal);
        if (step >= MOST_STEPS || (step && change < SETTLED_RISE && change > 1 / SETTLED_RATIO))
            return;
        if (step) /* at first, the keys and the grid are still changing too */
            *(change > 1 ? &low : &high) = *value;
        const bool bracketed = low > LOWEST_RATE && high < HIGHEST_RATE;
        const float wanted =
            *value * clamp_float(powf(change, haste), 1 / LARGEST_CHANGE, LARGEST_CHANGE);
        haste = step && !bracketed ? haste * HASTE : 1;
        if (high < low * SETTLED_RATIO || (step == MOST_STEPS - 1 && high < HIGHEST_RATE)) {
            *value = high;
            step = MOST_STEPS;
        } else {
            *value = bracketed && !(wanted > low && wanted < high) ? sqrtf(low * high)
                                                                   : clamp_float(wanted, low, high);
        }
    }
}

/* The rate follows the goal, with steps on offer only when bytes are short. If the file would
 * stutter or want too many colours animated, faces merge at a higher rate, and the rate keeps
 * within reach of that one. */
static void find_rate(Forecast *f, const Goal *goal)
{
    DraftSettings *settings = &f->settings;
    f->may_step = false;
    solve(f, goal, &f->wanted_rate, correct_rate);
    f->may_step = (f->must_step || !f->at_limit) && pacing_stepped(&f->paces);
    if (f->may_step)
        solve(f, goal, &f->wanted_rate, correct_rate);
    if (f->recolourings > MOST_WANTED_RECOLOURINGS && settings->least_merge_rate == 0) {
        settings->least_merge_rate = rate_per_pixel(f, RECOLOURING_MERGE_RATE);
        solve(f, goal, &f->wanted_rate, correct_rate);
    }
    for (int round = 0; round < LOAD_ROUNDS && f->expected.load > (1 + AIMED_LOAD) / 2; round++) {
        settings->least_merge_rate = max_float(settings->least_merge_rate, settings->prices.rate);
        solve(f, goal, &settings->least_merge_rate, correct_merge_rate);
        f->wanted_rate = settings->prices.rate;
        solve(f, goal, &f->wanted_rate, correct_rate);
    }
}

bool forecast_settle(Forecast *f, const Goal *goal)
{
    if (!f->arena) {
        start(f, goal);
        if (!shoot(f))
            return false;
    }
    find_rate(f, goal);
    const float drift = f->settings.prices.rate / f->filmed_rate;
    if (f->effort->refilms && f->lossy && (drift > REFILM_RATIO || drift < 1 / REFILM_RATIO)) {
        if (!shoot(f))
            return false;
        find_rate(f, goal);
    }
    return true;
}

void forecast_forget(Forecast *f)
{
    arena_destroy(f->arena);
    f->arena = nullptr;
    f->must_step = false;
}

bool forecast_turn_to_steps(Forecast *f)
{
    if (f->must_step || f->settings.least_merge_rate == 0 || !pacing_stepped(&f->paces))
        return false;
    forecast_forget(f);
    f->must_step = true;
    return true;
}

void forecast_learn(Forecast *f, Outcome outcome)
{
    const float growth =
        clamp_float(outcome.bytes / f->expected.bytes, 1 / MOST_CORRECTION, MOST_CORRECTION);
    f->factors.bytes *= growth;
    f->point_bytes *= growth;
    f->factors.error = max_float(outcome.error, 1) / (f->settings.prices.rate * outcome.bytes);
    if (outcome.load > 0 && f->expected.load > 0)
        f->factors.load *= outcome.load / f->expected.load;
    if (outcome.load > 1)
        f->playable_rate = f->settings.prices.rate * rise_for_load(outcome.load);
    const bool held_back = f->wanted_rate < SETTLED_RATIO * least_rate(f);
    if (held_back && outcome.load < SLACK_LOAD && f->expected.load > SLACK_LOAD) {
        f->settings.least_merge_rate = 0;
        f->at_limit = false;
    }
    f->expected = outcome;
}
