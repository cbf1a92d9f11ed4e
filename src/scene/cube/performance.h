/* The cube's shape, and its motion through an algorithm. */
#ifndef SVGOPT_SCENE_CUBE_PERFORMANCE_H
#define SVGOPT_SCENE_CUBE_PERFORMANCE_H

#include "scene/cube/stickers.h"
#include "scene/model.h"

typedef struct {
    int size;
    const Sticker *start;
    Moves moves;
    vec4s colours[CUBE_FACES];
    const bool *grey;     /* for each sticker */
    const Image *picture; /* or nullptr */
    bool marks, caption;
} Performance;

void performance_build(Arena *arena, const Performance *performance, Model *model);

#endif
