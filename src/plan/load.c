#include "plan/load.h"

/* Measured as docs/method.md says. WebKit's time goes with the outline alone; Chromium's and
 * Firefox's mostly with the number of animation elements, running or not. */
#define WEBKIT_OUTLINE 52000.f
#define OTHERS_OUTLINE 200000.f
#define OTHERS_ANIMATIONS 1800.f

float load_of(float outline, float animations)
{
    return max_float(outline / WEBKIT_OUTLINE,
                     outline / OTHERS_OUTLINE + animations / OTHERS_ANIMATIONS);
}

/* In units, over the keys. */
static float mean_outline(const Layer *layer)
{
    float sum = 0;
    for (const Ring *ring = layer->rings; ring < layer->rings + layer->ring_count; ring++) {
        for (int vertex = 0; vertex < ring->count; vertex++) {
            const Point *from = ring_track(ring, layer->keys, vertex),
                        *to = ring_track(ring, layer->keys, vertex + 1);
            for (int key = 0; key < layer->keys.count; key++)
                sum += glms_vec2_norm(
                    (vec2s){{(float)(to[key].x - from[key].x), (float)(to[key].y - from[key].y)}});
        }
    }
    return sum / (float)layer->keys.count;
}

float load_of_plan(const Plan *plan)
{
    float outline = 0;
    int animations = 0;
    for (const Layer *layer = plan->layers.items; layer < plan->layers.items + plan->layers.count;
         layer++) {
        outline +=
            mean_outline(layer) * plan->grid * (float)layer->duration_ms / (float)plan->duration_ms;
        animations += layer_outline_is_animated(plan, layer) + (layer->paint.keys.count > 1);
    }
    return animations ? load_of(outline, (float)animations) : 0;
}
