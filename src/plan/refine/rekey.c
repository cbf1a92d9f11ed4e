#include "plan/paint.h"
#include "plan/quantise.h"
#include "plan/refine/moves.h"

/* Keys are fitted to every visit a little, so that hidden stretches stay near where they were. */
constexpr float BASE_WEIGHT = 0.1f;
/* The pulls overrate long moves, and nudging takes back part of the rest. */
constexpr float PROMISE_TRUST = 0.7f;

typedef struct {
    Layer layer;
    float error, bytes; /* promised by the pulls, and saved */
} Rekeyed;

typedef struct {
    const Easel *easel;
    const RingPulls *pulls;
    KeySample *samples; /* one for each visit */
    Between *old_places;
    float bytes; /* of the layer's keys now */
} Rekeying;

static float keys_bytes(const Prices *prices, const Layer *layer)
{
    return (float)layer_characters(layer, 0, layer->keys.count) * prices->digit +
           key_times_bytes(prices, layer->keys);
}

static float promised_error(const Rekeying *r, int index, const vec2s *moves)
{
    const int count = r->easel->layer->rings[index].count;
    const Pull *pull = r->pulls[index].items;
    float error = 0;
    for (int visit = 0; visit < r->easel->visit_count; visit++, moves += count) {
        for (int edge = 0; edge < count; edge++, pull++) {
            const float a = glms_vec2_dot(pull->normal, moves[edge]);
            const float b = glms_vec2_dot(pull->normal, moves[edge + 1 < count ? edge + 1 : 0]);
            error += pull->curve[0] * a * a + 2 * pull->curve[1] * a * b + pull->curve[2] * b * b;
        }
    }
    return error;
}

/* Fits two vertices at a time. `moves` gets how far each has gone at each visit. */
static Ring refit_ring(const Rekeying *r, const KeyFit *fit, const Ring *old, vec2s *moves)
{
    const Easel *easel = r->easel;
    const Ring ring = {
        ARENA_NEW(easel->scratch, Point, (size_t)old->count * (size_t)fit->key_count), old->count};
    Float4 *values =
        ARENA_NEW(easel->scratch, Float4, (size_t)(easel->visit_count + fit->key_count));
    Float4 *keys = values + easel->visit_count;
    for (int vertex = 0; vertex < old->count; vertex += 2) {
        const int other = min_int(vertex + 1, old->count - 1);
        for (int i = 0; i < easel->visit_count; i++) {
            const vec2s a = track_at(ring_track(old, easel->layer->keys, vertex), r->old_places[i]);
            const vec2s b = track_at(ring_track(old, easel->layer->keys, other), r->old_places[i]);
            values[i] = (Float4){a.x, a.y, b.x, b.y};
        }
        keys_fit(fit, values, keys);
        for (int key = 0; key < fit->key_count; key++) {
            ring.points[vertex * fit->key_count + key] = point_nearest(keys[key][0], keys[key][1]);
            ring.points[other * fit->key_count + key] = point_nearest(keys[key][2], keys[key][3]);
        }
        for (int i = 0; i < easel->visit_count; i++) {
            const Float4 move = keys_value(fit, keys, i) - values[i];
            moves[i * old->count + vertex] = (vec2s){{move[0], move[1]}};
            moves[i * old->count + other] = (vec2s){{move[2], move[3]}};
        }
    }
    return ring;
}

static Rekeyed refit(const Rekeying *r, Keys keys)
{
    const Easel *easel = r->easel;
    const KeyFit fit = keys_prepare(easel->scratch, keys, r->samples, easel->visit_count);
    Rekeyed result = {*easel->layer, 0, 0};
    result.layer.keys = keys;
    result.layer.rings = ARENA_NEW(easel->scratch, Ring, (size_t)result.layer.ring_count);
    for (int i = 0; i < result.layer.ring_count; i++) {
        const Ring *old = &easel->layer->rings[i];
        vec2s *moves = arena_resize(easel->scratch, nullptr,
                                    (size_t)easel->visit_count * (size_t)old->count, sizeof *moves);
        result.layer.rings[i] = refit_ring(r, &fit, old, moves);
        result.error += promised_error(r, i, moves);
    }
    result.bytes = r->bytes - keys_bytes(easel->prices, &result.layer);
    return result;
}

static Rekeying start(const Easel *easel, const RingPulls *pulls)
{
    const Layer *layer = easel->layer;
    const size_t count = (size_t)easel->visit_count;
    const Rekeying r = {easel, pulls, ARENA_NEW(easel->scratch, KeySample, count),
                        ARENA_NEW(easel->scratch, Between, count),
                        keys_bytes(easel->prices, layer)};
    float mean = 0;
    for (size_t visit = 0; visit < count; visit++) {
        r.samples[visit] = (KeySample){lanes_all(1), easel->visits[visit].ms, 0};
        r.old_places[visit] = keys_locate(layer->keys, easel->visits[visit].ms);
        for (int i = 0; i < layer->ring_count; i++)
            for (size_t edge = 0; edge < (size_t)layer->rings[i].count; edge++)
                r.samples[visit].weight +=
                    pulls[i].items[visit * (size_t)layer->rings[i].count + edge].curve[1];
        mean += r.samples[visit].weight / (float)count;
    }
    for (size_t visit = 0; visit < count; visit++)
        r.samples[visit].weight = mean > 0 ? r.samples[visit].weight / mean + BASE_WEIGHT : 1;
    return r;
}

/* Every `stride`th key of an uneven layer, or as many even ones. */
static Keys thinned(const Easel *easel, float stride)
{
    const Keys old = easel->layer->keys;
    const int segments = min_int(round_int((float)(old.count - 1) / stride), old.count - 2);
    if (!old.places || !segments)
        return keys_even(easel->scratch, segments + 1, easel->layer->duration_ms);
    int *ms = ARENA_NEW(easel->scratch, int, (size_t)segments + 1);
    for (int key = 0; key <= segments; key++)
        ms[key] = old.ms[key * (old.count - 1) / segments];
    return keys_at(easel->scratch, ms, segments + 1);
}

bool rekey(const Easel *easel, const RingPulls *pulls)
{
    static const float strides[] = {1.4f, 2, 3, 4.5f};
    Layer *layer = easel->layer;
    if (layer->keys.count < 2 || easel->visit_count < 2)
        return false;
    const Rekeying r = start(easel, pulls);
    const float rate = easel->prices->rate;
    Rekeyed best = {};
    for (size_t i = 0; i < COUNT_OF(strides); i++) {
        const Rekeyed next = refit(&r, thinned(easel, strides[i]));
        if (next.error * PROMISE_TRUST - rate * next.bytes <
            best.error * PROMISE_TRUST - rate * best.bytes)
            best = next;
        else if (next.error > 2 * rate * r.bytes)
            break;
    }
    if (!best.layer.rings || best.bytes <= 0)
        return false;
    Trials trials = {};
    ARRAY_PUSH(easel->scratch, &trials, (Trial){best.layer, *layer, .bytes = best.bytes});
    easel_make(easel, &trials);
    if (!trials.count)
        return false;
    layer->keys = keys_at(easel->arena, best.layer.keys.ms, best.layer.keys.count);
    for (int i = 0; i < layer->ring_count; i++)
        memcpy(layer->rings[i].points, best.layer.rings[i].points,
               (size_t)layer->rings[i].count * (size_t)layer->keys.count * sizeof(Point));
    return true;
}
