#include "plan/draft.h"

#include "plan/group.h"
#include "plan/layers.h"
#include "plan/merge.h"
#include "plan/order.h"
#include "plan/window.h"

static Regions find_runs(Arena *arena, const Cast *cast, const Prices *prices)
{
    const Regions merged = merge(arena, cast, prices);
    Regions runs = {0};
    for (size_t i = 0; i < merged.count; i++)
        window_add_runs(arena, cast, prices, &merged.items[i], &runs);
    return runs;
}

DraftSize draft_size(Arena *arena, const Film *film, const DraftSettings *settings)
{
    Arena *scratch = arena_create(arena);
    const Cast cast = cull(scratch, film, settings->timeline);
    const Regions runs = find_runs(scratch, &cast, &settings->prices);
    DraftSize size = {.layers = (float)runs.count};
    for (const Region *run = runs.items; run < runs.items + runs.count; run++) {
        size.bytes +=
            region_layer_bytes(&cast, &settings->prices, run->corners, run->window.length);
        size.points += (float)(run->corners * (run->window.length + (cast.timeline->count > 1)));
        size.points_at_once +=
            (float)(run->corners * run->window.length) / (float)cast.timeline->count;
    }
    arena_destroy(scratch);
    return size;
}

Plan draft_plan(Job *job, Arena *arena, const Film *film, const DraftSettings *settings)
{
    Arena *scratch = arena_create(arena);
    const Prices *prices = &settings->prices;
    const Cast cast = cull(scratch, film, settings->timeline);
    TRACE(" cast %u\n", cast.count);
    Regions regions = find_runs(scratch, &cast, prices);
    TRACE(" runs %zu\n", regions.count);
    const Overlaps overlaps = overlap_find(job, scratch, &cast, &regions);
    TRACE(" overlaps %zu\n", overlaps.count);
    order_by_depth(scratch, &cast, &regions);
    order(scratch, &cast, prices, &overlaps, settings->split_rounds, &regions);
    TRACE(" ordered %zu\n", regions.count);
    group(job, scratch, &cast, prices, &overlaps, &regions);
    TRACE(" grouped %zu\n", regions.count);
    order(scratch, &cast, prices, &overlaps, 0, &regions);
    const Plan plan = layers_make(job, arena, &cast, prices, &regions, settings->grid);
    arena_destroy(scratch);
    return plan;
}
