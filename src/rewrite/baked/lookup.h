/* Finding a drawing's patches by where they are, and by the points that they share. */
#ifndef SVGOPT_REWRITE_BAKED_LOOKUP_H
#define SVGOPT_REWRITE_BAKED_LOOKUP_H

#include "base/sets.h"
#include "rewrite/baked/drawing.h"

typedef struct {
    const Drawing *drawing;
    uint32_t *patch_of; /* for each corner */
    uint32_t *point_of; /* for each corner: the first corner in exactly the same place */
    Buckets at_point;   /* corners */
    vec2s *centres;     /* for each patch */
    float *areas;
    Buckets in_cell; /* patches, by their centres */
    float cells_per_pixel;
} Lookup;

typedef ARRAY(uint32_t) PatchList;

/* `side` is the picture's longer one. */
Lookup lookup_create(Arena *arena, const Drawing *drawing, int side);

/* The patches whose centres are within `radius`. Replaces what `found` holds. */
void lookup_near(Arena *arena, const Lookup *lookup, vec2s centre, float radius, PatchList *found);

vec2s corners_centre(const vec2s *corners, size_t count);

#endif
