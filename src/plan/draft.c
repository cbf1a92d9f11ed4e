#include "plan/draft.h"

#include "plan/group.h"
#include "plan/layers.h"
#include "plan/load.h"
#include "plan/merge.h"
#include "plan/order.h"
#include "plan/stills.h"
#include "plan/window.h"

/* What becomes of regions, on models of many kinds: the share that stay layers of their own, the
 * length in pixels of an edge that refining is as likely to drop as not at a rate of 1, and an
 * edge's extent along one axis of the picture. */
constexpr float GROUPED_SHARE = 0.7f;
constexpr float SHORT_EDGE = 5.5f;
constexpr float EDGE_EXTENT = 0.45f;
constexpr float BOX_SIDE_SHARE = 0.19f;  /* of a perimeter */
constexpr float GROUP_SPREAD = 12.f;     /* pixels that sharing a path adds to it */
constexpr float RECOLOURED_SHARE = 0.8f; /* of layers, when the light on them changes */
constexpr float REEL_OVERHEAD = 1.1f;    /* for the paths that stills are packed in */
constexpr float MOVE_CHARACTERS = 3.f;
constexpr float KEY_TIME_CHARACTERS = 4.f; /* less those of the layers that need none */

/* In a heavy plan, sharing a path must not widen its box by more than this. */
constexpr float LAYER_BOX_AREA = 4000.f;

/* In segments. A round splits a region only once, so each such stretch gets rounds of its own. */
constexpr int LONG_TIMELINE = 300;

static Regions find_runs(Arena *arena, const Cast *cast, const DraftSettings *settings)
{
    const Prices *prices = &settings->prices;
    Prices merging = *prices;
    merging.rate = max_float(merging.rate, settings->least_merge_rate);
    const Regions merged = merge(arena, cast, &merging);
    Regions runs = {};
    for (size_t i = 0; i < merged.count; i++)
        window_add_runs(arena, cast, prices, &merged.items[i], &runs);
    return runs;
}

static float refined_corners(const Region *run, const Prices *prices)
{
    const float short_edge = SHORT_EDGE * cbrtf(prices->rate * prices->digit);
    const float edge = run->perimeter / (float)run->corners;
    return 3 + (float)(run->corners - 3) * edge / (edge + short_edge);
}

/* The bytes of a run's coordinates, once refined. */
static float point_bytes(const Cast *cast, const Region *run, const DraftSettings *settings)
{
    const float corners = refined_corners(run, &settings->prices);
    const float units = run->perimeter / corners * EDGE_EXTENT / settings->grid;
    const float number = max_float(2, 1.5f + log10f(units)); /* characters, with a separator */
    const int keys = region_count_keys(cast, run, run, run->window);
    const float timing = cast->timeline->stepped ? STEP_DIGITS
                         : cast->timeline->even  ? 0
                                                 : KEY_TIME_CHARACTERS;
    return (2 * number * corners + MOVE_CHARACTERS + timing) * (float)keys * settings->prices.digit;
}

static Workload estimate_workload(const Cast *cast, const Prices *prices, const Regions *runs)
{
    const float picture = (float)cast->film->scene->width * (float)cast->film->scene->height;
    Workload workload = {.animations = (float)runs->count * GROUPED_SHARE *
                                       (cast->film->colours_vary ? 1 + RECOLOURED_SHARE : 1)};
    for (const Region *run = runs->items; run < runs->items + runs->count; run++) {
        const float share = (float)run->window.length / (float)cast->timeline->count;
        const float side = run->perimeter * BOX_SIDE_SHARE + GROUP_SPREAD;
        workload.vertices += refined_corners(run, prices) * share;
        workload.box_area += min_float(side * side, picture / 3) * share;
    }
    if (cast->timeline->stepped)
        workload.animations = 0;
    return cast->timeline->count > 1 ? workload : (Workload){};
}

DraftSize draft_size(Arena *arena, const Film *film, const DraftSettings *settings)
{
    Arena *scratch = arena_create(arena);
    const Cast cast = cull(scratch, film, settings->timeline);
    const Regions runs = find_runs(scratch, &cast, settings);
    DraftSize size = {.load = load_of(estimate_workload(&cast, &settings->prices, &runs))};
    const float recoloured = film->colours_vary ? GROUPED_SHARE * RECOLOURED_SHARE : 0;
    for (const Region *run = runs.items; run < runs.items + runs.count; run++) {
        size.point_bytes += point_bytes(&cast, run, settings);
        size.recolourings += recoloured * (float)run->window.length / (float)cast.timeline->count;
    }
    size.bytes = size.point_bytes + (float)runs.count * GROUPED_SHARE *
                                        region_layer_bytes(&cast, &settings->prices, 0, 0);
    size.bytes *= settings->timeline->stepped ? REEL_OVERHEAD : 1;
    arena_destroy(scratch);
    return size;
}

static Plan make_smooth(Job *job, Arena *arena, const Cast *cast, const DraftSettings *settings,
                        const Overlaps *overlaps, Regions *regions)
{
    Arena *scratch = arena_create(arena);
    const Prices *prices = &settings->prices;
    Prices grouping = *prices;
    if (load_needs_compact_paths(estimate_workload(cast, prices, regions).vertices))
        grouping.box = LAYER_MARKUP * prices->markup / LAYER_BOX_AREA;
    group(job, scratch, cast, &grouping, overlaps, regions);
    order(scratch, cast, prices, overlaps, 0, regions);
    const Plan plan = layers_make(job, arena, cast, prices, regions, settings->grid);
    arena_destroy(scratch);
    return plan;
}

Plan draft_plan(Job *job, Arena *arena, const Film *film, const DraftSettings *settings)
{
    Arena *scratch = arena_create(arena);
    const Cast cast = cull(scratch, film, settings->timeline);
    Regions regions = find_runs(scratch, &cast, settings);
    const Overlaps overlaps = overlap_find(job, scratch, &cast, &regions);
    order_by_depth(scratch, &cast, &regions);
    const int rounds = settings->split_rounds * (1 + settings->timeline->count / LONG_TIMELINE);
    order(scratch, &cast, &settings->prices, &overlaps, rounds, &regions);
    const Plan plan = settings->timeline->stepped
                          ? stills_make(arena, &cast, &regions, settings->grid)
                          : make_smooth(job, arena, &cast, settings, &overlaps, &regions);
    arena_destroy(scratch);
    return plan;
}
