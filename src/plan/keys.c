#include "plan/keys.h"

#include <math.h>

/* Pulls neighbouring keys together, so that one with no samples holds still. */
constexpr float STIFFNESS = 1e-5f;

/* Keys this near to even are played as even, and rounding to the nearest keyTime may move one
 * this far. Beside a rest, a key is rounded one way, and so up to twice as far. */
constexpr double EVEN_SLACK_MS = 1.5;
constexpr double TIME_SLACK_MS = 6.0;
constexpr double TIME_SLACK_SHARE = 1 / 6.0; /* of the shortest segment */
constexpr double UNEQUAL_RATIO = 1.5;

static double even_time(int key, int count, int duration_ms)
{
    return count > 1 ? (double)duration_ms * key / (count - 1) : 0;
}

static int places_for(const int *ms, int count)
{
    bool even = true;
    double slack = TIME_SLACK_MS;
    for (int key = 1; key < count; key++) {
        even &= fabs(ms[key] - even_time(key, count, ms[count - 1])) <= EVEN_SLACK_MS;
        slack = fmin(slack, (ms[key] - ms[key - 1]) * TIME_SLACK_SHARE);
    }
    return even ? 0 : max_int((int)ceil(log10(ms[count - 1] / (2 * slack))), 1);
}

/* A key between a rest and a quick move goes into the move, or it would disturb the rest's first or
 * last frame. Times in whole milliseconds were rounded down. */
static double rounded_time(const int *ms, int key, int count, double step)
{
    const int before = ms[key] - ms[key - 1],
              after = key + 1 < count ? ms[key + 1] - ms[key] : before;
    if (before > UNEQUAL_RATIO * after)
        return ceil((ms[key] + fmin(1, after * TIME_SLACK_SHARE)) / step) * step;
    return (after > UNEQUAL_RATIO * before ? floor : round)(ms[key] / step) * step;
}

Keys keys_at(Arena *arena, const int *ms, int count)
{
    float *played = ARENA_NEW(arena, float, (size_t)count);
    const Keys keys = {ARENA_COPY(arena, ms, (size_t)count), played, count, places_for(ms, count)};
    const double step = ms[count - 1] / pow(10, keys.places);
    for (int key = 1; key < count; key++)
        played[key] = (float)(keys.places ? rounded_time(ms, key, count, step)
                                          : even_time(key, count, ms[count - 1]));
    return keys;
}

Keys keys_even(Arena *arena, int count, int duration_ms)
{
    int *ms = ARENA_NEW(arena, int, (size_t)count);
    for (int key = 0; key < count; key++)
        ms[key] = (int)lround(even_time(key, count, duration_ms));
    return keys_at(arena, ms, count);
}

KeyFit keys_prepare(Arena *arena, Keys keys, const KeySample *samples, int sample_count)
{
    const int key_count = keys.count;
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
        const Between at = fit.places[i] = keys_locate(keys, samples[i].ms);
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

Keys keys_needed(Arena *arena, Keys keys, const Float4 *tracks, int track_count, float tolerance,
                 int *kept)
{
    const Float4 *end = tracks + (ptrdiff_t)track_count * keys.count;
    bool moves = false;
    for (const Float4 *track = tracks; track < end; track += keys.count)
        for (int key = 1; key < keys.count; key++)
            moves |= strays(track[key] - track[0], tolerance);

    int *ms = ARENA_NEW(arena, int, (size_t)keys.count), count = 1;
    kept[0] = 0;
    for (int key = 1; key < keys.count && moves; key++) {
        bool needed = key == keys.count - 1;
        for (const Float4 *track = tracks; track < end && !needed; track += keys.count)
            needed = !runs_straight(keys.ms, track, kept[count - 1], key + 1, tolerance);
        if (needed) {
            kept[count] = key;
            ms[count++] = keys.ms[key];
        }
    }
    return keys_at(arena, ms, count);
}
