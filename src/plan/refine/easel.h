/* The layer in hand, and trying changes to it on every sheet that shows it. */
#ifndef SVGOPT_PLAN_REFINE_EASEL_H
#define SVGOPT_PLAN_REFINE_EASEL_H

#include "plan/prices.h"
#include "plan/refine/canvas.h"
#include "plan/refine/ledger.h"

typedef struct {
    Sheet *sheet;
    float ms;   /* into the layer */
    float gain; /* how much more error there would be without the layer, when it was lifted */
} Visit;

typedef struct {
    Canvas *canvas;
    Arena *arena;   /* the plan's */
    Arena *scratch; /* lasts while the layer is in hand */
    const Plan *plan;
    const Prices *prices;
    Ledger *ledger;
    Layer *layer;
    Visit *visits; /* in order of time */
    int visit_count;
} Easel;

typedef void VisitTask(const Easel *easel, Coverage *coverage, int visit, void *context);

/* `effort` is roughly how many outlines the task draws, and decides whether threads are worth it.
 */
void easel_visit(const Easel *easel, size_t effort, VisitTask *task, void *context);

/* One set of rings put in the place of another. Either may be empty, and they may have their own
 * keys. */
typedef struct {
    Layer added, removed;
    float bytes;            /* saved */
    float error;            /* added */
    int ring, vertex, span; /* what it changes, for whoever proposed it */
} Trial;

typedef ARRAY(Trial) Trials;

/* The layer in hand with only these rings. */
static inline Layer easel_part(const Easel *easel, Ring *rings, int count)
{
    Layer part = *easel->layer;
    part.rings = rings;
    part.ring_count = count;
    return part;
}

/* Sets each trial's error, as if it alone were made. One that is clearly not worth its bytes gets
 * an estimate from a few sheets. */
void easel_try(const Easel *easel, Trials *trials);

/* Makes the trials on the canvas, in order. Those that turn out not to be worth their bytes are
 * undone and dropped; the caller then changes the layer to match the rest. */
void easel_make(const Easel *easel, Trials *trials);

#endif
