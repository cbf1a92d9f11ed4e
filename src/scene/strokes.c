#include "scene/strokes.h"

#include "base/number.h"
#include "scene/builder.h"
#include "scene/paint.h"

#include <string.h>

/* How far a strip is lifted, in half-widths. A line may lie on a face of any slope. An outline gets
 * what its own two faces call for, within these bounds, so that hidden ones stay hidden. */
constexpr float LINE_LIFT = 4.0f;
constexpr float LEAST_LIFT = 1.5f;
constexpr float MOST_LIFT = 12.0f;

/* A copy of `count` items with zeroed room for `total`. */
static void *extended(Arena *arena, const void *items, size_t count, size_t total, size_t size)
{
    void *copy = arena_alloc(arena, total, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

static void make_room(Arena *arena, Mesh *mesh, size_t strips)
{
    const size_t old = mesh->triangle_count, total = old + 2 * strips;
    mesh->positions = extended(arena, mesh->positions, mesh->vertex_count,
                               mesh->vertex_count + 4 * strips, sizeof(vec3s));
    mesh->triangles = extended(arena, mesh->triangles, old, total, sizeof(Triangle));
    if (mesh->uv)
        mesh->uv = extended(arena, mesh->uv, 3 * old, 3 * total, sizeof(vec2s));
    if (mesh->tints) {
        mesh->tints = extended(arena, mesh->tints, 3 * old, 3 * total, sizeof(Rgba));
        for (size_t i = 3 * old; i < 3 * total; i++)
            mesh->tints[i] = UNTINTED;
    }
}

/* Adds a plain, unlit twin of each material, for lines, and then the outline's. */
static void add_materials(Arena *arena, Mesh *mesh, vec4s outline)
{
    const size_t count = mesh->material_count;
    mesh->material_count = 2 * count + 1;
    mesh->materials =
        extended(arena, mesh->materials, count, mesh->material_count, sizeof(Material));
    for (size_t i = 0; i <= count; i++)
        mesh->materials[count + i] =
            (Material){.colour = i < count ? mesh->materials[i].colour : outline, .unlit = true};
}

static void add_strip(Mesh *mesh, size_t material)
{
    const uint32_t first = (uint32_t)mesh->vertex_count;
    for (uint32_t k = 1; k <= 2; k++)
        mesh->triangles[mesh->triangle_count++] =
            (Triangle){{first, first + k, first + k + 1}, (uint32_t)material};
    mesh->vertex_count += 4;
}

bool strokes_create(Job *job, const Model *model, const SvgoptSceneOptions *options,
                    Strokes *strokes, Mesh *mesh)
{
    *mesh = model->mesh;
    *strokes = (Strokes){model, .half_width = (float)(options->stroke.width / 2 / options->height)};
    vec4s colour = PAINT_WHITE;
    if (options->stroke.colour) {
        if (!paint_parse(job, "stroke", options->stroke.colour, &colour))
            return false;
        strokes->edges = edges_find(job->arena, model, &options->stroke);
    }
    const size_t count = model->line_count + strokes->edges.count;
    if (!count)
        return true;
    if (mesh->triangle_count + 2 * count > MODEL_MAX_TRIANGLES)
        return job_fail(job, SVGOPT_BAD_INPUT,
                        "with its outlines, the model is over the limit of 10,000,000 triangles");
    make_room(job->arena, mesh, count);
    add_materials(job->arena, mesh, colour);
    for (size_t i = 0; i < model->line_count; i++)
        add_strip(mesh, model->mesh.material_count + model->lines[i].material);
    for (size_t i = 0; i < strokes->edges.count; i++)
        add_strip(mesh, mesh->material_count - 1);
    return true;
}

/* A strip's directions, all of unit length. */
typedef struct {
    vec3s along, across, normal;
    vec3s view;       /* towards the viewer */
    float half_width; /* the larger of its ends' */
} Strip;

static Strip place_strip(const Strokes *strokes, Pose *pose, size_t index, const uint32_t vertex[2])
{
    const vec3s ends[2] = {pose->positions[vertex[0]], pose->positions[vertex[1]]};
    Strip strip = {.along = glms_vec3_normalize(glms_vec3_sub(ends[1], ends[0])),
                   .view =
                       camera_direction_from(&pose->camera, glms_vec3_center(ends[0], ends[1]))};
    strip.across = glms_vec3_normalize(glms_vec3_cross(strip.along, strip.view));
    strip.normal = glms_vec3_cross(strip.across, strip.along);

    vec3s *corners = &pose->positions[strokes->model->mesh.vertex_count + 4 * index];
    for (int k = 0; k < 2; k++) {
        const float half = strokes->half_width * camera_view_height(&pose->camera, ends[k]);
        /* Each end juts a little, to fill the corner where strips meet. */
        const vec3s tip = glms_vec3_add(ends[k], glms_vec3_scale(strip.along, k ? half : -half));
        corners[k] = glms_vec3_add(tip, glms_vec3_scale(strip.across, half));
        corners[3 - k] = glms_vec3_sub(tip, glms_vec3_scale(strip.across, half));
        strip.half_width = max_float(strip.half_width, half);
    }
    return strip;
}

static float lift_edge(const Pose *pose, const Edge *edge, const Strip *strip)
{
    if (pose->lift[edge->triangle[0]] == LIFT_HIDDEN &&
        pose->lift[edge->triangle[1]] == LIFT_HIDDEN)
        return LIFT_HIDDEN;
    float side[2], slope = 0;
    for (int k = 0; k < 2; k++) {
        const vec3s wing =
            glms_vec3_sub(pose->positions[edge->wing[k]], pose->positions[edge->vertex[0]]);
        side[k] = glms_vec3_dot(wing, strip->across);
        const float run = fabsf(side[k]) * glms_vec3_dot(strip->normal, strip->view);
        slope = max_float(slope, glms_vec3_dot(wing, strip->normal) / max_float(run, FLT_MIN));
    }
    /* At a silhouette, both faces lie to one side. */
    if (edge->only_as_silhouette && (side[0] < 0) != (side[1] < 0))
        return LIFT_HIDDEN;
    return strip->half_width * min_float(LEAST_LIFT + slope, MOST_LIFT);
}

void strokes_pose(const Strokes *strokes, Pose *pose)
{
    const Model *model = strokes->model;
    for (size_t i = 0; i < model->line_count + strokes->edges.count; i++) {
        const Edge *edge =
            i < model->line_count ? nullptr : &strokes->edges.items[i - model->line_count];
        const Strip strip =
            place_strip(strokes, pose, i, edge ? edge->vertex : model->lines[i].vertex);
        float *lift = &pose->lift[model->mesh.triangle_count + 2 * i];
        lift[0] = lift[1] = edge ? lift_edge(pose, edge, &strip) : LINE_LIFT * strip.half_width;
    }
}
