#include "base/number.h"
#include "prepare/boxtree.h"
#include "prepare/cuts.h"

/* In pixels: a shallower crossing does not show, and one that drifts further has no fixed line. */
constexpr float LEAST_DEPTH = 0.15f;
constexpr float MOST_DRIFT = 1.5f;

enum {
    MOST_NEIGHBOURS = 2000, /* keeps a heap of long triangles from taking quadratic time */
};

typedef struct {
    vec3s vertex[3];
} Shape;

static Shape shape_of(const Cutting *cutting, int pose, uint32_t triangle)
{
    const uint32_t *vertex = cutting->draft->mesh.triangles[triangle].vertex;
    const vec3s *positions = cutting->survey->poses[pose];
    return (Shape){{positions[vertex[0]], positions[vertex[1]], positions[vertex[2]]}};
}

static vec3s normal_of(const Shape *shape)
{
    return glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(shape->vertex[1], shape->vertex[0]),
                                               glms_vec3_sub(shape->vertex[2], shape->vertex[0])));
}

static vec3s along(const Shape *shape, vec3s origin, vec3s direction)
{
    vec3s values;
    for (int i = 0; i < 3; i++)
        values.raw[i] = glms_vec3_dot(glms_vec3_sub(shape->vertex[i], origin), direction);
    return values;
}

static vec3s heights_over(const Shape *shape, const Shape *plane)
{
    return along(shape, plane->vertex[0], normal_of(plane));
}

static bool straddles(vec3s heights, float margin)
{
    return glms_vec3_min(heights) < -margin && glms_vec3_max(heights) > margin;
}

/* The range of `position` along the line where `heights` is zero. */
static vec2s chord(const Piece *piece, vec3s heights, vec3s position)
{
    vec2s range = {{INFINITY, -INFINITY}};
    for (int i = 0; i < piece->count; i++) {
        const vec2s here = piece->corner[i], next = piece->corner[(i + 1) % piece->count];
        const float from = piece_value(heights, here), to = piece_value(heights, next);
        if ((from < 0) != (to < 0)) {
            const float at = piece_value(position, glms_vec2_lerp(here, next, from / (from - to)));
            range = (vec2s){{min_float(range.x, at), max_float(range.y, at)}};
        }
    }
    return range;
}

static bool stays_put(const Cutting *cutting, uint32_t triangle, uint32_t knife, vec3s heights)
{
    const Survey *survey = cutting->survey;
    for (int pose = 1; pose < SURVEY_POSES; pose++) {
        if (survey->poses[pose] == survey->poses[0])
            continue;
        const Shape shape = shape_of(cutting, pose, triangle),
                    plane = shape_of(cutting, pose, knife);
        if (glms_vec3_distance(heights_over(&shape, &plane), heights) * survey->pixels_per_unit >
            MOST_DRIFT)
            return false;
    }
    return true;
}

/* The triangle's pieces are its own number, and all from `added` on. */
static void cut_by(Cutting *cutting, uint32_t triangle, size_t added, uint32_t knife)
{

    const float margin = LEAST_DEPTH / cutting->survey->pixels_per_unit;
    const Shape shape = shape_of(cutting, 0, triangle), blade = shape_of(cutting, 0, knife);
    const vec3s heights = heights_over(&shape, &blade);
    if (!straddles(heights, margin))
        return;
    const vec3s blade_heights = heights_over(&blade, &shape);
    if (!straddles(blade_heights, margin) || !stays_put(cutting, triangle, knife, heights))
        return;

    const vec3s line = glms_vec3_normalize(glms_vec3_cross(normal_of(&shape), normal_of(&blade)));
    const vec3s position = along(&shape, GLMS_VEC3_ZERO, line);
    const Piece whole = piece_whole(knife);
    const vec2s reach = chord(&whole, blade_heights, along(&blade, GLMS_VEC3_ZERO, line));
    for (size_t i = triangle, end = cutting->pieces.count; i < end; i = i < added ? added : i + 1) {
        const vec2s span = chord(&cutting->pieces.items[i], heights, position);
        if (min_float(span.y, reach.y) - max_float(span.x, reach.x) > margin)
            piece_cut(cutting, i, heights, margin / 4);
    }
}

void cut_crossings(Cutting *cutting)
{
    Arena *scratch = arena_create(cutting->arena);
    const size_t count = cutting->pieces.count;
    Box *boxes = ARENA_NEW(scratch, Box, count);
    for (uint32_t i = 0; i < count; i++) {
        const Shape shape = shape_of(cutting, 0, i);
        const bool lifted = cutting->survey->lifted[cutting->draft->origin[i]];
        boxes[i] = box_around(shape.vertex, lifted ? 0 : 3, 0);
    }
    const BoxTree tree = boxtree_build(scratch, boxes, count);
    Indices near = {};
    for (uint32_t i = 0; i < count && cutting->pieces.count < cutting->most; i++) {
        boxtree_find(scratch, &tree, boxes[i], &near);
        const size_t added = cutting->pieces.count;
        for (size_t j = 0; j < near.count && j < MOST_NEIGHBOURS; j++)
            cut_by(cutting, i, added, near.items[j]);
    }
    arena_destroy(scratch);
}
