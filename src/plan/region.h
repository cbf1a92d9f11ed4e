/* A region is some sides of faces that are to be drawn as one shape, in one colour. */
#ifndef SVGOPT_PLAN_REGION_H
#define SVGOPT_PLAN_REGION_H

#include "plan/cull.h"
#include "plan/prices.h"

/* A region in one segment. */
typedef struct {
    Float4 colour_sum; /* premultiplied colour times visible area */
    float visible, turned_away;
    bool moves;
} Showing;

typedef struct {
    uint32_t *sides;
    uint32_t side_count;
    Window window;
    Showing *showings; /* for each segment; nothing is visible outside the window */
    Showing total;
    int corners;     /* of its outline */
    float perimeter; /* in pixels, when seen square on */
} Region;

typedef ARRAY(Region) Regions;

/* A straight stretch of outline. Where two regions meet, their lengths cancel. */
typedef struct {
    uint32_t line;
    float length;
} Stretch;

constexpr float STRETCH_LEAST = 0.01f; /* pixels; what is left of a shorter one is rounding */

/* Copies the sides. The outline is left for region_measure_outline(). */
Region region_create(Arena *arena, const Cast *cast, const uint32_t *sides, uint32_t count,
                     Window window);

/* The stretches around some sides, in the order of their lines. */
Stretch *region_find_stretches(Arena *arena, const Model *model, const uint32_t *sides,
                               uint32_t side_count, int *count);
void region_measure_outline(Region *region, const Stretch *stretches, int count);

/* Both of those in one. */
Region region_create_measured(Arena *arena, const Cast *cast, const uint32_t *sides, uint32_t count,
                              Window window);

/* Adds what `other` shows to `region`; the sides, window and outline are the caller's. */
void region_absorb(const Cast *cast, Region *region, const Region *other);

/* The error of drawing both in one colour; infinite if only one is see-through. */
float region_blend_error(const Cast *cast, const Region *a, const Region *b);

/* Below 1 for a region so thin that antialiasing hides part of any error in it. */
float region_boldness(const Cast *cast, const Region *region);

static inline Float4 region_colour(const Region *region)
{
    return region->total.colour_sum / max_float(region->total.visible, 1e-20f);
}

/* The keys that a layer for both would need, since nothing at rest needs any. They may be one. */
int region_count_keys(const Cast *cast, const Region *a, const Region *b, Window window);

/* Estimated, for a layer with that many corners over that many segments. */
float region_layer_bytes(const Cast *cast, const Prices *prices, int corners, int segments);

#endif
