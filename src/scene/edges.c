#include "scene/edges.h"

#include <stdlib.h>

constexpr float FLAT_COSINE = 0.999999f;

/* One side of one triangle. */
typedef struct {
    vec3s end[2]; /* the lesser first */
    uint32_t triangle, corner;
} Side;

static int compare_points(const vec3s *a, const vec3s *b)
{
    for (int k = 0; k < 3; k++)
        if (a->raw[k] != b->raw[k])
            return a->raw[k] < b->raw[k] ? -1 : 1;
    return 0;
}

static int compare_ends(const Side *a, const Side *b)
{
    const int order = compare_points(&a->end[0], &b->end[0]);
    return order ? order : compare_points(&a->end[1], &b->end[1]);
}

static int compare_sides(const void *left, const void *right)
{
    const Side *a = left, *b = right;
    const int order = compare_ends(a, b);
    return order ? order : (a->triangle > b->triangle) - (a->triangle < b->triangle);
}

static uint32_t vertex_of(const Mesh *mesh, const Side *side, uint32_t step)
{
    return mesh->triangles[side->triangle].vertex[(side->corner + step) % 3];
}

/* Perpendicular to the side's triangle, and turned by the side's direction rather than by winding.
 * Zero if the triangle has no area. */
static vec3s normal_of(const Mesh *mesh, const Side *side)
{
    const vec3s wing = mesh->positions[vertex_of(mesh, side, 2)];
    return glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(side->end[1], side->end[0]),
                                               glms_vec3_sub(wing, side->end[0])));
}

static Side *sorted_sides(Arena *arena, const Mesh *mesh, size_t *count)
{
    Side *sides = ARENA_NEW(arena, Side, 3 * mesh->triangle_count);
    *count = 0;
    for (uint32_t i = 0; i < 3 * mesh->triangle_count; i++) {
        Side side = {.triangle = i / 3, .corner = i % 3};
        const vec3s *from = &mesh->positions[vertex_of(mesh, &side, 0)];
        const vec3s *to = &mesh->positions[vertex_of(mesh, &side, 1)];
        const bool forwards = compare_points(from, to) < 0;
        side.end[0] = forwards ? *from : *to;
        side.end[1] = forwards ? *to : *from;
        if (glms_vec3_norm2(normal_of(mesh, &side)) > 0)
            sides[(*count)++] = side;
    }
    qsort(sides, *count, sizeof *sides, compare_sides);
    return sides;
}

static bool is_diagonal(const Model *model, const Side *side)
{
    return model->diagonals && model->diagonals[side->triangle] >> side->corner & 1;
}

/* Of the sides that coincide, the one whose triangle leaves the first's by the widest angle, and
 * the cosine of the bend between them. Repeated triangles do not count, so it may be the first. */
static const Side *find_partner(const Mesh *mesh, const Side *sides, size_t count, float *cosine)
{
    const vec3s normal = normal_of(mesh, sides);
    const Side *partner = sides;
    *cosine = -FLAT_COSINE;
    for (size_t i = 1; i < count; i++) {
        const float bend = -glms_vec3_dot(normal, normal_of(mesh, &sides[i]));
        if (bend > *cosine) {
            *cosine = bend;
            partner = &sides[i];
        }
    }
    return partner;
}

Edges edges_find(Arena *arena, const Model *model, const SvgoptStrokeOptions *options)
{
    Arena *scratch = arena_create(arena);
    const Mesh *mesh = &model->mesh;
    size_t count;
    const Side *sides = sorted_sides(scratch, mesh, &count);
    const float crease_cosine = (float)cos(radians(options->crease));
    Edges edges = {};
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && !compare_ends(&sides[first], &sides[end]))
            end++;
        float cosine;
        const Side *a = &sides[first], *b = find_partner(mesh, a, end - first, &cosine);
        const bool inner = is_diagonal(model, a) && is_diagonal(model, b);
        const bool wanted = options->edges == SVGOPT_EDGES_ALL ||
                            (options->edges == SVGOPT_EDGES_CREASES && cosine < crease_cosine);
        const bool always = !inner && (wanted || a == b);
        if (always || (a != b && cosine < FLAT_COSINE))
            ARRAY_PUSH(arena, &edges,
                       (Edge){{vertex_of(mesh, a, 0), vertex_of(mesh, a, 1)},
                              {a->triangle, b->triangle},
                              {vertex_of(mesh, a, 2), vertex_of(mesh, b, 2)},
                              !always});
    }
    arena_destroy(scratch);
    return edges;
}
