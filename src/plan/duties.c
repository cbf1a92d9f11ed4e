#include "plan/duties.h"

/* How many segments beyond `edge` the region's duties are known for. Those of a side that another
 * region draws there have gone to that one. */
static int count_known(const Cast *cast, const Owners *near, const Regions *regions, uint32_t index,
                       int edge, int direction)
{
    const Timeline *timeline = cast->timeline;
    const Region *region = &regions->items[index];
    for (int reach = 0; reach < overlap_reach(timeline); reach++) {
        const int segment = (edge + direction * (reach + 1) + timeline->count) % timeline->count;
        for (uint32_t i = 0; i < region->side_count; i++)
            if (owner_of(near, cast->place[region->sides[i]], segment) != index)
                return reach;
    }
    return overlap_reach(timeline);
}

static Window find_reach(const Cast *cast, const Owners *near, const Regions *regions,
                         uint32_t index)
{
    const Window window = regions->items[index].window;
    const int before = count_known(cast, near, regions, index, window.first, -1);
    const int after = count_known(cast, near, regions, index, window.first + window.length - 1, 1);
    return (Window){(window.first - before + cast->timeline->count) % cast->timeline->count,
                    window.length + before + after};
}

/* `slot` remembers where such a duty was last put, perhaps in another region's list. */
static void add_duty(Arena *arena, Duties *duties, uint32_t *slot, Duty duty)
{
    Duty *same = *slot < duties->list.count ? &duties->list.items[*slot] : nullptr;
    if (same && same->upper == duty.upper && same->segment == duty.segment) {
        same->error += duty.error;
        same->hole += duty.hole;
    } else {
        *slot = (uint32_t)duties->list.count;
        ARRAY_PUSH(arena, &duties->list, duty);
    }
}

Duties *duties_find(Arena *arena, const Cast *cast, const Regions *regions,
                    const Overlaps *overlaps)
{
    const uint32_t count = (uint32_t)regions->count;
    const Owners near = overlap_find_owners(arena, cast, regions, overlap_reach(cast->timeline));
    Duties *duties = ARENA_NEW(arena, Duties, count);
    for (uint32_t i = 0; i < count; i++)
        duties[i].reach = find_reach(cast, &near, regions, i);

    uint32_t *lower = ARENA_NEW(arena, uint32_t, overlaps->count);
    for (size_t i = 0; i < overlaps->count; i++)
        lower[i] = owner_of(&near, overlaps->items[i].under, overlaps->items[i].segment);
    const Buckets by_lower = sets_by_key(arena, lower, overlaps->count, count);
    uint32_t *latest = sets_none(arena, (size_t)2 * count);
    for (uint32_t i = 0; i < by_lower.start[count]; i++) {
        const Overlap *overlap = &overlaps->items[by_lower.members[i]];
        const uint32_t region = lower[by_lower.members[i]];
        const uint32_t upper = owner_of(&near, overlap->over, overlap->segment);
        if (upper == NONE || upper == region)
            continue;
        const bool always =
            window_holds(cast->timeline, regions->items[region].window, overlap->segment);
        add_duty(
            arena, &duties[region], &latest[2 * upper + always],
            (Duty){upper, always ? DUTY_ALWAYS : overlap->segment, overlap->error, overlap->hole});
    }
    return duties;
}

/* The part of `a` that is also in `b`, when both hold `inner`. */
static Window common_reach(const Timeline *timeline, Window a, Window b, Window inner)
{
    if (a.length >= timeline->count || b.length >= timeline->count)
        return a.length < b.length ? a : b;
    const int lead_a = window_step(timeline, a, inner.first),
              lead_b = window_step(timeline, b, inner.first);
    return (Window){lead_a < lead_b ? a.first : b.first,
                    min_int(lead_a, lead_b) + min_int(a.length - lead_a, b.length - lead_b)};
}

void duties_absorb(Arena *arena, const Timeline *timeline, Duties *duties, const Duties *absorbed,
                   Window window)
{
    duties->reach = common_reach(timeline, duties->reach, absorbed->reach, window);
    for (size_t i = 0; i < absorbed->list.count; i++)
        ARRAY_PUSH(arena, &duties->list, absorbed->list.items[i]);
}
