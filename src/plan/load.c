#include "plan/load.h"

#include "base/rank.h"
#include "plan/bounds.h"

/* Measured as docs/method.md says. WebKit's time goes with the geometric mean of the vertices and
 * the boxes' area; Chromium's and Firefox's with a sum of the vertices and the animation elements,
 * running or not. */
constexpr float MOST_WEBKIT_WORK = 73000.f;
constexpr float MOST_ANIMATIONS = 1550.f;
constexpr float MOST_VERTICES = 15000.f;
constexpr float WIDEST_BOX_AREA = 3e6f;

/* Each running colour animation costs Chromium about 0.1 ms a frame. So many fit beside no other
 * load, and so many fewer beside a full one. */
constexpr float MOST_RECOLOURINGS = 125.f;
constexpr float RECOLOURINGS_IN_LOAD = 80.f;

float load_of(Workload workload)
{
    return max_float(sqrtf(workload.vertices * workload.box_area) / MOST_WEBKIT_WORK,
                     workload.animations / MOST_ANIMATIONS + workload.vertices / MOST_VERTICES);
}

bool load_needs_compact_paths(float vertices)
{
    return load_of((Workload){vertices, WIDEST_BOX_AREA, 0}) > 1;
}

/* In square units, over the keys. */
static float mean_box_area(const Layer *layer)
{
    float sum = 0;
    for (int key = 0; key < layer->keys.count; key++)
        sum += bounds_area(bounds_of_rings(layer->rings, layer->ring_count, layer->keys, key));
    return sum / (float)layer->keys.count;
}

float load_of_plan(const Plan *plan)
{
    Workload workload = {};
    for (const Layer *layer = plan->layers.items; layer < plan->layers.items + plan->layers.count;
         layer++) {
        const float share = (float)layer->duration_ms / (float)plan->duration_ms;
        for (int i = 0; i < layer->ring_count; i++)
            workload.vertices += (float)layer->rings[i].count * share;
        workload.box_area += mean_box_area(layer) * plan->grid * plan->grid * share;
    }
    for (size_t i = 0; i < plan->layers.count; i += plan_path_length(plan, i)) {
        const Layer *layer = &plan->layers.items[i];
        workload.animations +=
            (float)(layer_outline_is_animated(plan, layer) + (layer->paint.keys.count > 1));
    }
    return workload.animations > 0 ? load_of(workload) : 0;
}

float load_price_recolouring(Arena *arena, const Plan *plan)
{
    const Layer *layers = plan->layers.items;
    Rank *best_first = ARENA_NEW(arena, Rank, plan->layers.count);
    for (uint32_t i = 0; i < plan->layers.count; i++)
        best_first[i] = (Rank){-layers[i].paint.worth / (float)layers[i].duration_ms, i};
    rank_sort(arena, best_first, plan->layers.count);
    float room = MOST_RECOLOURINGS - RECOLOURINGS_IN_LOAD * min_float(load_of_plan(plan), 1);
    for (const Rank *rank = best_first; rank < best_first + plan->layers.count; rank++) {
        room -= (float)layers[rank->index].duration_ms / (float)plan->duration_ms;
        if (room < 0)
            return -rank->score;
    }
    return 0;
}
