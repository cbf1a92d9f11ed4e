/* Turns heights into coloured faces. */
#ifndef SVGOPT_SCENE_TERRAIN_LAND_H
#define SVGOPT_SCENE_TERRAIN_LAND_H

#include "scene/builder.h"
#include "scene/terrain/heights.h"

typedef struct {
    vec4s colour;
    double ceiling; /* it covers the heights under this; the last one's is infinite */
} Band;

typedef struct {
    Heights tiles;
    double rise; /* for each unit of height, in tile widths */
    const Band *bands;
    size_t band_count;
    const Image *texture; /* for each tile, or nullptr */
    double border;        /* the black part of a tile's width, on each side */
    bool smooth;
} Land;

/* The builder must be empty. Tiles are 1 wide, with east along X and south along Z. */
void land_build(const Land *land, Builder *builder);

#endif
