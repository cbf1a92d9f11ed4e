#include "plan/pacing.h"

#include "plan/paces.h"

/* What keyTimes add to the bytes of an uneven timeline's keys. */
constexpr float KEY_TIMES_SURCHARGE = 1.15f;

Paces pacing_offer(Job *job, Arena *arena, const Film *film)
{
    Arena *scratch = arena_create(arena);
    const Glimpse glimpse = glimpse_take(scratch, film);
    Paces paces = {};
    paces_add_even(job, arena, &glimpse, &paces);
    paces_add_uneven(job, arena, &glimpse, &paces);
    paces_add_stepped(arena, &glimpse, &paces);
    arena_destroy(scratch);
    return paces;
}

const Pace *pacing_choose(const Paces *paces, float segment_cost)
{
    const Pace *best = paces->items;
    float least = INFINITY;
    for (const Pace *pace = paces->items; pace < paces->items + paces->count; pace++) {
        const Timeline *timeline = &pace->timeline;
        const float cost = pace->miss + segment_cost * (float)timeline->count *
                                            (timeline->even ? 1 : KEY_TIMES_SURCHARGE);
        if (cost < least && !timeline->stepped) {
            best = pace;
            least = cost;
        }
    }
    return best;
}

const Pace *pacing_stepped(const Paces *paces)
{
    const Pace *last = &paces->items[paces->count - 1];
    return last->timeline.stepped ? last : nullptr;
}
