/* The frame rate of an animation that changes in steps. */
#ifndef SVGOPT_REWRITE_BAKED_BEAT_H
#define SVGOPT_REWRITE_BAKED_BEAT_H

#include "svg/timeline.h"

enum {
    BEAT_FEWEST_FRAMES = 8,
    BEAT_MOST_FRAMES = 3600,
};

/* The fewest equal frames in `seconds` such that every key, start and end falls where two of them
 * meet. 0 if there is no such number. */
int beat_count_frames(Arena *arena, const Timeline *timeline, double seconds);

#endif
