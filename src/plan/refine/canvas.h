/* Some rows of every frame, painted from a plan so that one layer at a time can be changed.
 *
 * Each pixel holds the layers above the one in hand, composited, and those below it. The picture
 * for any outline or colour of that layer follows from them exactly. Setting up paints all layers
 * from the top down, and logs each pixel's old value; layers are then taken from the bottom up. */
#ifndef SVGOPT_PLAN_REFINE_CANVAS_H
#define SVGOPT_PLAN_REFINE_CANVAS_H

#include "film/page.h"
#include "film/proofs.h"
#include "plan/plan.h"
#include "plan/refine/coverage.h"

/* How much more a change counts when it doubles one frame's error. */
constexpr float POP_WEIGHT = 1.5f;

typedef struct {
    Rgba wanted;       /* premultiplied; wholly opaque only well inside the model */
    Rgba above, below; /* premultiplied */
    float cover;       /* by the layer in hand */
} Pixel;

/* One frame's rows, cropped to around the model. */
typedef struct {
    Pixel *pixels;
    int stride; /* among its proof's rows */
    Lattice lattice;
    vec2s scale;  /* from the plan's units to pixels, with the swell */
    vec2s centre; /* of the picture, on the lattice */
    float ms;
    float share;  /* of a pixel's squared error in the film's */
    float weight; /* the same, but more in a frame that is worse than the rest */
    ARRAY(Rgba) log;
    ARRAY(Span) spans;            /* of every layer, after an empty one */
    float over_white, over_black; /* its error */
    float severity;               /* its error over the mean, smoothed over the sweeps */
} Sheet;

/* How to view a difference near the model's outline, and well inside it. */
typedef struct {
    Page rim, inside;
} Pages;

typedef struct {
    Job *job;
    Arena *arena;
    const Scene *scene;
    const Proofs *proofs;
    Sheet *sheets;
    int sheet_count;
    float usual_error; /* of a sheet, at the last set-up */
    float white_share; /* leans towards the page on which the plan looks worse */
    Pages pages;
    Coverage *coverages; /* one for each worker */
} Canvas;

/* `stride` is for a model of the usual size.
 */
Canvas canvas_create(Job *job, Arena *arena, const Scene *scene, const Proofs *proofs, int stride);

/* Paints the plan, ready for its lowest layer, and returns its error on the worse page. Each `turn`
 * picks other rows, and an odd one the second take if there is one. */
float canvas_set_up(Canvas *canvas, const Plan *plan, int turn);

/* The ring on the sheet, as coverage_add_ring() takes it. It lasts until the next call. */
const Spot *canvas_place_ring(Coverage *coverage, const Sheet *sheet, const Ring *ring, Keys keys,
                              Between at);

/* Adds a layer's rings at a time within it to the coverage, or takes them away. */
void canvas_add_outline(Coverage *coverage, const Sheet *sheet, const Layer *layer, float ms,
                        float sign);

/* Takes the sheet's next layer out of `above` and into hand. Returns its spans. */
const Span *canvas_lift(Sheet *sheet, size_t *count);
/* Puts a layer in hand that is neither above nor below. */
void canvas_take_up(Coverage *coverage, const Sheet *sheet, const Layer *layer, float ms);
/* Paints the layer in hand into `below`. */
void canvas_put_down(Coverage *coverage, const Sheet *sheet, const Layer *layer, float ms);

/* Error that falls on one frame is a pop, and counts for more than the same spread over many. */
static inline float canvas_felt_error(const Canvas *canvas, float error)
{
    return error * (1 + POP_WEIGHT * max_float(error, 0) / canvas->usual_error);
}

/* Nonzero filling. */
static inline float cover_to_alpha(float cover)
{
    return min_float(fabsf(cover), 1);
}

static inline Float4 layer_colour(const Layer *layer, float ms)
{
    const Float4 colour = paint_at(&layer->paint, ms);
    return colour * (Float4){colour[3], colour[3], colour[3], 255} * (1.f / 255);
}

/* A pixel is `residue` off what is wanted, and changes by `effect` for each unit of alpha that the
 * layer in hand gains there. Both are as page_view() gives them. */
typedef struct {
    Float4 residue, effect;
    float exposure; /* through the layers above */
} Response;

static inline Response pixel_response(const Pixel *pixel, Float4 colour, const Pages *pages)
{
    const Page page = *(pixel->wanted.a == 255 ? &pages->inside : &pages->rim);
    const Float4 above = lanes_from_rgba(pixel->above), below = lanes_from_rgba(pixel->below);
    const Float4 exposure = 1 - lanes_all(above[3]) * (1.f / 255);
    const Float4 effect = exposure * (colour - below * (colour[3] * (1.f / 255)));
    const Float4 shown = above + exposure * below + effect * cover_to_alpha(pixel->cover);
    return (Response){page_view(page, shown - lanes_from_rgba(pixel->wanted)),
                      page_view(page, effect), exposure[0]};
}

#endif
