/* The value of one SMIL animation at a point of its duration. */
#ifndef SVGOPT_SVG_SAMPLE_H
#define SVGOPT_SVG_SAMPLE_H

#include "svg/schedule.h"
#include "svg/transform.h"

typedef struct {
    double progress;  /* from 0 to 1 through the duration */
    double iteration; /* how many repeats are over */
    double begin;     /* of the interval: a later one wins */
} Phase;

/* Returns false while the animation has no effect. */
bool phase_at(const Timing *timing, const Intervals *intervals, double seconds, Phase *phase);

/* What the attribute becomes, where it was `under`, which may be nullptr. */
const char *sample_value(Pool *pool, const Animation *animation, Phase phase, const char *under);
/* The same for an <animateMotion>. */
Matrix sample_motion(Pool *pool, const Timeline *timeline, const Animation *animation, Phase phase,
                     Matrix under);

/* `weight` of the way between two texts; one of the two if they do not interpolate. */
const char *sample_between(Pool *pool, ValueKind kind, const char *from, const char *to,
                           double weight);

#endif
