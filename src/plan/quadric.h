/* Symmetric 2×2 matrices, which say how stiffly a point is held in each direction. */
#ifndef SVGOPT_PLAN_QUADRIC_H
#define SVGOPT_PLAN_QUADRIC_H

#include "base/lanes.h"

#include <cglm/struct.h>

/* The lanes are xx, xy, yy and nothing. */
typedef Float4 Quadric;

/* Stiff across a line with this normal. */
static inline Quadric quadric_across(vec2s normal)
{
    return (Quadric){normal.x * normal.x, normal.x * normal.y, normal.y * normal.y};
}

static inline Quadric quadric_all_round(float stiffness)
{
    return (Quadric){stiffness, 0, stiffness};
}

static inline vec2s quadric_apply(Quadric q, vec2s v)
{
    return (vec2s){{q[0] * v.x + q[1] * v.y, q[1] * v.x + q[2] * v.y}};
}

/* The move that a pull causes. `q` must be stiff in every direction. */
static inline vec2s quadric_solve(Quadric q, vec2s pull)
{
    const float scale = 1 / (q[0] * q[2] - q[1] * q[1]);
    return (vec2s){
        {(q[2] * pull.x - q[1] * pull.y) * scale, (q[0] * pull.y - q[1] * pull.x) * scale}};
}

/* The unit normal that points out of a ring from its edge, or zero if that has no length. */
static inline vec2s outward_normal(vec2s from, vec2s to)
{
    const vec2s way = glms_vec2_normalize(glms_vec2_sub(to, from));
    return (vec2s){{-way.y, way.x}};
}

#endif
