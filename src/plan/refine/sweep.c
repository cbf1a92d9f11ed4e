#include "plan/refine/sweep.h"

#include "plan/load.h"
#include "plan/paint.h"
#include "plan/quantise.h"
#include "plan/refine/moves.h"

/* For steering: lower layers are more hidden and so save more than their share, and each factor of
 * e in the rate saves about this much more of a layer. */
constexpr float HEAD_START = 1.15f;
constexpr float SAVING_PER_LOG_RATE = 0.05f;
constexpr float MOST_LOG_RISE = 4.f;

constexpr float LIVELY_SHARE = 0.1f;
constexpr float PATIENT_SHARE = 0.02f;
/* In pixels: a layer that hardly shows keeps near its colour, instead of chasing a few. */
constexpr float INERTIA = 0.3f;
/* In pixels. Fitted to rows further apart, a still would lose what lies between them. */
constexpr float WIDEST_ROW_GAP = 4.5f;

enum {
    INTERLEAVED_SHEETS = 3, /* whose rows can be trusted to fall between each other's */
    LAYER_POINTS = 16,      /* that take as many bytes as a layer's markup */
};

/* What a layer's pixels on one sheet say about its colour. */
typedef struct {
    Float4 colour, change; /* what it is, and what would be best to add */
    float weight;
} Swatch;

/* A colour is seen most where it is largest, so a nearly empty frame gets no more say in it. */
static float plain_weight(const Easel *easel, const Sheet *sheet)
{
    return min_float(sheet->weight,
                     2 * (float)sheet->lattice.step / (float)easel->canvas->sheet_count);
}

static void lift(const Easel *easel, Coverage *, int index, void *context)
{
    Visit *visit = &easel->visits[index];
    Sheet *sheet = visit->sheet;
    size_t span_count;
    const Span *spans = canvas_lift(sheet, &span_count);

    const Float4 colour = layer_colour(easel->layer, visit->ms);
    Float4 gain = {}, excess = {};
    float weight = 0;
    for (const Span *span = spans; span < spans + span_count; span++) {
        const float alpha = cover_to_alpha(span->cover);
        for (const Pixel *pixel = sheet->pixels + span->start, *end = pixel + span->length;
             pixel < end; pixel++) {
            if (pixel->above.a == 255)
                continue;
            const Response response = pixel_response(pixel, colour, &easel->canvas->pages);
            const Float4 painted = response.effect * alpha;
            const float share = response.exposure * alpha;
            gain += painted * (painted - 2 * response.residue);
            /* Pixels on the edge count for little, lest the colour make up for a wrong outline. */
            excess += response.residue * (share * alpha);
            weight += share * share * alpha;
        }
    }
    const float opacity = colour[3] / 255;
    visit->gain = page_error(gain) * sheet->weight;
    ((Swatch *)context)[sheet - easel->canvas->sheets] = (Swatch){
        paint_at(&easel->layer->paint, visit->ms), -excess / max_float(weight * opacity, 1e-6f),
        weight * opacity * opacity * plain_weight(easel, sheet)};
}

static void put_down(const Easel *easel, Coverage *coverage, int index, void *)
{
    canvas_put_down(coverage, easel->visits[index].sheet, easel->layer, easel->visits[index].ms);
}

static void recolour(const Easel *easel, const Swatch *found, const SweepSettings *settings)
{
    Layer *layer = easel->layer;
    const size_t count = (size_t)easel->visit_count;
    const Swatches swatches = {ARENA_NEW(easel->scratch, KeySample, count),
                               ARENA_NEW(easel->scratch, Float4, count), easel->visit_count};
    for (size_t i = 0; i < count; i++) {
        const Visit *visit = &easel->visits[i];
        const Swatch *swatch = &found[visit->sheet - easel->canvas->sheets];
        const float weight = swatch->weight + INERTIA * plain_weight(easel, visit->sheet);
        swatches.moments[i] = (KeySample){lanes_all(1), visit->ms, weight};
        swatches.colours[i] = swatch->colour + swatch->change * (swatch->weight / weight);
    }
    Prices prices = *easel->prices;
    if (settings->most_paint_rate > 0)
        prices.rate = min_float(prices.rate, settings->most_paint_rate);
    if (count)
        layer->paint = paint_choose(easel->arena, &prices, layer, &swatches,
                                    layer->paint.colours->a, settings->colours_vary);
}

static void find_visits(Easel *easel)
{
    const Canvas *canvas = easel->canvas;
    const int first = (int)ceil(easel->layer->begin_ms * canvas->scene->fps / 1000) - 1;
    easel->visit_count = 0;
    for (int i = 0; i < canvas->sheet_count; i++) {
        Sheet *sheet = &canvas->sheets[(first + canvas->sheet_count + i) % canvas->sheet_count];
        const float ms = layer_time(easel->plan, easel->layer, sheet->ms);
        if (ms >= 0)
            easel->visits[easel->visit_count++] = (Visit){.sheet = sheet, .ms = ms};
    }
}

static void reshape(const Easel *easel, const SweepSettings *settings)
{
    const size_t ring_count = (size_t)easel->layer->ring_count;
    RingPulls *pulls = ARENA_NEW(easel->scratch, RingPulls, ring_count);
    pulls_measure(easel, pulls);
    prune_vertices(easel, pulls, settings->prune_rounds);
    if (settings->rekeys && rekey(easel, pulls))
        memset(pulls, 0, ring_count * sizeof *pulls);
    if (settings->nudges)
        nudge(easel, pulls, settings->patient ? PATIENT_SHARE : LIVELY_SHARE);
}

/* Each sheet has other rows, so a layer is seen more closely the longer it shows. */
static bool is_seen_closely(const Easel *easel)
{
    float rows_per_pixel = 0;
    for (int i = 0; i < min_int(easel->visit_count, INTERLEAVED_SHEETS); i++)
        rows_per_pixel += 1 / (float)easel->visits[i].sheet->lattice.step;
    return rows_per_pixel * WIDEST_ROW_GAP >= 1;
}

static void refine_layer(Easel *easel, const SweepSettings *settings, Swatch *swatches)
{
    Layer *layer = easel->layer;
    find_visits(easel);
    easel_visit(easel, 2 * (size_t)layer->ring_count, lift, swatches);
    if (easel->plan->stepped && !settings->must_cut && !is_seen_closely(easel)) {
        easel_visit(easel, (size_t)layer->ring_count, put_down, nullptr);
        return;
    }
    if (settings->trims)
        trim_time(easel);
    if (!layer->ring_count)
        return;
    if (!easel->plan->stepped) /* there, layers share a path as long as they share a colour */
        recolour(easel, swatches, settings);
    if (settings->trims)
        trim_rings(easel);
    if (easel->visit_count)
        reshape(easel, settings);
    easel_visit(easel, (size_t)layer->ring_count, put_down, nullptr);
    quantise_arrange(easel->scratch, layer);
}

static float count_points(const Layer *layer)
{
    int vertices = LAYER_POINTS / layer->keys.count;
    for (int i = 0; i < layer->ring_count; i++)
        vertices += layer->rings[i].count;
    return (float)(vertices * layer->keys.count);
}

/* Raises the rate if the savings so far will not add up. `done` is the share of the plan swept. */
static float steered_rate(const SweepSettings *settings, const Ledger *ledger, float done)
{
    const float behind =
        ledger->bytes_to_save * min_float(done * HEAD_START, 1) - ledger->bytes_saved;
    const float share_of_rest = behind / (settings->bytes * (1 - done));
    return settings->prices.rate *
           expf(clamp_float(share_of_rest / SAVING_PER_LOG_RATE, 0, MOST_LOG_RISE));
}

void sweep(Arena *arena, Canvas *canvas, const SweepSettings *settings, Plan *plan, Ledger *ledger)
{
    Arena *scratch = arena_create(arena);
    Swatch *swatches = ARENA_NEW(scratch, Swatch, (size_t)canvas->sheet_count);
    Prices prices = settings->prices;
    if (settings->colours_vary)
        prices.recolouring = load_price_recolouring(scratch, plan);
    Easel easel = {.canvas = canvas,
                   .arena = arena,
                   .plan = plan,
                   .prices = &prices,
                   .ledger = ledger,
                   .visits = ARENA_NEW(scratch, Visit, (size_t)canvas->sheet_count)};
    float points = 0, swept = 0;
    for (size_t i = 0; i < plan->layers.count; i++)
        points += count_points(&plan->layers.items[i]);
    size_t kept = 0;
    for (size_t i = 0; i < plan->layers.count; i++) {
        easel.layer = &plan->layers.items[i];
        if (settings->bytes > 0)
            ledger->rate = prices.rate = steered_rate(settings, ledger, swept / points);
        swept += count_points(easel.layer);
        easel.scratch = arena_create(scratch);
        refine_layer(&easel, settings, swatches);
        arena_destroy(easel.scratch);
        if (easel.layer->ring_count)
            plan->layers.items[kept++] = *easel.layer;
    }
    plan->layers.count = kept;
    ledger->rate = settings->prices.rate;
    arena_destroy(scratch);
}
