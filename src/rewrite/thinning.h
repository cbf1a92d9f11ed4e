/* Which keys of a piecewise linear curve are needed. */
#ifndef SVGOPT_REWRITE_THINNING_H
#define SVGOPT_REWRITE_THINNING_H

#include "rewrite/track.h"

/* Drops the keys that lines between the rest pass within `tolerances` of, one for each number.
 * The first and the last stay. Returns the new count. */
size_t thin_lines(Pool *pool, Key *keys, size_t count, const double *tolerances);

/* Drops the keys in the midst of a hold, which suits any easing. Compares their texts. */
size_t thin_holds(Key *keys, size_t count);

/* How far the keys' times may move without a value moving more than its tolerance. */
double time_tolerance(const Key *keys, size_t count, const double *tolerances);

#endif
