#include "scene/model.h"

enum {
    /* A motion is centred on so many poses. Framing looks at every frame. */
    FITTED_POSES = 48,
};

void bounds_add(Bounds *bounds, const double point[3])
{
    for (int axis = 0; axis < 3; axis++) {
        if (point[axis] < bounds->low[axis])
            bounds->low[axis] = point[axis];
        if (point[axis] > bounds->high[axis])
            bounds->high[axis] = point[axis];
    }
}

Units units_fitting(const Bounds *bounds)
{
    Units units = {};
    for (int axis = 0; axis < 3; axis++) {
        /* Halved first, so that nothing overflows. */
        units.origin[axis] = bounds->low[axis] / 2 + bounds->high[axis] / 2;
        units.unit = fmax(units.unit, bounds->high[axis] / 2 - bounds->low[axis] / 2);
    }
    return units;
}

vec3s units_to_mesh(const Units *units, const double point[3])
{
    vec3s position;
    for (int axis = 0; axis < 3; axis++)
        position.raw[axis] = (float)((point[axis] - units->origin[axis]) / units->unit);
    return position;
}

void units_to_source(const Units *units, vec3s position, double point[3])
{
    for (int axis = 0; axis < 3; axis++)
        point[axis] = units->origin[axis] + position.raw[axis] * units->unit;
}

void turn_upright(SvgoptUp up, double point[3])
{
    const double x = point[0], y = point[1], z = point[2];
    const double sign = up >= SVGOPT_UP_MINUS_X ? -1 : 1;
    if (up == SVGOPT_UP_X || up == SVGOPT_UP_MINUS_X) {
        point[0] = -sign * y;
        point[1] = sign * x;
    } else if (up == SVGOPT_UP_Z || up == SVGOPT_UP_MINUS_Z) {
        point[1] = sign * z;
        point[2] = -sign * y;
    } else {
        point[0] = sign * x;
        point[1] = sign * y;
    }
}

Pose model_create_pose(Arena *arena, const Model *model)
{
    return (Pose){.positions = ARENA_COPY(arena, model->mesh.positions, model->mesh.vertex_count),
                  .lift = ARENA_NEW(arena, float, model->mesh.triangle_count)};
}

static bool add_pose(Bounds *bounds, const Model *model, const Pose *pose)
{
    for (size_t i = 0; i < model->mesh.vertex_count; i++) {
        double point[3];
        units_to_source(&model->units, pose->positions[i], point);
        if (!isfinite(point[0] + point[1] + point[2]))
            return false;
        bounds_add(bounds, point);
    }
    return true;
}

Bounds model_bounds(const Model *model)
{
    Bounds bounds = BOUNDS_EMPTY;
    add_pose(&bounds, model, &(Pose){.positions = model->mesh.positions});
    return bounds;
}

const char *model_fit_to_motion(Arena *arena, Model *model)
{
    Arena *scratch = arena_create(arena);
    Pose pose = model_create_pose(scratch, model);
    Bounds bounds = BOUNDS_EMPTY;
    const int steps = model->duration > 0 ? FITTED_POSES : 0;
    for (int i = 0; i <= steps; i++) {
        model->move(model, model->duration * i / FITTED_POSES, &pose);
        if (!add_pose(&bounds, model, &pose))
            return MODEL_IS_NOT_FINITE;
    }
    model->units = units_fitting(&bounds);
    if (!(model->units.unit > 0))
        return MODEL_HAS_NO_SIZE;
    model->move(model, 0, &(Pose){.positions = model->mesh.positions, .lift = pose.lift});
    arena_destroy(scratch);
    return nullptr;
}
