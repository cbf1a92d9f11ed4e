#include "plan/refine/polish.h"

#include "base/sizes.h"
#include "plan/write.h"

/* What is cut cannot come back, so the rate starts low and rises. */
constexpr float FIRST_SHARE = 0.8f;
constexpr float EARLY_RISE = 3.f;
constexpr float STEEPEST_RISE = 12.f;
/* This near to fitting, nothing is moved, since that may add digits. */
constexpr float CLOSE_RATIO = 1.03f;
/* More is asked of each sweep that follows one that fell short. */
constexpr float EXTRA_SURPLUS = 0.2f;
/* Of the bytes that refused changes offer, about this share is there for the taking. */
constexpr float OFFER_SHARE = 0.9f;

/* Over several sweeps, each saving opens up others. */
constexpr float LATER_OFFER_SHARE = 1.5f;
constexpr float LATER_BYTES_LEFT = 0.99f;
constexpr float LEAST_BYTES_LEFT = 0.75f;

enum {
    NATURAL_BINS = LEDGER_BINS_PER_DOUBLING + 1,
    MOST_EXTRA_SWEEPS = 12,
};

static void weigh(Polish *p)
{
    p->error = -1;
    p->svg = write_plan(p->arena, p->plan, p->goal.poster, nullptr);
    p->bytes = (float)sizes_measure(p->arena, p->svg, p->goal.kind);
}

void polish_start(Polish *p)
{
    p->settings.prices.rate = p->drafted_rate * FIRST_SHARE;
    weigh(p);
}

/* The last sweep gets the frames themselves, by which fidelity is measured. So does the first of
 * several, so that it can trim. */
static int turn(const Polish *p)
{
    const int alternating = p->sweeps + p->planned_sweeps + 1;
    const bool first = p->sweeps == 0 && p->planned_sweeps > 2;
    return first || p->sweeps >= p->planned_sweeps ? 2 * alternating : alternating;
}

float polish_error(Polish *p)
{
    if (p->error < 0)
        p->error = canvas_set_up(p->canvas, p->plan, turn(p));
    return p->error;
}

static void run_sweep(Polish *p, float bytes_to_save, float error_to_spend)
{
    polish_error(p); /* which also sets up the canvas */
    p->ledger = (Ledger){.rate = p->settings.prices.rate,
                         .bytes_to_save = bytes_to_save,
                         .error_to_spend = error_to_spend,
                         /* What no row between the frames needs, a frame still may. */
                         .wary = turn(p) % p->canvas->proofs->takes != 0};
    SweepSettings settings = p->settings;
    settings.trims = !p->ledger.wary;
    settings.rekeys &= p->sweeps > 0; /* the pulls mean little until hairlines are closed */
    sweep(p->arena, p->canvas, &settings, p->plan, &p->ledger);
    p->sweeps++;
    weigh(p);
}

/* The rate at which the last sweep's refusals would have saved those bytes and spent that error. */
static float rate_for(const Ledger *ledger, float bytes, float error)
{
    float rate = ledger->rate;
    for (int bin = 0; bin < LEDGER_BINS && (bytes > 0 || error > 0); bin++) {
        rate = ledger->rate * exp2f((float)(bin + 1) / LEDGER_BINS_PER_DOUBLING);
        bytes -= ledger->refused[bin] * OFFER_SHARE;
        error -= ledger->refused[bin] * OFFER_SHARE * rate;
    }
    return rate;
}

float polish_natural_bytes(const Polish *p)
{
    float bytes = p->bytes * LATER_BYTES_LEFT;
    for (int bin = 0; bin < NATURAL_BINS; bin++)
        bytes -= p->ledger.refused[bin] * LATER_OFFER_SHARE;
    return max_float(bytes, p->bytes * LEAST_BYTES_LEFT);
}

static float surplus(const Polish *p)
{
    return p->bytes - p->goal.bytes;
}

void polish_step(Polish *p)
{
    const int left = p->planned_sweeps - p->sweeps;
    const float room = p->goal.error > 0 ? p->goal.error - polish_error(p) : -INFINITY;
    Prices *prices = &p->settings.prices;
    if (p->sweeps) {
        /* Each sweep also finds savings that the one before opened up, so early ones hold back. */
        const float share = 1 / (float)left;
        const float steepest = left > 1 ? EARLY_RISE : STEEPEST_RISE;
        prices->rate = min_float(rate_for(&p->ledger, surplus(p) * share, room * share),
                                 prices->rate * steepest);
    } else if (left == 1) {
        prices->rate = p->drafted_rate;
    }
    p->settings.bytes = left == 1 ? p->bytes : 0;
    run_sweep(p, surplus(p), room);
}

bool polish_until_it_fits(Polish *p, float most_bytes)
{
    for (int extra = 0; p->bytes > most_bytes; extra++) {
        if (extra == MOST_EXTRA_SWEEPS || !p->plan->layers.count)
            return false;
        const bool close = p->bytes < CLOSE_RATIO * p->goal.bytes;
        p->settings.must_cut = true;
        p->settings.nudges = p->settings.rekeys = !close;
        p->settings.prices.rate =
            min_float(rate_for(&p->ledger, surplus(p) * (float)(2 + extra), 0),
                      p->ledger.rate * STEEPEST_RISE);
        run_sweep(p, surplus(p) * (1 + EXTRA_SURPLUS * (float)extra), -INFINITY);
    }
    return true;
}
