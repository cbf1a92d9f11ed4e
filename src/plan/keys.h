/* The keys pass: runs of frames become straight segments between a few keys. */
#ifndef SVGOPT_PLAN_KEYS_H
#define SVGOPT_PLAN_KEYS_H

#include "base/lanes.h"
#include "base/number.h"

/* Times from a layer's start, the last at its end. With one key, nothing changes. */
typedef struct {
    const int *ms;
    const float *played_ms; /* as a browser will have them, after what the text rounds away */
    int count;
    int places; /* of their keyTimes; 0 if they are even and need none */
} Keys;

/* Copies the times, which rise from 0. */
Keys keys_at(Arena *arena, const int *ms, int count);
Keys keys_even(Arena *arena, int count, int duration_ms);

/* A moment, as a blend of a key and the next. */
typedef struct {
    int key;
    float next_share; /* 0 if there is only one key */
} Between;

static inline Between keys_locate(Keys keys, float ms)
{
    const float *times = keys.played_ms;
    if (keys.count < 2)
        return (Between){};
    int key = min_int((int)(ms * (float)(keys.count - 1) / times[keys.count - 1]), keys.count - 2);
    while (key > 0 && ms < times[key])
        key--;
    while (key < keys.count - 2 && ms >= times[key + 1])
        key++;
    return (Between){key, (ms - times[key]) / (times[key + 1] - times[key])};
}

/* A moment at which the wanted value is known. */
typedef struct {
    Float4 scale; /* that the blend of keys is multiplied by */
    float ms, weight;
} KeySample;

/* A least-squares fit of keys to samples, ready for any values. Each lane is fitted on its own. */
typedef struct {
    const KeySample *samples;
    Between *places;
    Float4 *multiplier, *inverse_pivot, *coupling; /* the tridiagonal system, factored */
    int sample_count, key_count;
} KeyFit;

KeyFit keys_prepare(Arena *arena, Keys keys, const KeySample *samples, int sample_count);
void keys_fit(const KeyFit *fit, const Float4 *values, Float4 *keys);

/* What the keys give at a sample. */
static inline Float4 keys_value(const KeyFit *fit, const Float4 *keys, int sample)
{
    const Between at = fit->places[sample];
    const Float4 next = keys[at.key + (fit->key_count > 1)];
    return (keys[at.key] + (next - keys[at.key]) * at.next_share) * fit->samples[sample].scale;
}

/* The keys that straight lines cannot do without, when no lane of any of the `track_count` tracks
 * may stray further than `tolerance`: just one if nothing moves. `kept` gets their old numbers. */
Keys keys_needed(Arena *arena, Keys keys, const Float4 *tracks, int track_count, float tolerance,
                 int *kept);

#endif
