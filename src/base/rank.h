/* Putting things in order of a score, the same way on every run. */
#ifndef SVGOPT_BASE_RANK_H
#define SVGOPT_BASE_RANK_H

#include "base/arena.h"

#include <stdint.h>

typedef struct {
    float score;
    uint32_t index;
} Rank;

/* Lowest score first; equal scores keep their order. */
void rank_sort(Arena *arena, Rank *ranks, size_t count);

/* A number from 0 to 1 that looks random and depends only on `seed`. */
static inline float rank_scatter(uint32_t seed)
{
    seed = (seed ^ seed >> 16 ^ 0x9e3779b9U) * 0x7feb352dU;
    seed = (seed ^ seed >> 15) * 0x846ca68bU;
    return (float)(seed >> 8) / (float)(1 << 24);
}

#endif
