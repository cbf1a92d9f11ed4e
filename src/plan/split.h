/* Splitting a region, in time or in space, so that each part can take its own place in the order.
 */
#ifndef SVGOPT_PLAN_SPLIT_H
#define SVGOPT_PLAN_SPLIT_H

#include "plan/claims.h"

typedef struct {
    Arena *arena;
    const Cast *cast;
    const Prices *prices;
    uint32_t *rank; /* for each neighbour of the region in hand: how many are drawn before it */
    uint32_t *row;  /* scratch, for each place in the cast */
} Splitter;

typedef struct {
    float gain; /* error saved, less the worth of the added bytes */
    const uint32_t *sides[2];
    uint32_t side_counts[2];
    Window windows[2];
    size_t gaps[2]; /* how many of the neighbours each part goes above */
} Split;

/* The best split; its gain is not positive if none pays. */
Split split_find(const Splitter *splitter, const Region *region, const Claim *claims,
                 size_t claim_count, size_t neighbour_count);

/* Adds the runs of one of the two parts. */
void split_add_part(Arena *arena, const Splitter *splitter, const Split *split, int part,
                    Regions *regions);

#endif
