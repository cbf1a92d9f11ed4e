/* Which patch of one frame is which of the next. */
#ifndef SVGOPT_REWRITE_BAKED_FOLLOW_H
#define SVGOPT_REWRITE_BAKED_FOLLOW_H

#include "rewrite/baked/lookup.h"
#include "rewrite/baked/reel.h"

/* One frame. Linked patches have the same corners in the same order. */
typedef struct {
    Lookup lookup;
    uint32_t *next, *previous; /* for each patch: itself in those frames, or NONE */
    bool after_cut;            /* nothing links it to the frame before */
} Links;

/* Returns one for each frame. */
Links *follow_patches(Arena *arena, const Reel *reel);

#endif
