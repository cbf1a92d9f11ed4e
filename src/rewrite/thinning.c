/* The swinging door of Bristol (1990): each key that is passed over narrows the range of slopes
 * that a line from the last kept key may have. */
#include "rewrite/thinning.h"

#include <math.h>

constexpr double LOOSEST_TIME = 5e-4;

typedef struct {
    double low, high;
} Slopes;

static bool reaches(const Key *from, const Key *to, const Slopes *slopes)
{
    const double span = to->time - from->time;
    for (size_t n = 0; n < from->value.count; n++) {
        const double rise = to->value.numbers[n] - from->value.numbers[n];
        if (rise < slopes[n].low * span || rise > slopes[n].high * span)
            return false;
    }
    return true;
}

static void narrow(const Key *from, const Key *passed, const double *tolerances, Slopes *slopes)
{
    const double span = passed->time - from->time;
    for (size_t n = 0; n < from->value.count; n++) {
        const double rise = passed->value.numbers[n] - from->value.numbers[n],
                     slack = tolerances[n] + 1e-10;
        slopes[n].low = fmax(slopes[n].low, (rise - slack) / span);
        slopes[n].high = fmin(slopes[n].high, (rise + slack) / span);
    }
}

size_t thin_lines(Pool *pool, Key *keys, size_t count, const double *tolerances)
{
    Slopes *slopes = POOL_NEW(pool, Slopes, keys->value.count);
    size_t kept = 1;
    bool fresh = true;
    for (size_t i = 1; i < count; i++) {
        const Key *from = &keys[kept - 1];
        for (size_t n = 0; fresh && n < from->value.count; n++)
            slopes[n] = (Slopes){-INFINITY, INFINITY};
        fresh = i + 1 == count || keys[i].time == from->time || keys[i].time == keys[i + 1].time;
        if (!fresh) {
            narrow(from, &keys[i], tolerances, slopes);
            fresh = !reaches(from, &keys[i + 1], slopes);
        }
        if (fresh)
            keys[kept++] = keys[i];
    }
    return kept;
}

size_t thin_holds(Key *keys, size_t count)
{
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        if (i + 1 == count || !equal(keys[i].text, keys[kept - 1].text) ||
            !equal(keys[i].text, keys[i + 1].text))
            keys[kept++] = keys[i];
    }
    return kept;
}

double time_tolerance(const Key *keys, size_t count, const double *tolerances)
{
    double least = LOOSEST_TIME;
    for (const Key *key = keys; key + 1 < keys + count; key++) {
        const double span = key[1].time - key->time;
        for (size_t n = 0; n < key->value.count; n++) {
            const double rise = fabs(key[1].value.numbers[n] - key->value.numbers[n]);
            if (rise > 0)
                least =
                    fmin(least, span > 0 ? fmin(tolerances[n] / rise, .1) * span : CUT_TOLERANCE);
        }
    }
    return least;
}
