#include "plan/layers.h"

#include "plan/paint.h"
#include "plan/quantise.h"
#include "plan/tuck.h"

/* In units of the grid: a key that a straight line passes this near is not needed. */
constexpr float KEY_TOLERANCE = 0.4f;

typedef struct {
    Arena *arena;
    const Cast *cast;
    const Prices *prices;
    const Regions *regions;
    Owners owners;
    Tracer *tracers; /* one for each worker */
    Plan *plan;
} Making;

/* One region on its way to being a layer. */
typedef struct {
    const Making *making;
    Arena *scratch;
    const Region *region;
    Layer *layer;
    Circuits circuits;
    int vertex_count;
    KeySample *samples;
    int *frames; /* of the samples */
    int sample_count;
    int *steps; /* for each key: how many segments into the window it is */
} Sketch;

static const Segment *segment_at(const Sketch *s, int step)
{
    const Timeline *timeline = s->making->cast->timeline;
    return &timeline->segments[window_segment(timeline, s->region->window, step)];
}

static void add_sample(Sketch *s, int frame, float ms)
{
    const Film *film = s->making->cast->film;
    s->frames[s->sample_count] = frame;
    s->samples[s->sample_count++] = (KeySample){
        swell_scale(&s->making->plan->swell, film_milliseconds(film->scene, frame)), ms, 1};
}

/* Sets the layer's time, a key at each end of each segment, and the frames to fit them to. */
static void lay_out_time(Sketch *s)
{
    const Film *film = s->making->cast->film;
    const Timeline *timeline = s->making->cast->timeline;
    const int length = s->region->window.length;
    int *key_ms = ARENA_NEW(s->scratch, int, (size_t)length + 1);
    s->steps = (int *)sets_create(s->scratch, (size_t)length + 1);
    s->samples = ARENA_NEW(s->scratch, KeySample, (size_t)film->frame_count + 1);
    s->frames = ARENA_NEW(s->scratch, int, (size_t)film->frame_count + 1);
    for (int step = 0; step < length; step++) {
        const Segment *segment = segment_at(s, step);
        const int past =
            segment->end_frame + (step == length - 1 && !segment_at(s, length)->after_cut);
        for (int frame = segment->first_frame; frame < past; frame++) {
            const float ms =
                min_float(film_milliseconds(film->scene, frame), (float)timeline->duration_ms);
            add_sample(s, frame, ms + (float)(key_ms[step] - segment->begin_ms));
        }
        key_ms[step + 1] = key_ms[step] + segment->duration_ms;
    }
    s->layer->begin_ms = segment_at(s, 0)->begin_ms;
    s->layer->duration_ms = key_ms[length];
    s->layer->keys = timeline->even ? keys_even(s->scratch, length + 1, key_ms[length])
                                    : keys_at(s->scratch, key_ms, length + 1);
}

/* Each turn of each circuit at every key, in pixels. */
static Float4 *fit_tracks(const Sketch *s)
{
    const Film *film = s->making->cast->film;
    const Keys keys = s->layer->keys;
    const KeyFit fit = keys_prepare(s->scratch, keys, s->samples, s->sample_count);
    Float4 *tracks = ARENA_NEW(s->scratch, Float4, (size_t)s->vertex_count * (size_t)keys.count),
           *track = tracks;
    Float4 *values = ARENA_NEW(s->scratch, Float4, (size_t)s->sample_count);
    for (const Circuit *circuit = s->circuits.items;
         circuit < s->circuits.items + s->circuits.count; circuit++) {
        for (const Step *step = circuit->steps; step < circuit->steps + circuit->step_count;
             step++) {
            if (!step->turns)
                continue;
            for (int i = 0; i < s->sample_count; i++) {
                const vec2s point = film->frames[s->frames[i]].points[step->vertex];
                values[i] = (Float4){point.x, point.y};
            }
            keys_fit(&fit, values, track);
            track += keys.count;
        }
    }
    return tracks;
}

/* Returns whether any key was dropped. */
static bool drop_redundant_keys(Sketch *s, const Float4 *tracks)
{
    const Prices *prices = s->making->prices;
    const Keys all = s->layer->keys;
    int *steps = ARENA_NEW(s->scratch, int, (size_t)all.count);
    const Keys fewer = keys_needed(s->scratch, all, tracks, s->vertex_count,
                                   KEY_TOLERANCE * s->making->plan->grid, steps);
    const float saved =
        (float)((all.count - fewer.count) * s->vertex_count) * VERTEX_DIGITS * prices->digit;
    if (saved <= key_times_bytes(prices, fewer) - key_times_bytes(prices, all))
        return false;
    s->layer->keys = fewer;
    s->steps = steps;
    return true;
}

static Tucking tucking_at(const Sketch *s, int key)
{
    const Cast *cast = s->making->cast;
    const Window window = s->region->window;
    const int before = max_int(s->steps[key] - 1, 0),
              after = min_int(s->steps[key], window.length - 1);
    const Segment *segment = segment_at(s, after);
    const int frame =
        s->steps[key] == window.length ? segment->end_frame - 1 : segment->first_frame;
    return (Tucking){cast,
                     &s->making->owners,
                     (uint32_t)(s->region - s->making->regions->items),
                     {window_segment(cast->timeline, window, before),
                      window_segment(cast->timeline, window, after)},
                     clamp_int(frame, 0, cast->film->frame_count - 1)};
}

static Ring make_ring(const Sketch *s, const Circuit *circuit, const Float4 *tracks)
{
    const size_t key_count = (size_t)s->layer->keys.count, count = (size_t)circuit->turn_count;
    const Ring ring = {ARENA_NEW(s->making->arena, Point, count * key_count), circuit->turn_count};
    const float grid = s->making->plan->grid;
    vec2s *points = ARENA_NEW(s->scratch, vec2s, count);
    for (size_t key = 0; key < key_count; key++) {
        for (size_t i = 0; i < count; i++)
            points[i] = (vec2s){{tracks[i * key_count + key][0], tracks[i * key_count + key][1]}};
        const Tucking tucking = tucking_at(s, (int)key);
        tuck(s->scratch, &tucking, circuit, points);
        for (size_t i = 0; i < count; i++)
            ring.points[i * key_count + key] =
                point_nearest(points[i].x / grid, points[i].y / grid);
    }
    return ring;
}

static Paint first_paint(const Sketch *s)
{
    const Cast *cast = s->making->cast;
    const Window window = s->region->window;
    Swatches swatches = {ARENA_NEW(s->scratch, KeySample, (size_t)window.length),
                         ARENA_NEW(s->scratch, Float4, (size_t)window.length), 0};
    for (int step = 0, ms = 0; step < window.length; ms += segment_at(s, step++)->duration_ms) {
        const Showing *showing = &s->region->showings[window_segment(cast->timeline, window, step)];
        if (showing->visible > 0) {
            const float middle = (float)ms + (float)segment_at(s, step)->duration_ms / 2;
            swatches.moments[swatches.count] = (KeySample){lanes_all(1), middle, showing->visible};
            swatches.colours[swatches.count++] = lanes_opaque(showing->colour_sum);
        }
    }
    return paint_choose(s->making->arena, s->making->prices, s->layer, &swatches,
                        lanes_to_rgba(region_colour(s->region)).a, cast->film->colours_vary);
}

static void make_layer(void *context, size_t index, unsigned worker)
{
    const Making *making = context;
    Layer *layer = &making->plan->layers.items[index];
    Sketch s = {.making = making,
                .scratch = arena_create(making->arena),
                .region = &making->regions->items[index],
                .layer = layer};
    s.circuits = outline_trace(s.scratch, &making->tracers[worker], s.region);
    for (size_t i = 0; i < s.circuits.count; i++)
        s.vertex_count += s.circuits.items[i].turn_count;
    lay_out_time(&s);
    const Float4 *tracks = fit_tracks(&s);
    if (drop_redundant_keys(&s, tracks))
        tracks = fit_tracks(&s);

    layer->keys = keys_at(making->arena, layer->keys.ms, layer->keys.count);
    layer->rings = ARENA_NEW(making->arena, Ring, s.circuits.count);
    for (layer->ring_count = 0; (size_t)layer->ring_count < s.circuits.count; layer->ring_count++) {
        const Circuit *circuit = &s.circuits.items[layer->ring_count];
        layer->rings[layer->ring_count] = make_ring(&s, circuit, tracks);
        tracks += (ptrdiff_t)circuit->turn_count * layer->keys.count;
    }
    layer->paint = first_paint(&s);
    quantise_arrange(s.scratch, layer);
    arena_destroy(s.scratch);
}

Plan layers_make(Job *job, Arena *arena, const Cast *cast, const Prices *prices,
                 const Regions *regions, float grid)
{
    Arena *scratch = arena_create(arena);
    Plan plan = {
        .scene = cast->film->scene,
        .duration_ms = cast->timeline->duration_ms,
        .grid = grid,
        .swell = cast->timeline->swell,
        .layers = {ARENA_NEW(arena, Layer, regions->count), regions->count, regions->count}};
    Making making = {arena,
                     cast,
                     prices,
                     regions,
                     overlap_find_owners(scratch, cast, regions, 0),
                     ARENA_NEW(scratch, Tracer, workers_count(job->workers)),
                     &plan};
    for (unsigned i = 0; i < workers_count(job->workers); i++)
        making.tracers[i] = outline_create_tracer(scratch, cast->film->model);
    workers_run(job->workers, regions->count, make_layer, &making);
    arena_destroy(scratch);

    plan.layers.count = 0;
    for (size_t i = 0; i < regions->count; i++)
        if (plan.layers.items[i].ring_count)
            plan.layers.items[plan.layers.count++] = plan.layers.items[i];
    return plan;
}
