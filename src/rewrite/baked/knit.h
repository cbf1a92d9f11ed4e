/* From linked patches to a mesh: faces that last, with vertices that they share. */
#ifndef SVGOPT_REWRITE_BAKED_KNIT_H
#define SVGOPT_REWRITE_BAKED_KNIT_H

#include "rewrite/baked/follow.h"

/* One patch through a run of frames, which may wrap round the loop. */
typedef struct {
    int first_frame, length;
    uint32_t *patches;  /* in each of those frames */
    uint32_t *vertices; /* for each corner */
} Strand;

typedef struct {
    ARRAY(Strand) strands;
    vec2s *positions; /* every vertex in one frame, then the next frame; NAN where it is unseen */
    size_t vertex_count;
} Fabric;

/* Fails if the patches are too many, or last too briefly for following them to save anything. */
bool knit(Arena *arena, const Reel *reel, const Links *links, Fabric *fabric);

static inline int strand_frame(const Reel *reel, const Strand *strand, int age)
{
    return (strand->first_frame + age) % reel->count;
}

static inline const Patch *strand_patch(const Reel *reel, const Strand *strand, int age)
{
    return &reel->drawings[strand_frame(reel, strand, age)].patches.items[strand->patches[age]];
}

#endif
