/* CSS animations: which @keyframes an element plays, when, and the value between two frames. */
#ifndef SVGOPT_SVG_KEYFRAMES_H
#define SVGOPT_SVG_KEYFRAMES_H

#include "svg/cascade.h"
#include "svg/easing.h"

typedef struct Playback Playback;
struct Playback {
    const Rule *keyframes;
    double duration, delay, iterations;
    Easing easing;
    bool reverse, alternate, fills_backwards, fills_forwards, paused;
    Playback *next; /* a later one wins */
};

/* nullptr if the element plays none. */
Playback *playbacks_read(Pool *pool, const Cascade *cascade, const Node *element);

/* Whether we can tell which words of an `animation` value name keyframes. */
bool animation_shorthand_is_clear(Pool *pool, const char *value);

/* From 0 to 1 through the keyframes. Returns false while the animation has no effect. */
bool playback_progress(const Playback *playback, double seconds, double *progress);

/* The two values of a property around `progress`. nullptr stands for the value underneath. */
typedef struct {
    const char *from, *to;
    double weight; /* of `to` */
} Span;

/* Returns false if no frame sets the property. */
bool playback_span(const Playback *playback, const char *property, double progress, Span *span);

/* The value that a frame gives a property, or nullptr. */
const char *frame_get(const Rule *frame, const char *property);

#endif
