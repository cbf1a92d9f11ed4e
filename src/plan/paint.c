#include "plan/paint.h"

constexpr float ANIMATION_MARKUP = 52.f; /* beyond the fill attribute that it replaces */
constexpr float COLOUR_CHARACTERS = 8.f;
constexpr float SHORT_SAVING = 3.f;
constexpr float KEY_TIMES_MARKUP = 15.f;

typedef struct {
    Keys keys;
    Float4 *colours;
    float cost;
} Fitted;

float key_times_bytes(const Prices *prices, Keys keys)
{
    const int characters = (keys.places + 2) * (keys.count - 2);
    return keys.places ? KEY_TIMES_MARKUP * prices->markup + (float)characters * prices->digit : 0;
}

float paint_bytes(const Prices *prices, Keys keys)
{
    return keys.count == 1 ? 0
                           : ANIMATION_MARKUP * prices->markup + key_times_bytes(prices, keys) +
                                 COLOUR_CHARACTERS * (float)keys.count * prices->digit;
}

static float colour_error(Float4 difference)
{
    difference *= difference;
    return (difference[0] + difference[1] + difference[2]) / 3;
}

static Fitted fit_keys(Arena *arena, const Prices *prices, const Swatches *swatches, Keys keys)
{
    const KeyFit fit = keys_prepare(arena, keys, swatches->moments, swatches->count);
    Fitted fitted = {keys, ARENA_NEW(arena, Float4, (size_t)keys.count),
                     prices->rate * paint_bytes(prices, keys)};
    keys_fit(&fit, swatches->colours, fitted.colours);
    for (int i = 0; i < swatches->count; i++)
        fitted.cost += swatches->moments[i].weight *
                       colour_error(keys_value(&fit, fitted.colours, i) - swatches->colours[i]);
    return fitted;
}

/* Those of the outline's keys at which the colour changes course. */
static Keys turning_keys(Arena *arena, const Prices *prices, const Swatches *swatches, Keys keys,
                         float tolerance)
{
    const Fitted all = fit_keys(arena, prices, swatches, keys);
    return keys_needed(arena, keys, all.colours, 1, tolerance,
                       ARENA_NEW(arena, int, (size_t)keys.count));
}

static Fitted best_fit(Arena *arena, const Prices *prices, const Layer *layer,
                       const Swatches *swatches, Fitted plain)
{
    static const int even_counts[] = {2, 3, 4, 5, 7, 10, 14, 21};
    static const float tolerances[] = {2, 5, 12};
    Fitted best = plain;
    if (plain.cost < prices->rate * ANIMATION_MARKUP * prices->markup)
        return best;
    for (size_t i = 0; i < COUNT_OF(even_counts) + COUNT_OF(tolerances); i++) {
        const Keys keys = i < COUNT_OF(even_counts)
                              ? keys_even(arena, even_counts[i], layer->duration_ms)
                              : turning_keys(arena, prices, swatches, layer->keys,
                                             tolerances[i - COUNT_OF(even_counts)]);
        const Fitted fitted =
            keys.count <= swatches->count + 1 ? fit_keys(arena, prices, swatches, keys) : best;
        if (fitted.cost < best.cost)
            best = fitted;
    }
    return best;
}

Paint paint_choose(Arena *arena, const Prices *prices, const Layer *layer, const Swatches *swatches,
                   uint8_t alpha, bool may_change)
{
    Arena *scratch = arena_create(arena);
    const Fitted plain = fit_keys(scratch, prices, swatches, keys_even(scratch, 1, 0));
    const Fitted best = may_change ? best_fit(scratch, prices, layer, swatches, plain) : plain;
    const float worth = plain.cost - best.cost;
    const Fitted fitted = worth > prices->recolouring * (float)layer->duration_ms ? best : plain;
    const int count = fitted.keys.count;
    float weight = 0;
    for (int i = 0; i < swatches->count; i++)
        weight += swatches->moments[i].weight / (float)count;

    Rgba *colours = ARENA_NEW(arena, Rgba, (size_t)count);
    for (int key = 0; key < count; key++) {
        const Float4 exact = lanes_from_rgba(lanes_to_rgba(fitted.colours[key]));
        const Float4 rough = lanes_from_rgba(lanes_to_rgba(exact / 17)) * 17;
        const bool shorten =
            weight * colour_error(rough - exact) < prices->rate * SHORT_SAVING * prices->digit;
        colours[key] = lanes_to_rgba(shorten ? rough : exact);
        colours[key].a = alpha;
    }
    const Paint paint = {keys_at(arena, fitted.keys.ms, count), colours, worth};
    arena_destroy(scratch);
    return paint;
}
