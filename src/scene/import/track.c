#include "scene/import/track.h"

#include <math.h>
#include <string.h>

constexpr float STILL_TOLERANCE = 1e-5f;
constexpr double NEARLY_PARALLEL = 0.9999;

static size_t key_stride(const Track *track)
{
    return (size_t)track->width * (track->interpolation == INTERPOLATION_CUBIC ? 3 : 1);
}

size_t track_value_count(const Track *track)
{
    return key_stride(track) * track->key_count;
}

static const float *value_at(const Track *track, const float *keys, size_t key)
{
    const size_t tangent = track->interpolation == INTERPOLATION_CUBIC ? track->width : 0;
    return keys + track->first_value + key * key_stride(track) + tangent;
}

/* The last key at or before `seconds`, or else the first. */
static size_t key_before(const float *times, size_t count, float seconds)
{
    size_t low = 0;
    for (size_t high = count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        *(times[middle] <= seconds ? &low : &high) = middle;
    }
    return low;
}

/* Takes the shorter way round. The result need not be of unit length. */
static void slerp(const float *a, const float *b, double share, float *value)
{
    double cosine = 0;
    for (int k = 0; k < 4; k++)
        cosine += (double)a[k] * b[k];
    const double sign = copysign(1, cosine);
    if (fabs(cosine) < NEARLY_PARALLEL) {
        const double angle = acos(fabs(cosine)), from = sin((1 - share) * angle);
        share = sin(share * angle) / (from + sin(share * angle));
    }
    for (int k = 0; k < 4; k++)
        value[k] = (float)(a[k] + (sign * b[k] - a[k]) * share);
}

static void hermite(const float *a, const float *b, size_t width, double t, double span,
                    float *value)
{
    const float *leaving = a + width, *arriving = b - width;
    for (size_t k = 0; k < width; k++)
        value[k] = (float)(a[k] + t * t * (3 - 2 * t) * (b[k] - a[k]) +
                           span * t * (1 - t) * ((1 - t) * leaving[k] - t * arriving[k]));
}

void track_sample(const Track *track, const float *keys, float seconds, float *value)
{
    const float *times = keys + track->first_time;
    const size_t key = key_before(times, track->key_count, seconds);
    const float *a = value_at(track, keys, key);
    if (track->interpolation == INTERPOLATION_STEP || key + 1 == track->key_count ||
        seconds <= times[key]) {
        memcpy(value, a, track->width * sizeof *value);
        return;
    }
    const float *b = value_at(track, keys, key + 1);
    const double span = (double)times[key + 1] - times[key], share = (seconds - times[key]) / span;
    if (track->interpolation == INTERPOLATION_CUBIC)
        hermite(a, b, track->width, share, span, value);
    else if (track->is_rotation)
        slerp(a, b, share, value);
    else
        for (size_t k = 0; k < track->width; k++)
            value[k] = (float)(a[k] + (b[k] - a[k]) * share);
}

static bool differs(float value, float expected, float size)
{
    return fabsf(value - expected) > STILL_TOLERANCE * size;
}

bool track_moves(const Track *track, const float *keys)
{
    const float *first = value_at(track, keys, 0);
    float size = 0;
    for (size_t k = 0; k < track->width; k++)
        size = fmaxf(size, fabsf(first[k]));
    for (size_t key = 1; key < track->key_count; key++) {
        const float *before = value_at(track, keys, key - 1), *value = value_at(track, keys, key);
        for (size_t k = 0; k < track->width; k++)
            if (differs(value[k], first[k], size) ||
                (track->interpolation == INTERPOLATION_CUBIC &&
                 (differs(before[track->width + k], 0, size) ||
                  differs((value - track->width)[k], 0, size))))
                return true;
    }
    return false;
}
