/* The changes that a sweep tries on the layer in hand. */
#ifndef SVGOPT_PLAN_REFINE_MOVES_H
#define SVGOPT_PLAN_REFINE_MOVES_H

#include "plan/refine/pulls.h"

/* Drops the layer, or keys from its ends, by the visits' gains. */
void trim_time(Easel *easel);

/* Drops rings. */
void trim_rings(const Easel *easel);

/* Drops vertices, and puts one in the place of two. Leaves `pulls` up to date. */
void prune_vertices(const Easel *easel, RingPulls *pulls, int rounds);

/* Moves every vertex at every key towards where the picture wants it. A ring moves again while each
 * step gains `lively_share` of what its bytes are worth. */
void nudge(const Easel *easel, RingPulls *pulls, float lively_share);

/* Gives the layer fewer keys, if its edges are too faint or too slow to need them all. */
bool rekey(const Easel *easel, const RingPulls *pulls);

#endif
