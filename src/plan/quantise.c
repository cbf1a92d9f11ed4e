#include "plan/quantise.h"

#include <limits.h>

/* Rounding errs by a twelfth of a unit squared, but less between keys and between vertices. */
constexpr float ROUNDING_VARIANCE = 0.4f / 12;
constexpr float FINEST_GRID = 0.12f;
constexpr float COARSEST_SHARE = 1.f / 48; /* of the picture */

float quantise_choose_grid(const Scene *scene, const Prices *prices, float contrast, float numbers)
{
    /* The error is contrast·variance·grid², and the bytes numbers·digit·log10(1/grid). */
    const float ideal = sqrtf(prices->rate * numbers * prices->digit /
                              (2 * (float)M_LN10 * max_float(contrast, 1) * ROUNDING_VARIANCE));
    const float half_height = (float)scene->height / 2;
    const float grid =
        clamp_float(ideal, FINEST_GRID, max_float(2 * half_height * COARSEST_SHARE, FINEST_GRID));
    return half_height / ceilf(half_height / grid); /* a whole number in the viewBox */
}

int track_characters(const Point *from, const Point *to, int key_count)
{
    int sum = 0;
    for (int key = 0; key < key_count; key++)
        sum += step_characters(from[key], to[key]);
    return sum;
}

int ring_characters(const Ring *ring, Keys keys, int first, int end)
{
    int sum = 2 * (end - first); /* the move to it is longer than the closing edge that it saves */
    for (int vertex = 0; vertex < ring->count; vertex++)
        sum += track_characters(ring_track(ring, keys, vertex) + first,
                                ring_track(ring, keys, vertex + 1) + first, end - first);
    return sum;
}

int layer_characters(const Layer *layer, int first, int end)
{
    int sum = 0;
    for (int i = 0; i < layer->ring_count; i++)
        sum += ring_characters(&layer->rings[i], layer->keys, first, end);
    return sum;
}

static void bring_nearest_ring(Layer *layer, int place, const Point *pen)
{
    const int middle = layer->keys.count / 2;
    int nearest = place, least = INT_MAX;
    for (int i = place; i < layer->ring_count; i++) {
        const Point start = layer->rings[i].points[middle];
        const int distance = abs(start.x - pen[middle].x) + abs(start.y - pen[middle].y);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    const Ring ring = layer->rings[nearest];
    layer->rings[nearest] = layer->rings[place];
    layer->rings[place] = ring;
}

/* The edge into the first vertex closes the ring, and is never written. */
static void turn_ring(Arena *scratch, Ring *ring, Keys keys, const Point *pen)
{
    int best = 0, least = INT_MAX;
    for (int vertex = 0; vertex < ring->count; vertex++) {
        const Point *track = ring_track(ring, keys, vertex);
        const int characters =
            track_characters(pen, track, keys.count) -
            track_characters(ring_track(ring, keys, vertex - 1), track, keys.count);
        if (characters < least) {
            least = characters;
            best = vertex;
        }
    }
    const Ring old = {ARENA_COPY(scratch, ring->points, (size_t)ring->count * (size_t)keys.count),
                      ring->count};
    for (int vertex = 0; vertex < ring->count; vertex++)
        memcpy(ring_track(ring, keys, vertex), ring_track(&old, keys, best + vertex),
               (size_t)keys.count * sizeof(Point));
}

void quantise_arrange(Arena *arena, Layer *layer)
{
    Arena *scratch = arena_create(arena);
    const Point *pen = ARENA_NEW(scratch, Point, (size_t)layer->keys.count);
    for (int i = 0; i < layer->ring_count; i++) {
        bring_nearest_ring(layer, i, pen);
        turn_ring(scratch, &layer->rings[i], layer->keys, pen);
        pen = ring_track(&layer->rings[i], layer->keys, -1);
    }
    arena_destroy(scratch);
}
