/* Plays the cues in order of time. Each interval that begins, or is cut short, sends its times on
 * to the animations that wait for it. */
#include "svg/schedule.h"

#include <math.h>

enum {
    MAX_EVENTS = 4000000, /* bounds chains that restart every microsecond */
};

typedef struct Listener Listener;
struct Listener {
    size_t animation;
    const Cue *cue;
    bool begins;
    Listener *next;
};

typedef struct {
    double time;
    size_t animation;
    bool begins;
    /* If `source` is set, the event is void unless its interval still ends at `source_end`. */
    const Intervals *source;
    size_t source_interval;
    double source_end;
} Event;

typedef struct {
    Arena *arena, *scratch;
    const Timeline *timeline;
    Schedule schedule;
    Listener **listeners; /* for each animation */
    ARRAY(Event) heap;
    size_t events_sent, most_intervals;
    double look_ahead; /* the most negative offset, as a later time can cause an earlier one */
} Resolver;

double snap_time(double seconds)
{
    return round(seconds * 1e9) / 1e9;
}

static bool comes_before(const Event *a, const Event *b)
{
    return a->time < b->time || (a->time == b->time && a->begins < b->begins);
}

static void push_event(Resolver *resolver, Event event)
{
    event.time = snap_time(event.time);
    if (!isfinite(event.time) || resolver->events_sent++ > MAX_EVENTS)
        return;
    ARRAY_PUSH(resolver->scratch, &resolver->heap, event);
    Event *heap = resolver->heap.items;
    size_t i = resolver->heap.count - 1;
    for (; i && comes_before(&event, &heap[(i - 1) / 2]); i = (i - 1) / 2)
        heap[i] = heap[(i - 1) / 2];
    heap[i] = event;
}

static Event pop_event(Resolver *resolver)
{
    Event *heap = resolver->heap.items;
    const size_t count = --resolver->heap.count;
    const Event first = heap[0], last = heap[count];
    size_t i = 0;
    for (size_t child; (child = 2 * i + 1) < count; i = child) {
        child += child + 1 < count && comes_before(&heap[child + 1], &heap[child]);
        if (!comes_before(&heap[child], &last))
            break;
        heap[i] = heap[child];
    }
    heap[i] = last;
    return first;
}

/* Tells the listeners of the animation's last interval. */
static void announce(Resolver *resolver, size_t animation, bool is_new)
{
    const Intervals *intervals = &resolver->schedule.intervals[animation];
    const Interval last = intervals->items[intervals->count - 1];
    const double duration = resolver->timeline->animations[animation].timing.duration;
    for (const Listener *listener = resolver->listeners[animation]; listener;
         listener = listener->next) {
        const Cue *cue = listener->cue;
        Event event = {cue->offset, listener->animation,  listener->begins,
                       intervals,   intervals->count - 1, last.end};
        const double repeat = last.begin + cue->iteration * duration;
        if (cue->kind == CUE_END) {
            event.time += last.end;
        } else if (cue->kind == CUE_REPEAT && repeat < last.end) {
            event.time += repeat;
        } else if (cue->kind == CUE_BEGIN && is_new) {
            event.time += last.begin;
            event.source = nullptr;
        } else {
            continue;
        }
        push_event(resolver, event);
    }
}

static void cut_short(Resolver *resolver, size_t animation, Interval *last, double end)
{
    if (!last || end >= last->end)
        return;
    last->end = end;
    announce(resolver, animation, false);
}

static bool all_ends_have_passed(const Timing *timing, double seconds)
{
    for (size_t i = 0; i < timing->ends.count; i++) {
        if (timing->ends.items[i].kind != CUE_OFFSET || timing->ends.items[i].offset > seconds)
            return false;
    }
    return timing->ends.count > 0;
}

static void take_event(Resolver *resolver, const Event *event)
{
    const Timing *timing = &resolver->timeline->animations[event->animation].timing;
    Intervals *intervals = &resolver->schedule.intervals[event->animation];
    Interval *last = intervals->count ? &intervals->items[intervals->count - 1] : nullptr;
    if (last && event->time <= last->begin)
        return;
    if (!event->begins) {
        if (last)
            cut_short(resolver, event->animation, last,
                      fmax(event->time, last->begin + timing->min));
        return;
    }
    const double end =
        snap_time(event->time + fmin(fmax(timing->active, timing->min), timing->max));
    const bool barred =
        last && (timing->restart == RESTART_NEVER ||
                 (timing->restart == RESTART_WHEN_NOT_ACTIVE && event->time < last->end));
    if (barred || end <= 0 || all_ends_have_passed(timing, event->time) ||
        intervals->count == resolver->most_intervals)
        return;
    cut_short(resolver, event->animation, last, event->time);
    ARRAY_PUSH(resolver->arena, intervals, (Interval){event->time, end});
    announce(resolver, event->animation, true);
}

static void add_cues(Resolver *resolver, Pool *pool, size_t animation, Cues cues, bool begins)
{
    const Timeline *timeline = resolver->timeline;
    for (const Cue *cue = cues.items; cue < cues.items + cues.count; cue++) {
        if (cue->kind == CUE_OFFSET)
            push_event(resolver,
                       (Event){.time = cue->offset, .animation = animation, .begins = begins});
        const Node *source =
            cue->kind < CUE_EVENT && cue->id ? timeline_find(timeline, cue->id) : nullptr;
        if (!source || node_role(source) != ROLE_ANIMATION)
            continue;
        Listener **list =
            &resolver->listeners[timeline_animation(timeline, source) - timeline->animations];
        Listener *listener = POOL_NEW(pool, Listener, 1);
        *listener = (Listener){animation, cue, begins, *list};
        *list = listener;
        resolver->look_ahead = fmax(resolver->look_ahead, -cue->offset);
    }
}

Schedule schedule_resolve(Arena *arena, const Timeline *timeline, double horizon,
                          size_t most_intervals)
{
    Pool pool = {.arena = arena_create(arena)};
    Resolver resolver = {
        arena,
        pool.arena,
        timeline,
        .schedule = {ARENA_NEW(arena, Intervals, timeline->animation_count), horizon},
        .listeners = POOL_NEW(&pool, Listener *, timeline->animation_count),
        .most_intervals = most_intervals,
    };
    for (size_t i = 0; i < timeline->animation_count; i++) {
        add_cues(&resolver, &pool, i, timeline->animations[i].timing.begins, true);
        add_cues(&resolver, &pool, i, timeline->animations[i].timing.ends, false);
    }
    while (resolver.heap.count && resolver.heap.items[0].time <= horizon + resolver.look_ahead) {
        const Event event = pop_event(&resolver);
        if (!event.source || event.source->items[event.source_interval].end == event.source_end)
            take_event(&resolver, &event);
    }
    arena_destroy(pool.arena);
    return resolver.schedule;
}

const Interval *schedule_interval_at(const Intervals *intervals, double seconds)
{
    size_t low = 0, high = intervals->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (intervals->items[middle].begin <= seconds)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &intervals->items[low - 1] : nullptr;
}
