#include "plan/window.h"

/* Refining judges exactly, so only what is far from paying its way goes here. */
constexpr float BENEFIT_OF_DOUBT = 10.f;

typedef struct {
    const Timeline *timeline;
    const Region *region;
    float least_visible; /* that pays for a key */
    int longest_gap;     /* that is cheaper to draw through than to start anew after */
} Windowing;

static bool shows(const Windowing *w, int segment)
{
    return w->region->showings[segment].visible > w->least_visible;
}

static bool bars_the_way(const Windowing *w, int segment)
{
    return w->timeline->segments[segment].after_cut ||
           !window_holds(w->timeline, w->region->window, segment) ||
           (!shows(w, segment) && w->region->showings[segment].turned_away >= FORBIDDEN_AREA);
}

/* The run that starts at `first`, within `room` segments. */
static Window run_from(const Windowing *w, int first, int room)
{
    Window run = {first, 1};
    for (int step = 1; step < room && step - run.length <= w->longest_gap; step++) {
        const int segment = window_segment(w->timeline, run, step);
        if (bars_the_way(w, segment))
            break;
        if (shows(w, segment))
            run.length = step + 1;
    }
    return run;
}

/* A segment that no run need pass into: at a cut, or after the longest gap. */
static int best_start(const Windowing *w)
{
    const int count = w->timeline->count;
    if (w->region->window.length < count)
        return w->region->window.first;
    int best = 0;
    for (int step = 0, gap = 0, longest = 0; step < 2 * count; step++) {
        const int segment = step % count;
        if (w->timeline->segments[segment].after_cut)
            return segment;
        if (shows(w, segment) && gap > longest) {
            longest = gap;
            best = segment;
        }
        gap = shows(w, segment) ? 0 : gap + 1;
    }
    return best;
}

void window_add_runs(Arena *arena, const Cast *cast, const Prices *prices, const Region *region,
                     Regions *runs)
{
    const Timeline *timeline = cast->timeline;
    const float empty = region_layer_bytes(cast, prices, region->corners, 0);
    const float key = (float)region->corners * VERTEX_DIGITS * prices->digit;
    const float area_per_byte =
        prices->rate / (HOLE_ERROR * BENEFIT_OF_DOUBT * region_boldness(cast, region));
    const Windowing w = {timeline, region, key * area_per_byte, (int)(empty / key)};

    const Window whole = {best_start(&w), region->window.length};
    for (int step = 0; step < whole.length; step++) {
        const int segment = window_segment(timeline, whole, step);
        if (!shows(&w, segment))
            continue;
        const Window window = run_from(&w, segment, whole.length - step);
        step += window.length - 1;
        Region run = region_create(arena, cast, region->sides, region->side_count, window);
        run.corners = region->corners;
        run.perimeter = region->perimeter;
        if (run.total.visible >
            area_per_byte * region_layer_bytes(cast, prices, run.corners, window.length))
            ARRAY_PUSH(arena, runs, run);
    }
}
