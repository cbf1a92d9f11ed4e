#include "plan/draft.h"

#include "plan/group.h"
#include "plan/layers.h"
#include "plan/load.h"
#include "plan/merge.h"
#include "plan/order.h"
#include "plan/window.h"

/* What becomes of regions, on models of many kinds: the share that stay layers of their own, the
 * length in pixels of an edge that refining is as likely to drop as not at a rate of 1, and an
 * edge's extent along one axis of the picture. */
#define GROUPED_SHARE 0.7f
#define SHORT_EDGE 5.5f
#define EDGE_EXTENT 0.45f
#define OUTLINE_SHARE 0.7f    /* of a perimeter, once foreshortened and pruned */
#define RECOLOURED_SHARE 0.8f /* of layers, when the light on them changes */
#define MOVE_CHARACTERS 3.f

static Regions find_runs(Arena *arena, const Cast *cast, const DraftSettings *settings)
{
    const Prices *prices = &settings->prices;
    Prices merging = *prices;
    merging.rate = max_float(merging.rate, settings->least_merge_rate);
    const Regions merged = merge(arena, cast, &merging);
    Regions runs = {0};
    for (size_t i = 0; i < merged.count; i++)
        window_add_runs(arena, cast, prices, &merged.items[i], &runs);
    return runs;
}

/* The bytes of a run's coordinates, once refined. */
static float point_bytes(const Region *run, const Timeline *timeline, const DraftSettings *settings)
{
    const Prices *prices = &settings->prices;
    const float short_edge = SHORT_EDGE * cbrtf(prices->rate * prices->digit);
    const float edge = run->perimeter / (float)run->corners;
    const float corners = 3 + (float)(run->corners - 3) * edge / (edge + short_edge);
    const float units = run->perimeter / corners * EDGE_EXTENT / settings->grid;
    const float number = max_float(2, 1.5f + log10f(units)); /* characters, with a separator */
    const int keys = run->window.length + (timeline->count > 1);
    return (2 * number * corners + MOVE_CHARACTERS) * (float)keys * prices->digit;
}

DraftSize draft_size(Arena *arena, const Film *film, const DraftSettings *settings)
{
    Arena *scratch = arena_create(arena);
    const Timeline *timeline = settings->timeline;
    const Cast cast = cull(scratch, film, timeline);
    const Regions runs = find_runs(scratch, &cast, settings);
    DraftSize size = {0};
    float outline = 0;
    for (const Region *run = runs.items; run < runs.items + runs.count; run++) {
        size.point_bytes += point_bytes(run, timeline, settings);
        outline +=
            run->perimeter * OUTLINE_SHARE * (float)run->window.length / (float)timeline->count;
    }
    const float layers = (float)runs.count * GROUPED_SHARE;
    const float animations = film->colours_vary ? layers * (1 + RECOLOURED_SHARE) : layers;
    size.load = timeline->count > 1 ? load_of(outline, animations) : 0;
    size.bytes = size.point_bytes + layers * region_layer_bytes(&cast, &settings->prices, 0, 0);
    arena_destroy(scratch);
    return size;
}

Plan draft_plan(Job *job, Arena *arena, const Film *film, const DraftSettings *settings)
{
    Arena *scratch = arena_create(arena);
    const Prices *prices = &settings->prices;
    const Cast cast = cull(scratch, film, settings->timeline);
    Regions regions = find_runs(scratch, &cast, settings);
    const Overlaps overlaps = overlap_find(job, scratch, &cast, &regions);
    order_by_depth(scratch, &cast, &regions);
    order(scratch, &cast, prices, &overlaps, settings->split_rounds, &regions);
    group(job, scratch, &cast, prices, &overlaps, &regions);
    order(scratch, &cast, prices, &overlaps, 0, &regions);
    const Plan plan = layers_make(job, arena, &cast, prices, &regions, settings->grid);
    arena_destroy(scratch);
    return plan;
}
