/* The overlaps as each region sees them: which others it should be above or below, and how much. */
#ifndef SVGOPT_PLAN_CLAIMS_H
#define SVGOPT_PLAN_CLAIMS_H

#include "plan/overlap.h"

/* `weight` is the error of being drawn after `other` instead of before. It may be negative. */
typedef struct {
    uint32_t other;
    float weight;
    uint32_t place; /* of this region's own side */
    int segment;
} Claim;

/* All of a region's claims on one other, added up. */
typedef struct {
    uint32_t other;
    float weight;
} Link;

/* Region r has the claims from `claim_start[r]` up to `claim_start[r + 1]`, and likewise links. */
typedef struct {
    uint32_t *claim_start, *link_start;
    Claim *claims;
    Link *links;
} Claims;

Claims claims_find(Arena *arena, const Cast *cast, const Overlaps *overlaps,
                   const Regions *regions);

#endif
