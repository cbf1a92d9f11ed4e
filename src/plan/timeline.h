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

static inline bool window_contains(const Timeline *timeline, Window outer, Window inner)
{
    return outer.length >= timeline->count ||
           window_step(timeline, outer, inner.first) + inner.length <= outer.length;
}

/* The shortest window that holds both. */
static inline Window window_span(const Timeline *timeline, Window a, Window b)
{
    const Window from_a = {a.first,
                           max_int(a.length, window_step(timeline, a, b.first) + b.length)};
    const Window from_b = {b.first,
                           max_int(b.length, window_step(timeline, b, a.first) + a.length)};
    const Window shorter = from_a.length <= from_b.length ? from_a : from_b;
    return (Window){shorter.first, min_int(shorter.length, timeline->count)};
}

#endif
