#include "rewrite/baked/baked.h"

#include "base/sizes.h"
#include "film/reference.h"
#include "plan/check.h"
#include "rewrite/baked/heading.h"
#include "rewrite/baked/puppet.h"
#include "rewrite/baked/vet.h"
#include "svg/player.h"

enum {
    CHECKED_FRAMES = 12,
};

/* The input, shown in the middle of each frame, since its keys may be a little off the beat. */
typedef struct {
    const Footage *input;
    double delay;
} Delayed;

static void draw_delayed(const Footage *footage, unsigned worker, double seconds, Rows rows,
                         Image *frame)
{
    const Delayed *delayed = footage->source;
    delayed->input->draw(delayed->input, worker, seconds + delayed->delay, rows, frame);
}

/* A search with room left for the heading. An aim that is out of reach is not the job's failure. */
static bool search(Job *job, const Scene *scene, const Footage *reference, size_t reserved,
                   Encoding *encoding)
{
    SvgoptOptions options = *job->options;
    options.budget -= options.budget ? reserved : 0;
    options.reference = false;
    Job trial = *job;
    trial.options = &options;
    if (search_encode(&trial, scene, reference, encoding))
        return true;
    *encoding = (Encoding){};
    return trial.status == SVGOPT_UNREACHABLE ||
           job_fail(job, trial.status, "%s", trial.diagnostic.message);
}

static bool encode_reel(Job *job, Arena *arena, const Footage *input, const Reel *reel,
                        Encoding *result)
{
    const SvgoptOptions *options = job->options;
    const Heading heading = heading_take(arena, player_timeline(input));
    Scene scene;
    if ((options->budget && options->budget <= heading_size(&heading)) ||
        !puppet_make(arena, reel, &scene))
        return true;

    /* The background shows through every seam of unstroked polygons. Unless there is a likeness to
     * reach, no bytes go on copying that: the aim is the same polygons, drawn without seams. */
    Delayed delayed = {input, .5 / scene.fps};
    const Footage shown = {.draw = draw_delayed, .source = &delayed};
    const bool seamless = options->quality == 0 && puppet_is_exact(&scene);
    const Footage reference = seamless ? reference_footage(job, &scene) : shown;
    Encoding encoding;
    if (!search(job, &scene, &reference, heading_size(&heading), &encoding))
        return false;
    if (!encoding.svg.data)
        return true;

    encoding.svg = heading_apply(job->arena, &heading, encoding.svg);
    if (options->budget && sizes_measure(arena, encoding.svg, options->budget_of) > options->budget)
        return true;
    if (seamless &&
        !check_svg(job, &scene, &shown, encoding.svg, CHECKED_FRAMES, &encoding.fidelity))
        return false;
    if (!player_has_failed(input))
        *result = encoding;
    return true;
}

bool baked_encode(Job *job, const Footage *input, Encoding *result)
{
    *result = (Encoding){};
    const Timeline *timeline = player_timeline(input);
    if (!vet_only_shapes(timeline))
        return true;
    if (!job_progress(job, "tracking", 0))
        return false;
    Arena *arena = arena_create(job->arena);
    Reel reel;
    const bool done =
        !reel_read(job, arena, timeline, &reel) || encode_reel(job, arena, input, &reel, result);
    arena_destroy(arena);
    return done;
}
