/* Fewer triangles for a dense mesh. They keep the scene's vertices, and so its motion. */
#ifndef SVGOPT_PREPARE_SIMPLIFY_H
#define SVGOPT_PREPARE_SIMPLIFY_H

#include "prepare/survey.h"

typedef struct {
    Mesh mesh;
    const uint32_t *origin; /* for each triangle: one of the scene's, whose lift it has */
} Draft;

/* The scene's own mesh. */
Draft simplify_nothing(Arena *arena, const Scene *scene);

/* Aims for `wanted` triangles while the shape moves by under `pixels`, and for `most` at any cost.
 */
Draft simplify(Arena *arena, const Survey *survey, const Draft *draft, size_t wanted, float pixels,
               size_t most);

#endif
