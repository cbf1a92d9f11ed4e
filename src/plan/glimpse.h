/* A film's motion, as a few of its vertices show it: enough to judge timelines by. */
#ifndef SVGOPT_PLAN_GLIMPSE_H
#define SVGOPT_PLAN_GLIMPSE_H

#include "film/film.h"
#include "plan/timeline.h"

enum {
    GLIMPSE_PAIRS = 96, /* of vertices */
};

typedef struct {
    Arena *arena;
    const Film *film;
    int frame_count, duration_ms;
    Float4 *tracks;  /* for each pair: x, y, x, y in every frame, and at the very end */
    Float4 *weights; /* likewise; they add up to 1 for each axis */
    bool *cut;       /* for each frame: whether the picture jumps on the way to the next */
    bool any_cut, wraps;
    float still_share;   /* of the vertices, that never move */
    float resting_share; /* of what shows, that is not moving at the time */
} Glimpse;

Glimpse glimpse_take(Arena *arena, const Film *film);

static inline ptrdiff_t glimpse_index(const Glimpse *glimpse, int pair, int frame)
{
    return (ptrdiff_t)pair * (glimpse->frame_count + 1) + frame;
}

static inline float glimpse_ms(const Glimpse *glimpse, int frame)
{
    return min_float(film_milliseconds(glimpse->film->scene, frame), (float)glimpse->duration_ms);
}

/* With segments that begin at these times. */
Timeline glimpse_timeline(Arena *arena, const Glimpse *glimpse, const int *begin_ms, int count);

#endif
