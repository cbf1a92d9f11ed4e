#include "scene/load.h"

#include "scene/obj/obj.h"
#include "scene/settings.h"
#include "scene/stage.h"

bool scene_load(Job *job, const SvgoptInput *input, Scene *scene)
{
    const SvgoptSceneOptions *options = &job->options->scene;
    Model *model = ARENA_NEW(job->arena, Model, 1);
    Assets assets;
    return settings_check(job, options) && assets_create(job, input->path, &assets) &&
           obj_read(&assets, (Bytes){input->data, input->size}, options, model) &&
           stage_model(job, model, options, scene);
}
