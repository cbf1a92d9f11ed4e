#include "api/source.h"

#include "api/call.h"
#include "film/reference.h"
#include "scene/load.h"

static bool open_scene(Job *job, const SvgoptInput *input, Source *source)
{
    Scene *scene = ARENA_NEW(job->arena, Scene, 1);
    if (!scene_load(job, input, scene))
        return false;
    *source = (Source){
        .reference = reference_footage(job, scene),
        .film = {scene->width, scene->height, scene_frame_count(scene), scene->fps},
        .background = scene->background,
        .caption_height = scene->caption_height,
    };
    return true;
}

bool source_open(Job *job, const SvgoptInput *input, Source *source)
{
    SvgoptInput loaded;
    return job_progress(job, "reading", 0) && call_read_input(job, input, &loaded) &&
           open_scene(job, &loaded, source);
}
