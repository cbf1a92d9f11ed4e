#include "plan/keys.h"

#include "base/number.h"

#include <math.h>
#include <stdlib.h>

/* Pulls neighbouring keys together, so that one with no samples holds still. */
#define STIFFNESS 1e-5f

static int even_time(int key, int count, int duration_ms)
{
    return count > 1 ? (int)lround((double)duration_ms * key / (count - 1)) : 0;
}

int *keys_even(Arena *arena, int count, int duration_ms)
{
    int *key_ms = ARENA_NEW(arena, int, (size_t)count);
    for (int key = 0; key < count; key++)
        key_ms[key] = even_time(key, count, duration_ms);
    return key_ms;
}

bool keys_are_even(const int *key_ms, int key_count)
{
    for (int key = 0; key < key_count; key++)
        if (abs(key_ms[key] - even_time(key, key_count, key_ms[key_count - 1])) > 1)
            return false;
    return true;
}

KeyFit keys_prepare(Arena *arena, const int *key_ms, int key_count, const KeySample *samples,
                    int sample_count)
{
    const size_t room = (size_t)key_count + 1;
    Float4 *diagonal = ARENA_NEW(arena, Float4, 3 * room);
    const KeyFit fit = {.samples = samples,
                        .places = ARENA_NEW(arena, Between, (size_t)sample_count),
                        .inverse_pivot = diagonal,
                        .coupling = diagonal + room,
                        .multiplier = diagonal + 2 * room,
                        .sample_count = sample_count,
                        .key_count = key_count};
    float total = 0;
    for (int i = 0; i < sample_count; i++) {
        const Between at = fit.places[i] = keys_locate(key_ms, key_count, samples[i].ms);
        const Float4 weight = samples[i].scale * samples[i].scale * samples[i].weight;
        diagonal[at.key] += weight * ((1 - at.next_share) * (1 - at.next_share));
        diagonal[at.key + 1] += weight * (at.next_share * at.next_share);
        fit.coupling[at.key] += weight * (at.next_share * (1 - at.next_share));
        total += samples[i].weight;
    }
    const float stiffness = STIFFNESS * total / (float)key_count;
    for (int key = 0; key + 1 < key_count; key++) {
        diagonal[key] += stiffness;
        diagonal[key + 1] += stiffness;
        fit.coupling[key] -= stiffness;
    }
    for (int key = 0; key < key_count; key++) {
        if (key) {
            fit.multiplier[key] = fit.coupling[key - 1] * fit.inverse_pivot[key - 1];
            diagonal[key] -= fit.multiplier[key] * fit.coupling[key - 1];
        }
        fit.inverse_pivot[key] = 1 / lanes_max(diagonal[key], lanes_all(1e-20f));
    }
    return fit;
}

void keys_fit(const KeyFit *fit, const Float4 *values, Float4 *keys)
{
    const int last = fit->key_count - 1;
    memset(keys, 0, (size_t)fit->key_count * sizeof *keys);
    for (int i = 0; i < fit->sample_count; i++) {
        const Between at = fit->places[i];
        const Float4 value = values[i] * fit->samples[i].scale * fit->samples[i].weight;
        keys[at.key] += value * (1 - at.next_share);
        keys[at.key + (last > 0)] += value * at.next_share;
    }
    for (int key = 1; key <= last; key++)
        keys[key] -= fit->multiplier[key] * keys[key - 1];
    keys[last] *= fit->inverse_pivot[last];
    for (int key = last - 1; key >= 0; key--)
        keys[key] = (keys[key] - fit->coupling[key] * keys[key + 1]) * fit->inverse_pivot[key];
}

static bool strays(Float4 offset, float tolerance)
{
    const Int4 far = offset * offset > tolerance * tolerance;
    return far[0] | far[1] | far[2] | far[3];
}

static bool runs_straight(const int *key_ms, const Float4 *track, int from, int to, float tolerance)
{
    for (int key = from + 1; key < to; key++) {
        const float share =
            (float)(key_ms[key] - key_ms[from]) / (float)(key_ms[to] - key_ms[from]);
        if (strays(track[from] + (track[to] - track[from]) * share - track[key], tolerance))
            return false;
    }
    return true;
}

int keys_find_needed(const int *key_ms, int key_count, const Float4 *tracks, int track_count,
                     float tolerance, bool *needed)
{
    const Float4 *end = tracks + (ptrdiff_t)track_count * key_count;
    bool moves = false;
    for (const Float4 *track = tracks; track < end; track += key_count)
        for (int key = 1; key < key_count; key++)
            moves |= strays(track[key] - track[0], tolerance);

    int count = 1;
    needed[0] = true;
    for (int key = 1, from = 0; key < key_count; key++) {
        needed[key] = moves && key == key_count - 1;
        for (const Float4 *track = tracks; track < end && moves && !needed[key]; track += key_count)
            needed[key] = !runs_straight(key_ms, track, from, key + 1, tolerance);
        if (needed[key]) {
            from = key;
            count++;
        }
    }
    return count;
}
