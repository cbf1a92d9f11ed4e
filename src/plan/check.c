#include "plan/check.h"

#include "svg/player.h"

bool check_svg(Job *job, const Scene *scene, const Footage *reference, Bytes svg, int frames,
               Fidelity *fidelity)
{
    const FidelitySetup setup = {.width = scene->width,
                                 .height = scene->height,
                                 .fps = scene->fps,
                                 .frame_count = scene_frame_count(scene),
                                 .checked_frames = frames,
                                 .caption_height = scene->caption_height,
                                 .background = scene->background};
    Arena *arena = arena_create(job->arena);
    Footage result;
    const bool checked = player_open(job, arena, "the result", svg, &result) &&
                         fidelity_measure(job, &setup, reference, &result, fidelity);
    const bool drawn = checked && !player_has_failed(&result);
    arena_destroy(arena);
    return drawn || job_fail(job, SVGOPT_NO_MEMORY, "the result is too large to check");
}
