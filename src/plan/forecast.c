#include "plan/forecast.h"

#include "plan/quantise.h"

/* How results follow the rate, on models of many kinds. Bytes go as its power BYTES_POWER, and the
 * error is about rate·bytes / STEEPNESS. */
#define BYTES_POWER (-0.38f)
#define ERROR_POWER (1 + BYTES_POWER)
#define STEEPNESS 1.8f
#define USUAL_BYTE_FACTOR TUNE(BF, 0.82f) /* of a draft_size() */
#define USUAL_BYTES 1e5f
#define USUAL_MEAN_SQUARE 20.f

/* Far below the error of browsers' own antialiasing, so that going further shows nowhere. */
#define LEAST_MEAN_SQUARE 0.25f
/* The part of a vertex's miss that lies across its edges and stays after nudging. */
#define MISS_SHARE TUNE(KEYK, .4f)

/* The most that all three engines play at 30 frames a second on two cores with no GPU. */
#define MOST_LAYERS TUNE(MOST_LAYERS, 2400.f)
#define MOST_POINTS_AT_ONCE TUNE(MOST_POINTS, 14000.f)

#define BYTES_PER_TRIANGLE TUNE(TRIS, 60.f)
#define FEWEST_TRIANGLES TUNE(FEWEST, 3000.f)
#define SIMPLIFIED_PIXELS TUNE(SIMP, 1.f)
#define CUT_BYTES TUNE(CUT, 150.f)
#define REFILM_RATIO 4.f
#define SETTLED_RATIO 1.2f

enum {
    MOST_STEPS = 8,
};

static float first_rate(Forecast *f, const Goal *goal)
{
    const float usual_error = USUAL_MEAN_SQUARE * max_float(f->proofs->mean_area, 1);
    const float usual_rate = STEEPNESS * usual_error / USUAL_BYTES;
    const float digit = prices_for(goal->kind, 0).digit;
    /* A small budget tends to come with a simple model, so the rate rises less than it might. */
    const float rate = max_float(usual_rate * powf(USUAL_BYTES * digit / goal->bytes, 1.5f),
                                 usual_rate * powf(goal->error / usual_error, 1 / ERROR_POWER));
    f->bytes = min_float(goal->bytes, USUAL_BYTES * digit * (goal->error > 0 ? 1 : 10));
    f->point_bytes = .8f * f->bytes;
    f->byte_factor = USUAL_BYTE_FACTOR;
    f->key_bias = 1;
    f->error_factor = 1 / STEEPNESS;
    return max_float(rate, usual_rate / 100) / digit;
}

static bool shoot(Forecast *f, const Prices *prices)
{
    if (!job_progress(f->job, "filming", 0))
        return false;
    arena_destroy(f->arena);
    f->arena = arena_create(f->job->arena);
    const float triangles = f->bytes / prices->digit / BYTES_PER_TRIANGLE;
    const Detail detail = {
        (size_t)clamp_float(triangles, FEWEST_TRIANGLES, (float)f->effort->most_faces),
        SIMPLIFIED_PIXELS, prices->rate * prices->digit * CUT_BYTES, f->effort->most_faces};
    if (f->groundwork)
        f->model = prepare_model(f->arena, f->groundwork, &detail, &f->lossy);
    TRACE("model %u faces at rate %g\n", f->model.face_count, prices->rate);
    f->film = film_shoot(f->job, f->arena, f->scene, &f->model, f->effort->film_samples);
    f->paces = pacing_offer(f->job, f->arena, &f->film);
    TRACE("filmed\n");
    f->filmed_rate = prices->rate;
    return true;
}

/* Returns the cost of playing, as a share of the most allowed. */
static float estimate(Forecast *f, const Prices *prices, int segments)
{
    const float contrast = max_float(f->proofs->mean_contrast, 1);
    const float segment_bytes = f->point_bytes / (float)(segments + 2);
    const Pace *pace = pacing_choose(&f->paces, prices->rate * segment_bytes /
                                                    (contrast * MISS_SHARE * f->key_bias));
    const float numbers =
        2 * segment_bytes * (float)(pace->timeline.count + 2) / (VERTEX_DIGITS * prices->digit);
    f->settings = (DraftSettings){*prices, &pace->timeline,
                                  quantise_choose_grid(f->scene, prices, contrast, numbers),
                                  f->effort->split_rounds};
    const DraftSize size = draft_size(f->job->arena, &f->film, &f->settings);
    f->bytes = max_float(size.bytes * f->byte_factor, 1);
    f->error = prices->rate * f->bytes * f->error_factor;
    f->point_bytes = max_float(size.point_bytes * f->byte_factor, 1);
    TRACE(" forecast rate %g: K %d%s grid %.2f bytes %.0f layers %.0f\n", prices->rate,
          pace->timeline.count, pace->timeline.even ? "" : " uneven", f->settings.grid, f->bytes,
          size.layers);
    return max_float(size.layers / MOST_LAYERS,
                     size.points_at_once * f->byte_factor / MOST_POINTS_AT_ONCE);
}

/* By how much the rate should change. */
static float correction(Forecast *f, const Goal *goal, float load)
{
    const float least_error = LEAST_MEAN_SQUARE * max_float(f->proofs->mean_area, 1);
    const float for_goal = max_float(powf(goal->bytes / f->bytes, 1 / BYTES_POWER),
                                     powf(goal->error / f->error, 1 / ERROR_POWER));
    const float for_limits =
        max_float(powf(least_error * STEEPNESS * f->error_factor / f->error, 1 / ERROR_POWER),
                  powf(1 / load, 1 / BYTES_POWER));
    f->at_limit = for_limits >= for_goal;
    return clamp_float(max_float(for_goal, for_limits), 1.f / 30, 30);
}

bool forecast_settle(Forecast *f, const Goal *goal)
{
    Prices prices = f->arena ? f->settings.prices : prices_for(goal->kind, first_rate(f, goal));
    if (TUNE(RATE, 0)) {
        prices.rate = TUNE(RATE, 0) * TUNE(DRAFT, 1);
        shoot(f, &prices);
        estimate(f, &prices, 16);
        f->point_bytes = .75f * goal->bytes;
        estimate(f, &prices, f->settings.timeline->count);
        f->settings.grid =
            quantise_choose_grid(f->scene, &prices, f->proofs->mean_contrast, .27f * goal->bytes);
        return true;
    }
    int segments = f->arena ? f->settings.timeline->count : 16;
    if (!f->arena && !shoot(f, &prices))
        return false;
    float low = 0, high = INFINITY; /* the answer is between these rates */
    bool refilmed = false;
    for (int step = 0;; step++) {
        const float change = correction(f, goal, estimate(f, &prices, segments));
        segments = f->settings.timeline->count;
        if (step) /* the first estimate also settles the keys, and says little of the rate */
            *(change > 1 ? &low : &high) = prices.rate;
        if (step >= MOST_STEPS || (step && fabsf(logf(change)) < logf(SETTLED_RATIO)) ||
            high < low * SETTLED_RATIO) {
            if (refilmed || !f->effort->retries || !f->lossy ||
                fabsf(logf(prices.rate / f->filmed_rate)) < logf(REFILM_RATIO))
                return true;
            if (!shoot(f, &prices))
                return false;
            refilmed = true;
            step = 0, low = 0, high = INFINITY;
            continue;
        }
        prices.rate *= change;
        if (prices.rate <= low || prices.rate >= high)
            prices.rate = sqrtf(low * high);
    }
}

void forecast_learn(Forecast *f, float bytes, float error)
{
    TRACE("learn bytes %.2f error %.2f\n", bytes / f->bytes, error / f->error);
    f->byte_factor *= bytes / f->bytes;
    f->point_bytes *= bytes / f->bytes;
    f->error_factor = max_float(error, 1) / (f->settings.prices.rate * bytes);
    f->bytes = bytes;
}
