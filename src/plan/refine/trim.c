#include "plan/paint.h"
#include "plan/quantise.h"
#include "plan/refine/moves.h"

static float keys_bytes(const Easel *easel, int first, int end)
{
    return (float)layer_characters(easel->layer, first, end) * easel->prices->digit;
}

static float layer_bytes(const Easel *easel)
{
    const Layer *layer = easel->layer;
    const float markup =
        layer_outline_is_animated(easel->plan, layer) ? LAYER_MARKUP : STILL_MARKUP;
    return (easel->plan->stepped ? STEP_DIGITS * easel->prices->digit
                                 : markup * easel->prices->markup) +
           keys_bytes(easel, 0, layer->keys.count) + key_times_bytes(easel->prices, layer->keys) +
           paint_bytes(easel->prices, layer->paint.keys);
}

static float gain_between(const Easel *easel, int from_ms, int to_ms)
{
    float gain = 0;
    for (const Visit *visit = easel->visits; visit < easel->visits + easel->visit_count; visit++)
        if (visit->ms >= (float)from_ms && visit->ms < (float)to_ms)
            gain += canvas_felt_error(easel->canvas, visit->gain);
    return gain;
}

static void clear_cover(const Easel *easel, Coverage *coverage, int visit, void *)
{
    const Visit *at = &easel->visits[visit];
    Layer invisible = *easel->layer;
    invisible.paint = (Paint){.keys = {.count = 1}, .colours = &(Rgba){}};
    canvas_put_down(coverage, at->sheet, &invisible, at->ms);
}

/* The keys that are left play at slightly other times, so the cover is made anew. */
static void restore_cover(const Easel *easel, Coverage *coverage, int visit, void *)
{
    canvas_take_up(coverage, easel->visits[visit].sheet, easel->layer, easel->visits[visit].ms);
}

/* Keeps the keys from `first` to `last`, and the visits between them. */
static void keep_keys(Easel *easel, int first, int last)
{
    Layer *layer = easel->layer;
    const int kept_ms[2] = {layer->keys.ms[first], layer->keys.ms[last]};
    easel_visit(easel, (size_t)layer->ring_count, clear_cover, nullptr);

    const int count = last - first + 1;
    int *ms = ARENA_NEW(easel->scratch, int, (size_t)count);
    for (int key = 0; key < count; key++)
        ms[key] = layer->keys.ms[first + key] - kept_ms[0];
    for (const Ring *ring = layer->rings; ring < layer->rings + layer->ring_count; ring++)
        for (int vertex = 0; vertex < ring->count; vertex++)
            memmove(ring->points + (ptrdiff_t)vertex * count,
                    ring_track(ring, layer->keys, vertex) + first, (size_t)count * sizeof(Point));
    layer->keys = keys_at(easel->arena, ms, count);
    layer->begin_ms = (layer->begin_ms + kept_ms[0]) % easel->plan->duration_ms;
    layer->duration_ms = kept_ms[1] - kept_ms[0];

    int visits = 0;
    for (int i = 0; i < easel->visit_count; i++) {
        easel->visits[visits] = easel->visits[i];
        easel->visits[visits].ms = layer_time(easel->plan, layer, easel->visits[i].sheet->ms);
        visits += easel->visits[visits].ms >= 0;
    }
    easel->visit_count = visits;
    easel_visit(easel, (size_t)layer->ring_count, restore_cover, nullptr);
}

/* If the layer is still in sight at `cut_ms`, cutting it there leaves a hole that no frame sees but
 * a browser shows. This is its error, from how the gain falls towards the cut. */
static float error_between_frames(const Easel *easel, int cut_ms, int direction)
{
    int index = 0;
    while (index < easel->visit_count && easel->visits[index].ms < (float)cut_ms)
        index++;
    index -= direction < 0;
    if (min_int(index, index + direction) < 0 ||
        max_int(index, index + direction) >= easel->visit_count)
        return 0;
    const Visit *nearest = &easel->visits[index], *next = nearest + direction;
    const float frames_away = fabsf((nearest->ms - (float)cut_ms) / (next->ms - nearest->ms));
    const float fall = max_float(next->gain - nearest->gain, 0);
    const float at_cut = nearest->gain - fall * frames_away;
    const float frames = min_float(at_cut / max_float(fall, 1e-6f), 1 - frames_away);
    return at_cut > 0 ? canvas_felt_error(easel->canvas, at_cut) * frames / 2 : 0;
}

/* How many keys to drop from one end, going in `direction` from `key`, with at most `most`. */
static int best_trim(const Easel *easel, int key, int direction, int most)
{
    const Keys keys = easel->layer->keys;
    float lost = 0, bytes = 0, best_error = 0, best_bytes = 0;
    int best = 0;
    for (int count = 1; count <= most; count++, key += direction) {
        const int earlier = min_int(key, key + direction);
        lost += gain_between(easel, keys.ms[earlier], keys.ms[earlier + 1]);
        const float error = lost + error_between_frames(easel, keys.ms[key + direction], direction);
        bytes += keys_bytes(easel, key, key + 1);
        if (error - best_error < easel->prices->rate * (bytes - best_bytes)) {
            best = count;
            best_error = error;
            best_bytes = bytes;
        } else if (count == best + 1) {
            ledger_refuse(easel->ledger, error - best_error, bytes - best_bytes);
        }
    }
    return best && ledger_accept(easel->ledger, best_error, best_bytes) ? best : 0;
}

void trim_time(Easel *easel)
{
    Layer *layer = easel->layer;
    const float gain = gain_between(easel, 0, layer->duration_ms), bytes = layer_bytes(easel);
    if (ledger_accept(easel->ledger, gain, bytes)) {
        easel_visit(easel, (size_t)layer->ring_count, clear_cover, nullptr);
        layer->ring_count = 0;
        return;
    }
    ledger_refuse(easel->ledger, gain, bytes);
    const int last = layer->keys.count - 1;
    const int early = best_trim(easel, 0, 1, last - 1);
    const int late = best_trim(easel, last, -1, last - 1 - early);
    if (early || late)
        keep_keys(easel, early, last - late);
}

void trim_rings(const Easel *easel)
{
    Layer *layer = easel->layer;
    Trials trials = {};
    for (int i = 0; i < layer->ring_count && layer->ring_count > 1; i++) {
        const int characters = ring_characters(&layer->rings[i], layer->keys, 0, layer->keys.count);
        ARRAY_PUSH(easel->scratch, &trials,
                   (Trial){.added = easel_part(easel, nullptr, 0),
                           .removed = easel_part(easel, &layer->rings[i], 1),
                           .bytes = (float)characters * easel->prices->digit,
                           .ring = i});
    }
    easel_try(easel, &trials);
    size_t worthy = 0;
    for (const Trial *trial = trials.items; trial < trials.items + trials.count; trial++) {
        if (ledger_allows(easel->ledger, trial->error, trial->bytes))
            trials.items[worthy++] = *trial;
        else
            ledger_refuse(easel->ledger, trial->error, trial->bytes);
    }
    trials.count = worthy;
    easel_make(easel, &trials);
    for (size_t i = trials.count; i--;)
        layer->rings[trials.items[i].ring] = layer->rings[--layer->ring_count];
}
