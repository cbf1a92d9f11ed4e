#include "plan/paces.h"

enum {
    LONGEST_SPAN = 96, /* frames in a segment */
    PROBES = 6,        /* frames of a span that are looked at */
    OFFERS = 32,
};

/* The offers are the best for a falling series of prices on a segment, in squared pixels. */
constexpr float COARSEST_COST = 1000.f;
constexpr float OFFER_RATIO = 0.6f;
constexpr float HOPELESS_MISS = 100.f;

typedef struct {
    const Glimpse *glimpse;
    float *miss; /* for each frame and length: of a straight line over that span */
} Spans;

/* The miss of the least-squares line through a span, taken as a fifth of the chord's. */
static void measure_spans(void *context, size_t index, unsigned)
{
    const Spans *spans = context;
    const Glimpse *glimpse = spans->glimpse;
    const int from = (int)index, longest = min_int(LONGEST_SPAN, glimpse->frame_count - from);
    float *miss = spans->miss + index * LONGEST_SPAN;
    for (int length = 1; length <= LONGEST_SPAN; length++)
        miss[length - 1] = length <= longest ? 0 : INFINITY;
    for (int length = 2; length <= longest; length++) {
        const int to = from + length - glimpse->cut[from + length - 1];
        const int stride = (length + PROBES - 1) / PROBES;
        const bool hopeless =
            miss[length - 2] * (float)glimpse->frame_count > HOPELESS_MISS * (float)length;
        if (glimpse->cut[from + length - 2] || hopeless) {
            miss[length - 1] = INFINITY;
            continue;
        }
        Float4 sum = {};
        for (int pair = 0; pair < GLIMPSE_PAIRS; pair++) {
            const Float4 *track = &glimpse->tracks[glimpse_index(glimpse, pair, 0)];
            const Float4 speed = (track[to] - track[from]) / (float)(to - from);
            for (int frame = from + 1; frame < to; frame += stride) {
                const Float4 off = track[from] + speed * (float)(frame - from) - track[frame];
                sum += off * off * glimpse->weights[glimpse_index(glimpse, pair, frame)];
            }
        }
        /* A longer span is never taken to miss less, since its stride may step over a move. */
        miss[length - 1] = max_float(lanes_sum(sum) * (float)stride / 5, miss[length - 2]);
    }
}

/* A key on every frame still misses between them: by a sixth as much as when it skips one. */
static void measure_single_steps(const Spans *spans)
{
    for (int from = 1; from < spans->glimpse->frame_count; from++) {
        float *miss = spans->miss + (ptrdiff_t)from * LONGEST_SPAN;
        const float skipping = min_float(miss[1 - LONGEST_SPAN], miss[1]);
        miss[0] = isfinite(skipping) ? skipping / 6 : 0;
    }
}

/* The cheapest chain of spans, by dynamic programming from the end. */
static Pace pace_unevenly(Arena *arena, const Spans *spans, float segment_cost)
{
    const Glimpse *glimpse = spans->glimpse;
    const int count = glimpse->frame_count;
    float *cost = ARENA_NEW(glimpse->arena, float, (size_t)count + 1);
    int *length = ARENA_NEW(glimpse->arena, int, (size_t)count);
    for (int from = count - 1; from >= 0; from--) {
        cost[from] = INFINITY;
        for (int span = 1; span <= min_int(LONGEST_SPAN, count - from); span++) {
            const float total =
                spans->miss[from * LONGEST_SPAN + span - 1] + segment_cost + cost[from + span];
            if (total < cost[from] || span == 1) {
                cost[from] = total;
                length[from] = span;
            }
        }
    }
    int *begin_ms = ARENA_NEW(glimpse->arena, int, (size_t)count), segments = 0;
    float miss = 0;
    for (int from = 0; from < count; from += length[from]) {
        /* Rounded down, so that a frame is showing at its own start. */
        begin_ms[segments++] = (int)glimpse_ms(glimpse, from);
        miss += spans->miss[from * LONGEST_SPAN + length[from] - 1];
    }
    return (Pace){glimpse_timeline(arena, glimpse, begin_ms, segments), miss};
}

void paces_add_uneven(Job *job, Arena *arena, const Glimpse *glimpse, Paces *paces)
{
    const size_t frames = (size_t)glimpse->frame_count, span_count = frames * LONGEST_SPAN;
    Spans spans = {glimpse, ARENA_NEW(glimpse->arena, float, span_count)};
    workers_run(job->workers, frames, measure_spans, &spans);
    measure_single_steps(&spans);
    for (int i = 0; i < OFFERS; i++) {
        const float segment_cost = COARSEST_COST / (float)frames * powf(OFFER_RATIO, (float)i);
        ARRAY_PUSH(arena, paces, pace_unevenly(arena, &spans, segment_cost));
    }
}
