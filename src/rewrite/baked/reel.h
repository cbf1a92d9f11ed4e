/* A baked animation as one drawing for each frame. */
#ifndef SVGOPT_REWRITE_BAKED_REEL_H
#define SVGOPT_REWRITE_BAKED_REEL_H

#include "rewrite/baked/drawing.h"

typedef struct {
    Drawing *drawings; /* with one backdrop */
    int count;
    int width, height; /* in pixels */
    double seconds;
    bool loops; /* or else holds its last frame */
} Reel;

/* Fails unless the document is a run of equally long still drawings that loops or holds. */
bool reel_read(Job *job, Arena *arena, const Timeline *timeline, Reel *reel);

/* The frame after or before this one, for a `step` of 1 or -1, round the loop. */
static inline int reel_step(const Reel *reel, int frame, int step)
{
    return (frame + step + reel->count) % reel->count;
}

#endif
