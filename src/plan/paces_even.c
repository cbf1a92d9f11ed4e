#include "plan/keys.h"
#include "plan/paces.h"

/* A swell costs bytes and time, so it must cut the miss to this share. It would also shake whatever
 * stands still. */
constexpr float SWELL_WORTH = 0.8f;
constexpr float MOST_STILL_SHARE = 0.08f;
constexpr float HIGHEST_SWELL = 0.2f;
constexpr float LEAST_MISS = 1e-4f;

/* Whole milliseconds may leave the last segment this share longer or shorter than the others. */
constexpr float MOST_SLACK = 1.f / 35;
/* From one count of segments to the next, unless it divides the loop. */
constexpr float LEAST_STEP = 1.08f;

enum {
    FINE_COUNT = 64, /* above it, even those counts are thinned out */
};

typedef struct {
    const Glimpse *glimpse;
    Pace *paces;
} Judging;

/* Fits the tracks to an even timeline. Returns the miss, and a swell that may lessen it. */
static float try_swell(Arena *arena, const Glimpse *glimpse, const Timeline *timeline,
                       Swell *better)
{
    const int count = glimpse->frame_count;
    KeySample *samples = ARENA_NEW(arena, KeySample, (size_t)count + 1);
    for (int i = 0; i <= count; i++)
        samples[i] = (KeySample){swell_scale(&timeline->swell, glimpse_ms(glimpse, i)),
                                 glimpse_ms(glimpse, i), i < count || !glimpse->cut[count - 1]};
    const KeyFit fit = keys_prepare(
        arena, keys_even(arena, timeline->count + 1, glimpse->duration_ms), samples, count + 1);
    const int period_ms = timeline->segments[0].duration_ms;
    float *rise = ARENA_NEW(arena, float, (size_t)count);
    for (int i = 0; i < count; i++)
        rise[i] = swell_rise(period_ms, samples[i].ms) - 2.f / 3; /* the keys take up the mean */

    Float4 *keys = ARENA_NEW(arena, Float4, (size_t)timeline->count + 1);
    Float4 miss = {}, agreement = {}, size = {};
    for (int pair = 0; pair < GLIMPSE_PAIRS; pair++) {
        const Float4 *track = &glimpse->tracks[glimpse_index(glimpse, pair, 0)];
        const Float4 *weight = &glimpse->weights[glimpse_index(glimpse, pair, 0)];
        keys_fit(&fit, track, keys);
        for (int i = 0; i < count; i++) {
            const Float4 short_by = track[i] - keys_value(&fit, keys, i);
            const Float4 effect = track[i] * rise[i];
            miss += short_by * short_by * weight[i];
            agreement += short_by * effect * weight[i];
            size += effect * effect * weight[i];
        }
    }
    const float more_x = (agreement[0] + agreement[2]) / (size[0] + size[2]);
    const float more_y = (agreement[1] + agreement[3]) / (size[1] + size[3]);
    *better = (Swell){period_ms, clamp_float(timeline->swell.x + more_x, 0, HIGHEST_SWELL),
                      clamp_float(timeline->swell.y + more_y, 0, HIGHEST_SWELL)};
    return lanes_sum(miss);
}

static void judge(void *context, size_t index, unsigned)
{
    const Judging *judging = context;
    Pace *pace = &judging->paces[index];
    Arena *scratch = arena_create(judging->glimpse->arena);
    Pace swollen = *pace;
    pace->miss = try_swell(scratch, judging->glimpse, &pace->timeline, &swollen.timeline.swell);
    if (pace->miss > LEAST_MISS && judging->glimpse->still_share <= MOST_STILL_SHARE) {
        swollen.miss = try_swell(scratch, judging->glimpse, &swollen.timeline, &(Swell){});
        if (swollen.miss < SWELL_WORTH * pace->miss)
            *pace = swollen;
    }
    arena_destroy(scratch);
}

void paces_add_even(Job *job, Arena *arena, const Glimpse *glimpse, Paces *paces)
{
    /* With fewer than two frames to a segment, nothing tells how it plays between them. */
    const int most = glimpse->any_cut ? 0 : max_int(glimpse->frame_count / 2, 1);
    const size_t first = paces->count;
    for (int count = 1, last = 0; count <= most; count++) {
        const int period = (int)lround((double)glimpse->duration_ms / count);
        const int slack = abs(period * count - glimpse->duration_ms);
        const bool crowded =
            (float)count < (float)last * LEAST_STEP && (slack || count > FINE_COUNT);
        if ((float)slack > (float)period * MOST_SLACK || crowded)
            continue;
        last = count;
        int *begin_ms = ARENA_NEW(glimpse->arena, int, (size_t)count);
        for (int i = 0; i < count; i++)
            begin_ms[i] = i * period;
        Timeline timeline = glimpse_timeline(arena, glimpse, begin_ms, count);
        timeline.even = true;
        ARRAY_PUSH(arena, paces, (Pace){.timeline = timeline});
    }
    if (paces->count > first)
        workers_run(job->workers, paces->count - first, judge,
                    &(Judging){glimpse, paces->items + first});
}
