/* The keys pass: runs of frames become straight segments between a few keys. */
#ifndef SVGOPT_PLAN_KEYS_H
#define SVGOPT_PLAN_KEYS_H

#include "base/lanes.h"

/* A moment, as a blend of a key and the next. */
typedef struct {
    int key;
    float next_share; /* 0 if there is only one key */
} Between;

/* `key_ms` rises from 0. */
static inline Between keys_locate(const int *key_ms, int key_count, float ms)
{
    if (key_count < 2)
        return (Between){0};
    int key = (int)(ms * (float)(key_count - 1) / (float)key_ms[key_count - 1]);
    key = key > key_count - 2 ? key_count - 2 : key;
    while (key > 0 && ms < (float)key_ms[key])
        key--;
    while (key < key_count - 2 && ms >= (float)key_ms[key + 1])
        key++;
    return (Between){key, (ms - (float)key_ms[key]) / (float)(key_ms[key + 1] - key_ms[key])};
}

/* `count` times from 0 to `duration_ms`, as a browser spaces keys that have no keyTimes. */
int *keys_even(Arena *arena, int count, int duration_ms);

/* Whether keys are within a millisecond of such times. */
bool keys_are_even(const int *key_ms, int key_count);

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

KeyFit keys_prepare(Arena *arena, const int *key_ms, int key_count, const KeySample *samples,
                    int sample_count);
void keys_fit(const KeyFit *fit, const Float4 *values, Float4 *keys);

/* What the keys give at a sample. */
static inline Float4 keys_value(const KeyFit *fit, const Float4 *keys, int sample)
{
    const Between at = fit->places[sample];
    const Float4 next = keys[at.key + (fit->key_count > 1)];
    return (keys[at.key] + (next - keys[at.key]) * at.next_share) * fit->samples[sample].scale;
}

/* Marks the keys that straight lines cannot do without, when no lane of any of the `track_count`
 * tracks may stray further than `tolerance`. Returns how many: 1 if nothing moves at all. */
int keys_find_needed(const int *key_ms, int key_count, const Float4 *tracks, int track_count,
                     float tolerance, bool *needed);

#endif
