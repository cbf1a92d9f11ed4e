/* Sifting: each region in turn moves to its best place among those that it overlaps. */
#include "plan/order.h"

#include "base/rank.h"
#include "plan/split.h"

/* Of a new layer's worth: a wrong that weighs more makes the other region an opponent. */
constexpr float OPPONENT_SHARE = 0.1f;

enum {
    FIRST_PASSES = 8,
    LATER_PASSES = 3,
};

typedef struct {
    Arena *arena;
    Claims claims;
    ARRAY(float) positions; /* for each region; the lowest is drawn first */
    ARRAY(Rank) neighbours;
    uint32_t turn;
} Sifting;

static Rank *rank_positions(Arena *arena, const float *positions, size_t count)
{
    Rank *ranks = ARENA_NEW(arena, Rank, count);
    for (uint32_t i = 0; i < count; i++)
        ranks[i] = (Rank){positions[i], i};
    rank_sort(arena, ranks, count);
    return ranks;
}

/* Also drops the regions that have no sides left. */
static void rearrange(Arena *scratch, const float *positions, Regions *regions)
{
    const size_t count = regions->count;
    const Rank *ranks = rank_positions(scratch, positions, count);
    const Region *old = ARENA_COPY(scratch, regions->items, count);
    regions->count = 0;
    for (size_t i = 0; i < count; i++)
        if (old[ranks[i].index].side_count)
            regions->items[regions->count++] = old[ranks[i].index];
}

void order_by_depth(Arena *arena, const Cast *cast, Regions *regions)
{
    Arena *scratch = arena_create(arena);
    float *nearness = ARENA_NEW(scratch, float, regions->count);
    for (size_t i = 0; i < regions->count; i++) {
        const Region *region = &regions->items[i];
        for (int step = 0; step < region->window.length; step++) {
            const int segment = window_segment(cast->timeline, region->window, step);
            const int frame =
                min_int(cast->timeline->segments[segment].first_frame, cast->film->frame_count - 1);
            for (uint32_t j = 0; j < region->side_count; j++)
                nearness[i] -= cast->film->frames[frame].faces[region->sides[j] / 2].depth;
        }
        nearness[i] /= (float)region->window.length * (float)region->side_count;
    }
    rearrange(scratch, nearness, regions);
    arena_destroy(scratch);
}

/* Lists the region's links from the lowest neighbour up. */
static size_t rank_neighbours(Sifting *s, uint32_t region)
{
    const uint32_t first = s->claims.link_start[region],
                   count = s->claims.link_start[region + 1] - first;
    Rank *neighbours = ARRAY_RESERVE(s->arena, &s->neighbours, count);
    for (uint32_t i = 0; i < count; i++)
        neighbours[i] = (Rank){s->positions.items[s->claims.links[first + i].other], first + i};
    rank_sort(s->arena, neighbours, count);
    return s->neighbours.count = count;
}

/* Somewhere above `gap` of the neighbours. Wandering within the gap gets others out of a rut. */
static float position_in_gap(Sifting *s, size_t gap)
{
    const Rank *neighbours = s->neighbours.items;
    const float room = (float)s->positions.count / 20 + 1;
    const float low = gap ? neighbours[gap - 1].score : neighbours[0].score - room;
    const float high = gap < s->neighbours.count ? neighbours[gap].score : low + room;
    return low + (high - low) * (.1f + .8f * rank_scatter(s->turn++));
}

static void sift(Sifting *s, uint32_t region)
{
    const size_t count = rank_neighbours(s, region);
    size_t best = 0;
    float cost = 0, least = 0;
    for (size_t gap = 1; gap <= count; gap++) {
        cost += s->claims.links[s->neighbours.items[gap - 1].index].weight;
        if (cost < least) {
            least = cost;
            best = gap;
        }
    }
    if (count)
        s->positions.items[region] = position_in_gap(s, best);
}

/* The error of the claims that the region's place goes against. */
static float wrongs(const Sifting *s, uint32_t region)
{
    float sum = 0;
    for (uint32_t i = s->claims.claim_start[region]; i < s->claims.claim_start[region + 1]; i++) {
        const Claim *claim = &s->claims.claims[i];
        const bool above = s->positions.items[region] > s->positions.items[claim->other];
        sum += max_float(above ? claim->weight : -claim->weight, 0);
    }
    return sum;
}

/* Those that the split makes peace with need no split of their own in this round. */
static void settle_opponents(const Sifting *s, uint32_t region, float least, bool *settled)
{
    for (uint32_t i = s->claims.claim_start[region]; i < s->claims.claim_start[region + 1]; i++) {
        const Claim *claim = &s->claims.claims[i];
        const bool above = s->positions.items[region] > s->positions.items[claim->other];
        settled[claim->other] |= (above ? claim->weight : -claim->weight) > least;
    }
}

static Split find_split(Sifting *s, const Splitter *splitter, const Regions *regions,
                        uint32_t region)
{
    const size_t count = rank_neighbours(s, region);
    for (uint32_t i = 0; i < count; i++)
        splitter->rank[s->claims.links[s->neighbours.items[i].index].other] = i;
    const uint32_t first = s->claims.claim_start[region];
    return split_find(splitter, &regions->items[region], s->claims.claims + first,
                      s->claims.claim_start[region + 1] - first, count);
}

static bool split_worst(Sifting *s, Arena *arena, const Cast *cast, const Prices *prices,
                        Regions *regions)
{
    const size_t count = regions->count;
    const Splitter splitter = {s->arena, cast, prices, ARENA_NEW(s->arena, uint32_t, count),
                               ARENA_NEW(s->arena, uint32_t, cast->count)};
    const float least = prices->rate * region_layer_bytes(cast, prices, 3, 0);
    Split *splits = ARENA_NEW(s->arena, Split, count);
    Rank *best_first = ARENA_NEW(s->arena, Rank, count);
    size_t found = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (wrongs(s, i) > least)
            splits[i] = find_split(s, &splitter, regions, i);
        if (splits[i].gain > 0)
            best_first[found++] = (Rank){-splits[i].gain, i};
    }
    rank_sort(s->arena, best_first, found);

    bool *settled = ARENA_NEW(s->arena, bool, count);
    for (size_t i = 0; i < found; i++) {
        const uint32_t region = best_first[i].index;
        if (settled[region])
            continue;
        settle_opponents(s, region, least * OPPONENT_SHARE, settled);
        rank_neighbours(s, region);
        for (int part = 0; part < 2; part++) {
            split_add_part(arena, &splitter, &splits[region], part, regions);
            while (s->positions.count < regions->count) {
                const float position = position_in_gap(s, splits[region].gaps[part]);
                ARRAY_PUSH(s->arena, &s->positions, position);
            }
        }
        regions->items[region].side_count = 0;
    }
    return found > 0;
}

void order(Arena *arena, const Cast *cast, const Prices *prices, const Overlaps *overlaps,
           int split_rounds, Regions *regions)
{
    bool unsettled = true;
    for (int round = 0; unsettled; round++) {
        Sifting s = {.arena = arena_create(arena), .turn = (uint32_t)round << 24};
        const size_t count = regions->count;
        s.claims = claims_find(s.arena, cast, overlaps, regions);
        for (size_t i = 0; i < count; i++)
            ARRAY_PUSH(s.arena, &s.positions, (float)i);
        for (int pass = 0; pass < (round ? LATER_PASSES : FIRST_PASSES); pass++) {
            const Rank *ranks = rank_positions(s.arena, s.positions.items, count);
            for (size_t i = 0; i < count; i++)
                s.positions.items[ranks[i].index] = (float)i;
            for (size_t i = 0; i < count; i++)
                sift(&s, ranks[pass % 2 ? i : count - 1 - i].index);
        }
        unsettled = round < split_rounds && split_worst(&s, arena, cast, prices, regions);
        rearrange(s.arena, s.positions.items, regions);
        arena_destroy(s.arena);
    }
}
