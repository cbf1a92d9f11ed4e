#include "plan/plan.h"

Plan plan_copy(Arena *arena, const Plan *plan)
{
    Plan copy = *plan;
    copy.layers.items = ARENA_COPY(arena, plan->layers.items, plan->layers.count);
    copy.layers.capacity = copy.layers.count;
    for (Layer *layer = copy.layers.items; layer < copy.layers.items + copy.layers.count; layer++) {
        layer->keys = keys_at(arena, layer->keys.ms, layer->keys.count);
        layer->paint =
            (Paint){keys_at(arena, layer->paint.keys.ms, layer->paint.keys.count),
                    ARENA_COPY(arena, layer->paint.colours, (size_t)layer->paint.keys.count)};
        layer->rings = ARENA_COPY(arena, layer->rings, (size_t)layer->ring_count);
        for (Ring *ring = layer->rings; ring < layer->rings + layer->ring_count; ring++)
            ring->points =
                ARENA_COPY(arena, ring->points, (size_t)ring->count * (size_t)layer->keys.count);
    }
    return copy;
}

bool plan_is_animated(const Plan *plan)
{
    for (const Layer *layer = plan->layers.items; layer < plan->layers.items + plan->layers.count;
         layer++)
        if (layer_outline_is_animated(plan, layer) || layer->paint.keys.count > 1)
            return true;
    return false;
}
