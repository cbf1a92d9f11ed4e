#include "scene/load.h"

#include "scene/reading.h"
#include "scene/settings.h"
#include "scene/stage.h"

typedef struct {
    Reading reading;
    Model model;
} Loaded;

static const Loaded *load(Job *job, const SvgoptInput *input, Scene *scene)
{
    Loaded *loaded = ARENA_NEW(job->arena, Loaded, 1);
    Reading *reading = &loaded->reading;
    *reading = (Reading){.job = job,
                         .path = input->path ? input->path : FILE_UNNAMED,
                         .file = {input->data, input->size},
                         .options = job->options->scene};
    const bool done = settings_check(job, &reading->options) &&
                      reading_run(reading, &loaded->model) &&
                      stage_model(job, &loaded->model, &reading->options, scene);
    return done ? loaded : nullptr;
}

bool scene_load(Job *job, const SvgoptInput *input, Scene *scene)
{
    return load(job, input, scene) != nullptr;
}

static size_t count_textures(const Mesh *mesh)
{
    size_t count = 0;
    for (size_t i = 0; i < mesh->material_count; i++) {
        size_t first = 0;
        while (mesh->materials[first].texture != mesh->materials[i].texture)
            first++;
        count += mesh->materials[i].texture && first == i;
    }
    return count;
}

bool scene_describe(Job *job, const SvgoptInput *input, SvgoptModelInfo *info)
{
    Scene scene;
    const Loaded *loaded = load(job, input, &scene);
    if (!loaded)
        return false;
    const Model *model = &loaded->model;
    *info = (SvgoptModelInfo){
        .format = loaded->reading.format->name,
        .vertices = model->mesh.vertex_count,
        .triangles = model->mesh.triangle_count,
        .lines = model->line_count,
        .materials = model->mesh.material_count,
        .textures = count_textures(&model->mesh),
        .duration = scene.duration,
        .clips = model->clips,
        .clip_count = model->clip_count,
    };
    const Bounds bounds = model_bounds(model);
    for (int axis = 0; axis < 3; axis++)
        info->size[axis] = bounds.high[axis] - bounds.low[axis];
    return true;
}
