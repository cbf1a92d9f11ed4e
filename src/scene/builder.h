/* Gathers a model's points, faces and lines in the source's own units. */
#ifndef SVGOPT_SCENE_BUILDER_H
#define SVGOPT_SCENE_BUILDER_H

#include "scene/model.h"
#include "scene/polygon.h"

constexpr Rgba UNTINTED = {255, 255, 255, 255};

typedef struct {
    uint32_t vertex;
    vec2s uv;
    Rgba tint;
} Corner;

typedef struct {
    Arena *arena;   /* for what the model keeps */
    Arena *scratch; /* ends with builder_finish() */
    ARRAY(Point) points;
    ARRAY(Triangle) triangles;
    ARRAY(uint8_t) diagonals;
    ARRAY(Line) lines;
    ARRAY(Material) materials;
    ARRAY(vec2s) uv;   /* empty until some corner needs it */
    ARRAY(Rgba) tints; /* likewise */
    Polygon polygon;
} Builder;

Builder builder_create(Arena *arena);

/* These two return the index of what they add. */
uint32_t builder_add_point(Builder *builder, double x, double y, double z);
uint32_t builder_add_material(Builder *builder, Material material);

/* Two corners make a line, and one makes nothing. Returns nullptr, or the limit that is exceeded.
 */
const char *builder_add_face(Builder *builder, const Corner *corners, size_t count,
                             uint32_t material);
/* For sources that know their faces to be convex, and few. */
void builder_add_fan(Builder *builder, const Corner *corners, uint32_t count, uint32_t material);

/* Removes the points that no face or line uses, which renumbers the rest. */
void builder_drop_unused_points(Builder *builder);

/* Centres and scales the points, keeping their order. Returns nullptr, or why there is no model. */
const char *builder_finish(Builder *builder, SvgoptUp up, Model *model);

#endif
