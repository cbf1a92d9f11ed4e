#include "plan/plan.h"

Layer layer_copy(Arena *arena, const Layer *layer)
{
    Layer copy = *layer;
    copy.keys = keys_at(arena, layer->keys.ms, layer->keys.count);
    copy.paint.keys = keys_at(arena, layer->paint.keys.ms, layer->paint.keys.count);
    copy.paint.colours = ARENA_COPY(arena, layer->paint.colours, (size_t)layer->paint.keys.count);
    copy.rings = ARENA_COPY(arena, layer->rings, (size_t)layer->ring_count);
    for (Ring *ring = copy.rings; ring < copy.rings + copy.ring_count; ring++)
        ring->points =
            ARENA_COPY(arena, ring->points, (size_t)ring->count * (size_t)copy.keys.count);
    return copy;
}

Plan plan_copy(Arena *arena, const Plan *plan)
{
    Plan copy = *plan;
    copy.layers.items = ARENA_NEW(arena, Layer, plan->layers.count);
    copy.layers.capacity = copy.layers.count;
    for (size_t i = 0; i < plan->layers.count; i++)
        copy.layers.items[i] = layer_copy(arena, &plan->layers.items[i]);
    return copy;
}

size_t plan_path_length(const Plan *plan, size_t first)
{
    const Layer *layer = &plan->layers.items[first];
    size_t length = 1;
    for (; plan->stepped && first + length < plan->layers.count; length++, layer++)
        if (!rgba_equal(*layer[0].paint.colours, *layer[1].paint.colours) ||
            layer[1].begin_ms < layer[0].begin_ms + layer[0].duration_ms)
            break;
    return length;
}

bool plan_is_animated(const Plan *plan)
{
    for (const Layer *layer = plan->layers.items; layer < plan->layers.items + plan->layers.count;
         layer++)
        if (layer_outline_is_animated(plan, layer) || layer->paint.keys.count > 1)
            return true;
    return false;
}

Plan plan_first_frame(Arena *arena, const Plan *plan)
{
    Plan still = {.scene = plan->scene, .duration_ms = plan->duration_ms, .grid = plan->grid};
    const Keys one = keys_even(arena, 1, 0);
    for (const Layer *layer = plan->layers.items; layer < plan->layers.items + plan->layers.count;
         layer++) {
        const float ms = layer_time(plan, layer, 0);
        if (ms < 0)
            continue;
        const Rgba colour = lanes_to_rgba(paint_at(&layer->paint, ms));
        const Between at = keys_locate(layer->keys, ms);
        Ring *rings = ARENA_COPY(arena, layer->rings, (size_t)layer->ring_count);
        for (int i = 0; i < layer->ring_count; i++) {
            rings[i].points = ARENA_NEW(arena, Point, (size_t)rings[i].count);
            for (int vertex = 0; vertex < rings[i].count; vertex++) {
                const vec2s point = track_at(ring_track(&layer->rings[i], layer->keys, vertex), at);
                rings[i].points[vertex] = point_nearest(point.x, point.y);
            }
        }
        ARRAY_PUSH(arena, &still.layers,
                   (Layer){0,
                           plan->duration_ms,
                           one,
                           rings,
                           layer->ring_count,
                           {.keys = one, .colours = ARENA_COPY(arena, &colour, 1)}});
    }
    return still;
}
