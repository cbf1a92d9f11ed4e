/* The keys of a SMIL animation, in a form that can be edited and written back. */
#ifndef SVGOPT_REWRITE_TRACK_H
#define SVGOPT_REWRITE_TRACK_H

#include "rewrite/survey.h"

typedef struct {
    const char *text;
    Value value;   /* its form is nullptr for a word */
    double time;   /* as a fraction of the duration */
    Easing spline; /* towards the next key */
} Key;

typedef struct {
    const Animation *animation;
    CalcMode mode; /* never paced */
    Key *keys;
    size_t count;
    bool uniform; /* all values have one form; always so unless the mode is discrete */
} Track;

/* Fails unless all browsers read the animation as we do. */
bool track_read(Survey *survey, const Animation *animation, Track *track);
bool track_is_constant(const Track *track);
/* When the key gives way to the next. */
double track_key_end(const Track *track, size_t key);

/* The attributes that hold keys. */
typedef struct {
    const char *values, *times, *splines, *mode; /* nullptr for one that is not needed */
} TrackText;

/* Times may move by `time_tolerance`. */
TrackText track_spell(Pool *pool, const Track *track, double time_tolerance);
void track_store(Survey *survey, const Track *track, TrackText text);

/* For a cut: short enough that no frame falls between where it was and where it is. */
constexpr double CUT_TOLERANCE = 5e-7;

/* False for an outline on the wrong kind of element. It must have a target. */
bool animation_suits_target(const Animation *animation);
/* From the start, for ever, and with nothing depending on it. */
bool animation_always_applies(const Survey *survey, const Animation *animation);
/* Whether the two play at the same times. */
bool animations_coincide(const Animation *a, const Animation *b);

#endif
