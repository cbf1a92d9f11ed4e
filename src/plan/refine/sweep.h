/* Refining: each layer in turn is changed against the real pixels, wherever a change pays. */
#ifndef SVGOPT_PLAN_REFINE_SWEEP_H
#define SVGOPT_PLAN_REFINE_SWEEP_H

#include "plan/prices.h"
#include "plan/refine/canvas.h"
#include "plan/refine/ledger.h"

typedef struct {
    Prices prices;
    /* Or 0. Colours are not in the ledger, so a high rate would overdo them. */
    float most_paint_rate;
    int prune_rounds;
    bool trims, rekeys, nudges;
    bool patient; /* whether to keep nudging for small gains */
    bool colours_vary;
    float bytes; /* of the plan, if the rate is to rise as far as the ledger's savings need; or 0 */
    bool must_cut; /* even stills that the canvas hardly sees */
} SweepSettings;

/* The canvas must have just been set up with the plan, whose memory is in `arena`. */
void sweep(Arena *arena, Canvas *canvas, const SweepSettings *settings, Plan *plan, Ledger *ledger);

#endif
