/* The tuck pass: an edge that a later layer abuts moves out beneath it. Otherwise each would leave
 * half of the pixels on the edge to the other, and the page would show through as a hairline. */
#ifndef SVGOPT_PLAN_TUCK_H
#define SVGOPT_PLAN_TUCK_H

#include "plan/outline.h"
#include "plan/overlap.h"

/* A region at one of its keys. */
typedef struct {
    const Cast *cast;
    const Owners *owners; /* of regions in drawing order */
    uint32_t region;
    int segments[2]; /* before and after the key */
    int frame;       /* the nearest */
} Tucking;

/* `points` holds the circuit's turns, in pixels. */
void tuck(Arena *arena, const Tucking *tucking, const Circuit *circuit, vec2s *points);

#endif
