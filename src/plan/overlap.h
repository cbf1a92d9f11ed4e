/* What it would cost to draw one side over another that should hide it. */
#ifndef SVGOPT_PLAN_OVERLAP_H
#define SVGOPT_PLAN_OVERLAP_H

#include "plan/region.h"

typedef struct {
    uint32_t under, over; /* places in the cast */
    int segment;
    float error;
    float
        hole; /* the area over which `under` is turned away, and would cancel `over` in one path */
} Overlap;

typedef struct {
    Overlap *items;
    size_t count;
} Overlaps;

/* For each place in the cast and each segment: the region that draws it, or NONE. */
typedef struct {
    uint32_t *regions;
    size_t segment_count;
} Owners;

/* With a `reach`, a region also owns what is free within that many segments of its window. */
Owners overlap_find_owners(Arena *arena, const Cast *cast, const Regions *regions, int reach);

static inline uint32_t owner_of(const Owners *owners, uint32_t place, int segment)
{
    return owners->regions[place * owners->segment_count + (size_t)segment];
}

/* How many segments a window may grow by at each end. */
static inline int overlap_reach(const Timeline *timeline)
{
    return clamp_int(timeline->count / 5, 1, 4);
}

/* Those whose lower side is within that reach of being drawn. */
Overlaps overlap_find(Job *job, Arena *arena, const Cast *cast, const Regions *regions);

#endif
