/* A plan is an animation as it will be written: layers, in the order of drawing. */
#ifndef SVGOPT_PLAN_PLAN_H
#define SVGOPT_PLAN_PLAN_H

#include "base/array.h"
#include "plan/keys.h"
#include "plan/swell.h"
#include "scene/scene.h"

/* On the plan's grid, from the picture's centre. */
typedef struct {
    int x, y;
} Point;

static inline Point point_nearest(float x, float y)
{
    return (Point){round_int(x), round_int(y)};
}

/* A closed outline, anticlockwise on screen around what it fills. */
typedef struct {
    Point *points; /* each vertex at every key, then the next vertex */
    int count;     /* of vertices */
} Ring;

typedef struct {
    Keys keys;
    const Rgba *colours; /* not premultiplied; they all have one alpha */
    float worth; /* the error that animating it saves or would save, beyond that of its bytes */
} Paint;

typedef struct {
    int begin_ms, duration_ms; /* it may run on past the loop's end, into its start */
    Keys keys;
    Ring *rings;
    int ring_count;
    Paint paint;
} Layer;

typedef struct {
    const Scene *scene;
    int duration_ms;
    float grid; /* pixels in a unit */
    Swell swell;
    ARRAY(Layer) layers;
    bool stepped; /* whether every layer has one key and one colour, and ends within the loop */
} Plan;

Layer layer_copy(Arena *arena, const Layer *layer);
Plan plan_copy(Arena *arena, const Plan *plan);
/* The plan at time zero, as a still. */
Plan plan_first_frame(Arena *arena, const Plan *plan);
bool plan_is_animated(const Plan *plan);
/* How many layers, from `first` on, share a path. In a stepped plan, those of one colour that
 * follow each other in time do. */
size_t plan_path_length(const Plan *plan, size_t first);

static inline bool layer_is_always_drawn(const Plan *plan, const Layer *layer)
{
    return layer->begin_ms == 0 && layer->duration_ms == plan->duration_ms;
}

static inline bool layer_outline_is_animated(const Plan *plan, const Layer *layer)
{
    return layer->keys.count > 1 || !layer_is_always_drawn(plan, layer);
}

/* A vertex at every key. The numbers wrap round the ring, from -1 up to twice its count. */
static inline Point *ring_track(const Ring *ring, Keys keys, int vertex)
{
    vertex += vertex < 0 ? ring->count : vertex >= ring->count ? -ring->count : 0;
    return ring->points + (ptrdiff_t)vertex * keys.count;
}

/* How far into the layer a time of the loop is, or a negative number if it is not drawn then. */
static inline float layer_time(const Plan *plan, const Layer *layer, float ms)
{
    const float since = ms - (float)layer->begin_ms;
    const float wrapped = since < 0 ? since + (float)plan->duration_ms : since;
    return wrapped < (float)layer->duration_ms ? wrapped : -1;
}

/* In units, before the swell. */
static inline vec2s track_at(const Point *track, Between at)
{
    const Point from = track[at.key], to = track[at.key + (at.next_share > 0)];
    return (vec2s){{(float)from.x + (float)(to.x - from.x) * at.next_share,
                    (float)from.y + (float)(to.y - from.y) * at.next_share}};
}

/* Not premultiplied. */
static inline Float4 paint_at(const Paint *paint, float layer_ms)
{
    const Between at = keys_locate(paint->keys, layer_ms);
    const Float4 from = lanes_from_rgba(paint->colours[at.key]);
    return from +
           (lanes_from_rgba(paint->colours[at.key + (at.next_share > 0)]) - from) * at.next_share;
}

#endif
