/* The times at which any layer may start, end or have a key. */
#ifndef SVGOPT_PLAN_TIMELINE_H
#define SVGOPT_PLAN_TIMELINE_H

#include "plan/swell.h"

typedef struct {
    int begin_ms, duration_ms;
    int first_frame, end_frame; /* those that start within it */
    bool after_cut;             /* the picture jumps at its start, so no layer runs on into it */
} Segment;

typedef struct {
    Segment *segments;
    int count;
    int duration_ms;
    bool even;    /* whether the segments are of one length, to a few milliseconds */
    bool stepped; /* whether the picture holds still in each segment, and jumps to the next */
    Swell swell;
} Timeline;

/* A run of segments, which may wrap round the end of the loop. */
typedef struct {
    int first, length;
} Window;

static inline int window_segment(const Timeline *timeline, Window window, int step)
{
    const int segment = window.first + step;
    return segment < timeline->count ? segment : segment - timeline->count;
}

/* How many segments after the window's first this one is, from 0 to below the count. */
static inline int window_step(const Timeline *timeline, Window window, int segment)
{
    const int step = segment - window.first;
    return step < 0 ? step + timeline->count : step;
}

static inline bool window_holds(const Timeline *timeline, Window window, int segment)
{
    return window_step(timeline, window, segment) < window.length;
}

#endif
