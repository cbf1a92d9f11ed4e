/* The edges of a model that an outline may follow. */
#ifndef SVGOPT_SCENE_EDGES_H
#define SVGOPT_SCENE_EDGES_H

#include "base/array.h"
#include "scene/model.h"

typedef struct {
    uint32_t vertex[2];
    /* The triangles on each side, and their third corners. An open edge has the same one twice. */
    uint32_t triangle[2], wing[2];
    bool only_as_silhouette;
} Edge;

typedef ARRAY(Edge) Edges;

/* Faces count as joined wherever their corners coincide, however the file numbers them. */
Edges edges_find(Arena *arena, const Model *model, const SvgoptStrokeOptions *options);

#endif
