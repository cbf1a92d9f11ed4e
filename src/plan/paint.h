/* Choosing a layer's colour, and whether it is worth animating. */
#ifndef SVGOPT_PLAN_PAINT_H
#define SVGOPT_PLAN_PAINT_H

#include "plan/plan.h"
#include "plan/prices.h"

/* The best colour at some moments of a layer, with the error of missing each by one level. */
typedef struct {
    KeySample *moments;
    Float4 *colours;
    int count;
} Swatches;

/* The layer gives its duration and keys. The weights must not all be zero. */
Paint paint_choose(Arena *arena, const Prices *prices, const Layer *layer, const Swatches *swatches,
                   uint8_t alpha, bool may_change);

/* Whether #rgb can say it. */
static inline bool paint_is_short(Rgba colour)
{
    return colour.r % 17 == 0 && colour.g % 17 == 0 && colour.b % 17 == 0;
}

/* What an animation of it adds to its layer. */
float paint_bytes(const Prices *prices, Keys keys);

/* What keyTimes add to an animation, if it needs them. */
float key_times_bytes(const Prices *prices, Keys keys);

#endif
