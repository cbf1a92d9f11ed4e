/* Bounding boxes on the screen. */
#ifndef SVGOPT_PLAN_BOUNDS_H
#define SVGOPT_PLAN_BOUNDS_H

#include "base/lanes.h"
#include "plan/plan.h"

#include <cglm/struct.h>

/* The lanes are the greatest x, y, -x and -y. */
typedef Float4 Bounds;

#define BOUNDS_EMPTY lanes_all(-INFINITY)

static inline Bounds bounds_at(vec2s point)
{
    return (Bounds){point.x, point.y, -point.x, -point.y};
}

static inline Bounds bounds_join(Bounds a, Bounds b)
{
    return lanes_max(a, b);
}

/* In units, at one of the rings' keys. */
static inline Bounds bounds_of_rings(const Ring *rings, int count, Keys keys, int key)
{
    Bounds bounds = BOUNDS_EMPTY;
    for (const Ring *ring = rings; ring < rings + count; ring++)
        for (int vertex = 0; vertex < ring->count; vertex++)
            bounds = bounds_join(
                bounds, bounds_at(track_at(ring_track(ring, keys, vertex), (Between){key, 0})));
    return bounds;
}

static inline bool bounds_meet(Bounds a, Bounds b)
{
    return a[0] + b[2] >= 0 && a[1] + b[3] >= 0 && a[2] + b[0] >= 0 && a[3] + b[1] >= 0;
}

static inline float bounds_area(Bounds bounds)
{
    return (bounds[0] + bounds[2]) * (bounds[1] + bounds[3]);
}

#endif
