#include "api/source.h"

#include "api/call.h"
#include "film/reference.h"
#include "rewrite/rewrite.h"
#include "scene/load.h"
#include "scene/paint.h"
#include "svg/player.h"

#include <math.h>

enum {
    LEAST_FPS = 24,
    MAX_SVG_SIDE = 8192,
    MAX_SVG_FRAMES = 1000000,
};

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

static int side_of(int given, double own)
{
    return (int)fmin(fmax(given > 0 ? given : round(own), 1), MAX_SVG_SIDE);
}

/* At its own size, length and rate, unless the options give others. */
static bool open_svg(Job *job, const SvgoptInput *input, Source *source)
{
    *source = (Source){.is_svg = true};
    if (!player_open(job, job->arena, input->path, (Bytes){input->data, input->size},
                     &source->reference))
        return false;
    const SvgoptSceneOptions *options = &job->options->scene;
    const Extent own = player_extent(&source->reference);
    const double fps = options->fps > 0 ? options->fps : fmax(own.fps, LEAST_FPS);
    const double frames = round(fps * (options->duration > 0 ? options->duration : own.seconds));
    source->film =
        (SvgoptFilm){side_of(options->width, own.width), side_of(options->height, own.height),
                     (int)fmin(fmax(frames, 1), MAX_SVG_FRAMES), fps};
    return paint_parse_background(job, options->background, &source->background);
}

bool source_open(Job *job, const SvgoptInput *input, Source *source)
{
    SvgoptInput loaded;
    if (!job_progress(job, "reading", 0) || !call_read_input(job, input, &loaded))
        return false;
    const bool is_svg = rewrite_recognises(job->arena, (Bytes){loaded.data, loaded.size});
    return is_svg ? open_svg(job, &loaded, source) : open_scene(job, &loaded, source);
}
