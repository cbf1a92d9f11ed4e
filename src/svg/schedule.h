/* The intervals in which each SMIL animation plays, with nobody clicking. */
#ifndef SVGOPT_SVG_SCHEDULE_H
#define SVGOPT_SVG_SCHEDULE_H

#include "base/array.h"
#include "svg/timeline.h"

typedef struct {
    double begin, end;
} Interval;

typedef ARRAY(Interval) Intervals;

typedef struct {
    Intervals *intervals; /* for each of the timeline's animations, in order of time */
    double horizon;
} Schedule;

/* Follows the chains of begins and ends as far as `horizon`, or until an animation has
 * `most_intervals`. */
Schedule schedule_resolve(Arena *arena, const Timeline *timeline, double horizon,
                          size_t most_intervals);

/* The last to begin at or before `seconds`, or nullptr. */
const Interval *schedule_interval_at(const Intervals *intervals, double seconds);

/* Removes the error of summing decimal times, so that what should coincide does. */
double snap_time(double seconds);

#endif
