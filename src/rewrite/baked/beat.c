#include "rewrite/baked/beat.h"

#include "svg/schedule.h"

#include <math.h>

/* In frames: how far a generator's rounding may have moved a key. */
constexpr double SLACK = 0.2;

enum {
    TICKS = 50 * BEAT_MOST_FRAMES,
};

typedef struct {
    double seconds;
    bool *changes; /* for each tick of that time */
    bool too_fast;
} Beat;

static void mark(Beat *beat, double seconds)
{
    if (seconds >= 0 && seconds < beat->seconds)
        beat->changes[(size_t)(seconds / beat->seconds * (TICKS - 1))] = true;
}

/* Marks the same share of every repeat in an interval. */
static void mark_repeats(Beat *beat, Interval interval, double period, double share)
{
    beat->too_fast |= period * BEAT_MOST_FRAMES < beat->seconds;
    if (beat->too_fast || !isfinite(period))
        return;
    const double first = interval.begin + share * period;
    const double shown = first < 0 ? fmod(first, period) : first;
    for (int i = 0; shown + i * period < fmin(interval.end, beat->seconds); i++)
        mark(beat, shown + i * period);
}

static void mark_smil(Beat *beat, const Animation *animation, const Intervals *intervals)
{
    for (size_t i = 0; i < intervals->count; i++) {
        const Interval interval = intervals->items[i];
        mark(beat, interval.begin);
        mark(beat, interval.end);
        for (size_t key = 0; key < animation->keys.count; key++)
            mark_repeats(beat, interval, animation->timing.duration,
                         animation_key_time(animation, key));
    }
}

static void mark_css(Beat *beat, const Playback *css)
{
    const Interval interval = {css->delay, css->delay + css->duration * css->iterations};
    mark_repeats(beat, interval, css->duration, 0);
    for (const Rule *frame = css->keyframes->children; frame; frame = frame->next)
        for (size_t i = 0; i < frame->offset_count; i++)
            mark_repeats(beat, interval, css->duration,
                         css->reverse ? 1 - frame->offsets[i] : frame->offsets[i]);
    for (int step = 1; step < css->easing.steps && step < BEAT_MOST_FRAMES; step++)
        mark_repeats(beat, interval, css->duration, (double)step / css->easing.steps);
}

static bool keeps_time(const double *shares, size_t count, int frames)
{
    for (size_t i = 0; i < count; i++)
        if (fabs(remainder(shares[i] * frames, 1)) > SLACK)
            return false;
    return true;
}

int beat_count_frames(Arena *arena, const Timeline *timeline, double seconds)
{
    Beat beat = {.seconds = seconds, .changes = ARENA_NEW(arena, bool, TICKS)};
    const Schedule schedule = schedule_resolve(arena, timeline, seconds, BEAT_MOST_FRAMES);
    for (size_t i = 0; i < timeline->animation_count; i++)
        mark_smil(&beat, &timeline->animations[i], &schedule.intervals[i]);
    for (size_t i = 0; i < timeline->document->node_count; i++)
        for (const Playback *css = timeline->drivers[i].playbacks; css; css = css->next)
            mark_css(&beat, css);

    ARRAY(double) shares = {};
    for (int tick = 0; tick < TICKS; tick++)
        if (beat.changes[tick])
            ARRAY_PUSH(arena, &shares, (double)tick / (TICKS - 1));
    if (beat.too_fast || shares.count < BEAT_FEWEST_FRAMES)
        return 0;
    for (int frames = BEAT_FEWEST_FRAMES; frames <= BEAT_MOST_FRAMES; frames++)
        if (keeps_time(shares.items, shares.count, frames))
            return frames;
    return 0;
}
