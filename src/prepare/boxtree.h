/* Finding which of many boxes touch another. */
#ifndef SVGOPT_PREPARE_BOXTREE_H
#define SVGOPT_PREPARE_BOXTREE_H

#include "base/array.h"
#include "base/lanes.h"

#include <cglm/struct.h>

typedef struct {
    Float4 low, high;
} Box;

typedef struct {
    Box *nodes;      /* node n has children 2n and 2n + 1 */
    uint32_t *boxes; /* for each leaf: which box it is */
    size_t leaf_count;
} BoxTree;

typedef ARRAY(uint32_t) Indices;

Box box_around(const vec3s *points, int count, float margin);

BoxTree boxtree_build(Arena *arena, const Box *boxes, size_t count);

/* Replaces what `found` holds. */
void boxtree_find(Arena *arena, const BoxTree *tree, Box box, Indices *found);

#endif
