/* Cuts polygons into triangles. */
#ifndef SVGOPT_SCENE_POLYGON_H
#define SVGOPT_SCENE_POLYGON_H

#include "base/array.h"

#include <stdint.h>

enum {
    POLYGON_MAX_CONCAVE_CORNERS = 10000,
};

typedef struct {
    double at[3];
} Point;

typedef struct {
    uint32_t corner[3]; /* places in the polygon */
} Ear;

typedef struct PolygonCorner PolygonCorner;

/* Start one as `Polygon polygon = {.arena = arena}`, and reuse it for every face. */
typedef struct {
    Arena *arena;
    ARRAY(Point) points; /* in */
    ARRAY(Ear) ears;     /* out: two fewer than the points */
    ARRAY(PolygonCorner) ring;
} Polygon;

/* A convex polygon becomes a fan from its first corner. Fails only for a concave one with too many
 * corners. There must be three points or more. */
bool polygon_triangulate(Polygon *polygon);

#endif
