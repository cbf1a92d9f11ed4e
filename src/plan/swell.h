/* A scale, shared by all layers, that swells between keys. Straight lines between keys cut the
 * corners of a turning model's circles, and this puts most of them back. */
#ifndef SVGOPT_PLAN_SWELL_H
#define SVGOPT_PLAN_SWELL_H

#include "base/lanes.h"
#include "base/number.h"

enum {
    SWELL_STEPS = 6, /* straight pieces of the parabola */
};

typedef struct {
    int period_ms; /* 0 for no swell; it starts anew with each loop */
    float x, y;    /* how far above 1 the scale rises */
} Swell;

static inline float swell_height(int step)
{
    return (float)(4 * step * (SWELL_STEPS - step)) / (SWELL_STEPS * SWELL_STEPS);
}

/* From 0 at the keys to 1 between them. */
static inline float swell_rise(int period_ms, float ms)
{
    if (!period_ms)
        return 0;
    const float periods = ms / (float)period_ms;
    const float steps = (periods - (float)floor_int(periods)) * SWELL_STEPS;
    const int step = (int)steps;
    return swell_height(step) +
           (swell_height(step + 1) - swell_height(step)) * (steps - (float)step);
}

/* For two points side by side: x, y, x, y. */
static inline Float4 swell_scale(const Swell *swell, float ms)
{
    return 1 + (Float4){swell->x, swell->y, swell->x, swell->y} * swell_rise(swell->period_ms, ms);
}

#endif
