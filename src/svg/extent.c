#include "svg/extent.h"

#include "svg/schedule.h"

#include <math.h>

enum {
    INTERVALS_TO_SEE_A_LOOP = 16,
    LEAST_KEYS_OF_A_FILM = 4,
};

static double length_of(const Timing *timing, const Intervals *intervals)
{
    if (!intervals->count)
        return 0;
    const Interval last = intervals->items[intervals->count - 1];
    if (intervals->count == INTERVALS_TO_SEE_A_LOOP &&
        timing->begins.count < INTERVALS_TO_SEE_A_LOOP)
        return last.begin - intervals->items[intervals->count - 2].begin;
    if (isfinite(last.end))
        return last.end;
    return isfinite(timing->duration) ? timing->duration : last.begin;
}

static bool waits_for_others(const Timing *timing)
{
    for (size_t i = 0; i < timing->begins.count; i++) {
        if (timing->begins.items[i].kind != CUE_OFFSET)
            return true;
    }
    return false;
}

static void add_smil(Arena *arena, const Timeline *timeline, Extent *extent)
{
    const Schedule schedule = schedule_resolve(arena, timeline, INFINITY, INTERVALS_TO_SEE_A_LOOP);
    for (size_t i = 0; i < timeline->animation_count; i++) {
        const Animation *animation = &timeline->animations[i];
        const Intervals *intervals = &schedule.intervals[i];
        /* A follower of a looping clock is cut off with it, a little short of the limit. */
        if (waits_for_others(&animation->timing) &&
            intervals->count > INTERVALS_TO_SEE_A_LOOP / 2 &&
            intervals->count < INTERVALS_TO_SEE_A_LOOP)
            continue;
        extent->seconds = fmax(extent->seconds, length_of(&animation->timing, intervals));
        if (animation->mode == CALC_DISCRETE && !animation->times &&
            animation->keys.count >= LEAST_KEYS_OF_A_FILM)
            extent->fps =
                fmax(extent->fps, (double)animation->keys.count / animation->timing.duration);
    }
}

Extent timeline_extent(Arena *arena, const Timeline *timeline)
{
    Extent extent = {.width = timeline->width, .height = timeline->height};
    Arena *scratch = arena_create(arena);
    add_smil(scratch, timeline, &extent);
    arena_destroy(scratch);
    for (size_t i = 0; i < timeline->document->node_count; i++) {
        for (const Playback *css = timeline->drivers[i].playbacks; css; css = css->next) {
            const double once = css->delay + css->duration * css->iterations;
            extent.seconds =
                fmax(extent.seconds, isfinite(once) ? once : css->duration * (1 + css->alternate));
        }
    }
    extent.seconds = snap_time(extent.seconds);
    return extent;
}
