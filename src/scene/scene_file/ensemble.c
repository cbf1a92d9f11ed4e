#include "scene/scene_file/ensemble.h"

#include "scene/builder.h"
#include "scene/easing.h"

constexpr double MIN_CAMERA_DISTANCE = 1e-4;

/* With no keys, `value` stays as it is. */
static void sample(const Keys *keys, double seconds, double value[3])
{
    if (!keys->count)
        return;
    const Key *key = keys->items, *last = key + keys->count - 1;
    while (key < last && key[1].time <= seconds)
        key++;
    const bool between = key < last && !key->holds && seconds > key->time;
    const double share =
        between ? ease(key->easing, (seconds - key->time) / (key[1].time - key->time)) : 0;
    for (int k = 0; k < 3; k++)
        value[k] = key->value[k] + (key[between].value[k] - key->value[k]) * share;
}

/* From a part's mesh to the whole's. The offset is worked out in double precision. */
static mat4s placement(const Part *part, const Units *units, double seconds)
{
    double position[3] = {}, rotation[3] = {}, scale[3] = {1, 1, 1};
    sample(&part->keys[PART_POSITION], seconds, position);
    sample(&part->keys[PART_ROTATION], seconds, rotation);
    sample(&part->keys[PART_SCALE], seconds, scale);
    vec3s angles;
    for (int k = 0; k < 3; k++)
        angles.raw[k] = (float)radians(fmod(rotation[k], 360));
    mat4s matrix = glms_euler_yxz(angles);
    const Units *own = &part->model->units;
    for (int axis = 0; axis < 3; axis++) {
        for (int k = 0; k < 3; k++)
            position[k] += matrix.raw[axis][k] * scale[axis] * own->origin[axis];
        matrix.col[axis] =
            glms_vec4_scale(matrix.col[axis], (float)(scale[axis] * own->unit / units->unit));
    }
    matrix.col[3] = glms_vec4(units_to_mesh(units, position), 1);
    return matrix;
}

/* A clip repeats, and reaches its end rather than its start at the end of a lap. */
static double clip_seconds(const Model *model, double seconds)
{
    return seconds - model->duration * fmax(0, ceil(seconds / model->duration - 1e-6) - 1);
}

static void move_parts(const Model *model, double seconds, Pose *pose)
{
    const Ensemble *ensemble = model->source;
    Pose own = *pose;
    for (size_t i = 0; i < ensemble->parts.count; i++) {
        const Part *part = &ensemble->parts.items[i];
        const Mesh *mesh = &part->model->mesh;
        if (part->model->move)
            part->model->move(part->model, clip_seconds(part->model, seconds), &own);
        const vec3s *from = part->model->move ? own.positions : mesh->positions;
        const mat4s matrix = placement(part, &model->units, seconds);
        for (size_t k = 0; k < mesh->vertex_count; k++)
            own.positions[k] = glms_mat4_mulv3(matrix, from[k], 1);
        own.positions += mesh->vertex_count;
        own.lift += mesh->triangle_count;
    }
}

static void aim_camera(const Model *model, double seconds, Viewpoint *viewpoint)
{
    const Ensemble *ensemble = model->source;
    double eye[3] = {}, target[3] = {}, fov[3] = {viewpoint->fov};
    sample(&ensemble->camera[CAMERA_POSITION], seconds, eye);
    sample(&ensemble->camera[CAMERA_TARGET], seconds, target);
    sample(&ensemble->camera[CAMERA_FOV], seconds, fov);
    const double x = eye[0] - target[0], y = eye[1] - target[1], z = eye[2] - target[2];
    viewpoint->target = units_to_mesh(&model->units, target);
    viewpoint->azimuth = atan2(x, z) / radians(1);
    viewpoint->elevation = atan2(y, hypot(x, z)) / radians(1);
    viewpoint->distance = fmax(hypot(hypot(x, z), y) / model->units.unit, MIN_CAMERA_DISTANCE);
    viewpoint->fov = fov[0];
}

static const char *add_part(Builder *builder, const Model *part)
{
    const Mesh *mesh = &part->mesh;
    const uint32_t first_vertex = (uint32_t)builder->points.count;
    const uint32_t first_material = (uint32_t)builder->materials.count;
    for (const vec3s *p = mesh->positions; p < mesh->positions + mesh->vertex_count; p++)
        builder_add_point(builder, p->x, p->y, p->z);
    for (size_t i = 0; i < mesh->material_count; i++)
        builder_add_material(builder, mesh->materials[i]);
    const char *problem = nullptr;
    Corner corners[3];
    for (size_t i = 0; i < mesh->triangle_count && !problem; i++) {
        for (size_t k = 0; k < 3; k++)
            corners[k] = (Corner){first_vertex + mesh->triangles[i].vertex[k],
                                  mesh->uv ? mesh->uv[3 * i + k] : glms_vec2_zero(),
                                  mesh->tints ? mesh->tints[3 * i + k] : UNTINTED};
        problem =
            builder_add_face(builder, corners, 3, first_material + mesh->triangles[i].material);
        if (!problem)
            builder->diagonals.items[builder->diagonals.count - 1] = part->diagonals[i];
    }
    for (size_t i = 0; i < part->line_count && !problem; i++) {
        for (size_t k = 0; k < 2; k++)
            corners[k].vertex = first_vertex + part->lines[i].vertex[k];
        problem = builder_add_face(builder, corners, 2, first_material + part->lines[i].material);
    }
    return problem;
}

static double last_time(const Keys keys[KEYED_PROPERTIES])
{
    double last = 0;
    for (int i = 0; i < KEYED_PROPERTIES; i++)
        if (keys[i].count)
            last = fmax(last, keys[i].items[keys[i].count - 1].time);
    return last;
}

/* 0 if nothing moves. */
static double natural_duration(const Ensemble *ensemble)
{
    double keyed = last_time(ensemble->camera), clips = 0;
    for (size_t i = 0; i < ensemble->parts.count; i++) {
        keyed = fmax(keyed, last_time(ensemble->parts.items[i].keys));
        clips = fmax(clips, ensemble->parts.items[i].model->duration);
    }
    return keyed > 0 ? keyed : clips;
}

const char *ensemble_build(Arena *arena, const Ensemble *ensemble, Model *model)
{
    Builder builder = builder_create(arena);
    const char *problem = nullptr;
    for (size_t i = 0; i < ensemble->parts.count && !problem; i++)
        problem = add_part(&builder, ensemble->parts.items[i].model);
    if (!problem)
        problem = builder_finish(&builder, SVGOPT_UP_DEFAULT, model);
    if (problem)
        return problem;
    const double natural = natural_duration(ensemble);
    model->units = ensemble->parts.items[0].model->units;
    model->source = ensemble;
    model->move = move_parts;
    model->duration = natural > 0 && ensemble->duration > 0 ? ensemble->duration : natural;
    problem = model_fit_to_motion(arena, model);
    model->move = natural > 0 ? move_parts : nullptr;
    model->aim = ensemble->camera[CAMERA_POSITION].count ? aim_camera : nullptr;
    return problem;
}
