/* Two regions can share a path unless something must be drawn between them. What must follow the
 * lower one moves up with it, as in Pearce and Kelly's dynamic topological sort (2006). */
#include "plan/group.h"

#include "base/rank.h"
#include "plan/bounds.h"
#include "plan/duties.h"

/* Refining mends part of the error, and trims part of what a longer window adds. */
constexpr float EAGERNESS = 1.5f;
constexpr float EXTENSION_SHARE = 0.7f;
/* Of a pairing's gain: a duty that weighs less does not stand in its way. */
constexpr float LIGHT_DUTY = 0.25f;

enum {
    ROUNDS = 3,
    PARTNERS = 6,        /* tried for each region in a round */
    MOST_COMPARED = 400, /* on each side, in the order of brightness */
};

typedef struct {
    Duties duties;
    Bounds *bounds; /* for each segment; nullptr if they have no price */
    float boldness;
    uint32_t position, visited;
} Member;

typedef struct {
    Arena *arena;
    const Cast *cast;
    const Prices *prices;
    Region *regions;
    Member *members;
    uint32_t *parent, *sequence; /* the regions by position, with the absorbed ones still there */
    uint32_t count, visit;
    ARRAY(uint32_t) stack;
    Rank *by_brightness, *offers;
    uint32_t live_count;
} Grouping;

static Bounds *find_bounds(Arena *arena, const Cast *cast, const Region *region)
{
    const Model *model = cast->film->model;
    Bounds *bounds = ARENA_NEW(arena, Bounds, (size_t)cast->timeline->count);
    for (int segment = 0; segment < cast->timeline->count; segment++) {
        const vec2s *points =
            cast->film->frames[cast->timeline->segments[segment].first_frame].points;
        bounds[segment] = BOUNDS_EMPTY;
        for (const uint32_t *side = region->sides; side < region->sides + region->side_count;
             side++) {
            const Face *face = &model->faces[*side / 2];
            for (uint32_t i = face->first_corner; i < face->first_corner + face->corner_count; i++)
                bounds[segment] =
                    bounds_join(bounds[segment], bounds_at(points[model->corners[i].vertex]));
        }
    }
    return bounds;
}

/* In bytes: what one box round both adds to the cost of playing, judged early and late in the span.
 */
static float spread_cost(const Grouping *g, uint32_t first, uint32_t second, Window span)
{
    const Bounds *a = g->members[first].bounds, *b = g->members[second].bounds;
    float added = 0;
    for (int quarter = 1; a && quarter < 4; quarter += 2) {
        const int at = window_segment(g->cast->timeline, span, span.length * quarter / 4);
        added +=
            (bounds_area(bounds_join(a[at], b[at])) - bounds_area(a[at]) - bounds_area(b[at])) / 2;
    }
    return max_float(added, 0) * g->prices->box;
}

/* The worth of the bytes saved, less the error in colour. */
static float gain_of(const Grouping *g, uint32_t first, uint32_t second)
{
    const Cast *cast = g->cast;
    const Region *a = &g->regions[first], *b = &g->regions[second];
    const Window span = window_span(cast->timeline, a->window, b->window);
    if (!window_contains(cast->timeline, g->members[first].duties.reach, span) ||
        !window_contains(cast->timeline, g->members[second].duties.reach, span))
        return 0;
    const int keys = region_count_keys(cast, a, b, span);
    const int added_keys = a->corners * (keys - region_count_keys(cast, a, a, a->window)) +
                           b->corners * (keys - region_count_keys(cast, b, b, b->window));
    const float saved = region_layer_bytes(cast, g->prices, 0, 0) -
                        (float)added_keys * VERTEX_DIGITS * g->prices->digit * EXTENSION_SHARE -
                        spread_cost(g, first, second, span);
    if (saved <= 0)
        return 0;
    const float boldness =
        g->members[a->total.visible < b->total.visible ? first : second].boldness;
    return saved * g->prices->rate * EAGERNESS - region_blend_error(cast, a, b) * boldness;
}

static void find_partners(void *context, size_t index, unsigned)
{
    const Grouping *g = context;
    const uint32_t region = g->by_brightness[index].index;
    Rank *best = g->offers + index * PARTNERS;
    for (int i = 0; i < PARTNERS; i++)
        best[i] = (Rank){0, NONE};
    for (size_t i = index + 1; i < g->live_count && i <= index + MOST_COMPARED; i++) {
        const Rank offer = {-gain_of(g, region, g->by_brightness[i].index),
                            g->by_brightness[i].index};
        if (offer.score < best[PARTNERS - 1].score) {
            best[PARTNERS - 1] = offer;
            rank_sort(g->arena, best, PARTNERS);
        }
    }
}

/* The error of one path for both: it cancels where one is turned away behind the other, and may
 * not be drawn at all in some segments. */
static float harm_to(const Grouping *g, uint32_t region, uint32_t partner, Window span)
{
    const Timeline *timeline = g->cast->timeline;
    for (int step = 0; step < span.length; step++) {
        const int segment = window_segment(timeline, span, step);
        if ((step && timeline->segments[segment].after_cut) ||
            (!window_holds(timeline, g->regions[region].window, segment) &&
             g->regions[region].showings[segment].turned_away >= FORBIDDEN_AREA))
            return INFINITY;
    }
    const bool see_through = region_colour(&g->regions[region])[3] < 254;
    const Member *member = &g->members[region];
    float harm = 0;
    for (const Duty *duty = member->duties.list.items;
         duty < member->duties.list.items + member->duties.list.count; duty++) {
        if (duty_applies(g->cast->timeline, duty, span) &&
            sets_root(g->parent, duty->upper) == partner)
            harm += see_through ? INFINITY : duty->hole * HOLE_ERROR;
    }
    return harm;
}

/* Marks all that must follow the pair but lies below the upper one. Fails if that leads back. */
static bool mark_followers(Grouping *g, uint32_t lower, uint32_t upper, Window span, float least)
{
    g->visit++;
    g->stack.count = 0;
    ARRAY_PUSH(g->arena, &g->stack, upper);
    ARRAY_PUSH(g->arena, &g->stack, lower);
    while (g->stack.count) {
        const uint32_t region = g->stack.items[--g->stack.count];
        const bool paired = region == lower || region == upper;
        const Member *member = &g->members[region];
        for (size_t i = 0; i < member->duties.list.count; i++) {
            const Duty *duty = &member->duties.list.items[i];
            if (duty->error <= least ||
                !duty_applies(g->cast->timeline, duty, paired ? span : g->regions[region].window))
                continue;
            const uint32_t next = sets_root(g->parent, duty->upper);
            Member *follower = &g->members[next];
            const bool is_new =
                paired && !duty_applies(g->cast->timeline, duty, g->regions[region].window);
            if (next == region || (follower->position < member->position && !is_new))
                continue; /* the order already gave this one up */
            if (next == lower || next == upper) {
                if (!paired)
                    return false;
            } else if (follower->position < g->members[upper].position &&
                       follower->visited != g->visit) {
                follower->visited = g->visit;
                ARRAY_PUSH(g->arena, &g->stack, next);
            }
        }
    }
    return true;
}

/* Moves the marked regions to just above `upper`. */
static void lift_followers(Grouping *g, uint32_t upper)
{
    const uint32_t end = g->members[upper].position + 1;
    uint32_t kept = 0;
    g->stack.count = 0;
    for (uint32_t position = 0; position < end; position++) {
        const uint32_t region = g->sequence[position];
        if (g->members[region].visited == g->visit) {
            ARRAY_PUSH(g->arena, &g->stack, region);
        } else {
            g->members[region].position = kept;
            g->sequence[kept++] = region;
        }
    }
    for (size_t i = 0; i < g->stack.count; i++, kept++) {
        g->members[g->stack.items[i]].position = kept;
        g->sequence[kept] = g->stack.items[i];
    }
}

static void unite(Grouping *g, uint32_t lower, uint32_t upper, Window span)
{
    Region *region = &g->regions[upper];
    Member *member = &g->members[upper];
    const Member *absorbed = &g->members[lower];
    region_absorb(g->cast, region, &g->regions[lower]);
    region->window = span;
    region->corners += g->regions[lower].corners;
    region->perimeter += g->regions[lower].perimeter;
    member->boldness = region_boldness(g->cast, region);
    duties_absorb(g->arena, g->cast->timeline, &member->duties, &absorbed->duties, span);
    for (int i = 0; member->bounds && i < g->cast->timeline->count; i++)
        member->bounds[i] = bounds_join(member->bounds[i], absorbed->bounds[i]);
    g->parent[lower] = upper;
}

static void try_pair(Grouping *g, uint32_t a, uint32_t b, float promised)
{
    a = sets_root(g->parent, a);
    b = sets_root(g->parent, b);
    float gain = a == b ? 0 : gain_of(g, a, b);
    if (gain <= promised / 2)
        return;
    const uint32_t lower = g->members[a].position < g->members[b].position ? a : b,
                   upper = a + b - lower;
    const Window span = window_span(g->cast->timeline, g->regions[a].window, g->regions[b].window);
    gain -= harm_to(g, a, b, span) + harm_to(g, b, a, span);
    if (gain > 0 && mark_followers(g, lower, upper, span, gain * LIGHT_DUTY)) {
        lift_followers(g, upper);
        unite(g, lower, upper, span);
    }
}

static void group_round(Job *job, Grouping *g)
{
    g->live_count = 0;
    for (uint32_t i = 0; i < g->count; i++)
        if (g->parent[i] == i)
            g->by_brightness[g->live_count++] = (Rank){lanes_sum(region_colour(&g->regions[i])), i};
    rank_sort(g->arena, g->by_brightness, g->live_count);
    workers_run(job->workers, g->live_count, find_partners, g);

    Rank *best_first = ARENA_NEW(g->arena, Rank, (size_t)g->live_count * PARTNERS);
    size_t count = 0;
    for (uint32_t i = 0; i < g->live_count * PARTNERS; i++)
        if (g->offers[i].index != NONE)
            best_first[count++] = (Rank){g->offers[i].score, i};
    rank_sort(g->arena, best_first, count);
    for (const Rank *offer = best_first; offer < best_first + count; offer++)
        try_pair(g, g->by_brightness[offer->index / PARTNERS].index, g->offers[offer->index].index,
                 -offer->score);
}

static void collect(Arena *arena, const Grouping *g, Regions *regions)
{
    uint32_t *roots = ARENA_NEW(g->arena, uint32_t, g->count);
    for (uint32_t i = 0; i < g->count; i++)
        roots[i] = sets_root(g->parent, i);
    const Buckets groups = sets_by_key(g->arena, roots, g->count, g->count);
    uint32_t *held_by = sets_none(g->arena, g->cast->count);
    regions->count = 0;
    for (uint32_t position = 0; position < g->count; position++) {
        const uint32_t root = g->sequence[position];
        ARRAY(uint32_t) sides = {};
        for (uint32_t i = groups.start[root]; i < groups.start[root + 1]; i++) {
            const Region *part = &g->regions[groups.members[i]];
            for (const uint32_t *side = part->sides; side < part->sides + part->side_count;
                 side++) {
                if (held_by[g->cast->place[*side]] !=
                    root) /* two runs of one region may meet again */
                    ARRAY_PUSH(arena, &sides, *side);
                held_by[g->cast->place[*side]] = root;
            }
        }
        if (roots[root] == root) {
            Region *region = &regions->items[regions->count++];
            *region = g->regions[root];
            region->sides = sides.items;
            region->side_count = (uint32_t)sides.count;
        }
    }
}

void group(Job *job, Arena *arena, const Cast *cast, const Prices *prices, const Overlaps *overlaps,
           Regions *regions)
{
    Arena *scratch = arena_create(arena);
    const size_t count = regions->count;
    Grouping g = {.arena = scratch,
                  .cast = cast,
                  .prices = prices,
                  .regions = ARENA_COPY(scratch, regions->items, count),
                  .members = ARENA_NEW(scratch, Member, count),
                  .parent = sets_create(scratch, count),
                  .sequence = sets_create(scratch, count),
                  .count = (uint32_t)count,
                  .by_brightness = ARENA_NEW(scratch, Rank, count),
                  .offers = ARENA_NEW(scratch, Rank, count * PARTNERS)};
    const Duties *duties = duties_find(scratch, cast, regions, overlaps);
    for (uint32_t i = 0; i < count; i++)
        g.members[i] = (Member){
            .duties = duties[i],
            .bounds = prices->box > 0 ? find_bounds(scratch, cast, &g.regions[i]) : nullptr,
            .boldness = region_boldness(cast, &g.regions[i]),
            .position = i};
    for (int round = 0; round < ROUNDS; round++)
        group_round(job, &g);
    collect(arena, &g, regions);
    arena_destroy(scratch);
}
