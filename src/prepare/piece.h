/* Convex pieces of a draft's triangles, and cutting them along straight lines. */
#ifndef SVGOPT_PREPARE_PIECE_H
#define SVGOPT_PREPARE_PIECE_H

#include "film/model.h"
#include "prepare/simplify.h"

enum {
    PIECE_MAX_CORNERS = 12,
};

typedef struct {
    Float4 colour; /* as a Face's */
    uint32_t triangle, family;
    int count;
    vec2s corner[PIECE_MAX_CORNERS]; /* weights of the triangle's second and third vertices */
} Piece;

/* A mesh being cut up. */
typedef struct {
    Arena *arena;
    const Survey *survey;
    const Draft *draft;
    ARRAY(Piece) pieces;
    size_t most; /* no cut is made once there are this many */
} Cutting;

static inline Piece piece_whole(uint32_t triangle)
{
    return (Piece){.triangle = triangle,
                   .family = triangle,
                   .count = 3,
                   .corner = {{{0, 0}}, {{1, 0}}, {{0, 1}}}};
}

/* A quantity that is linear over a triangle is given by its values at the three vertices. */
static inline float piece_value(vec3s values, vec2s weights)
{
    return values.x + (values.y - values.x) * weights.x + (values.z - values.x) * weights.y;
}

/* The least and the greatest value in the piece. */
vec2s piece_range(const Piece *piece, vec3s values);

/* Cuts a piece where `values` is zero, if it reaches past `margin` on both sides. The negative part
 * stays, and the positive part is added at the end. */
bool piece_cut(Cutting *cutting, size_t index, vec3s values, float margin);

/* As a share of its triangle. */
float piece_area(const Piece *piece);

Anchor piece_anchor(const Cutting *cutting, const Piece *piece, int corner);

#endif
