#include "prepare/boxtree.h"

#include "base/number.h"
#include "base/rank.h"

enum {
    CURVE_BITS = 8, /* for each axis; all three fit a float exactly */
};

static const Box nowhere = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};

static Box joined(Box a, Box b)
{
    return (Box){lanes_min(a.low, b.low), lanes_max(a.high, b.high)};
}

Box box_around(const vec3s *points, int count, float margin)
{
    Box box = nowhere;
    for (int i = 0; i < count; i++) {
        const Float4 point = {points[i].x, points[i].y, points[i].z};
        box = joined(box, (Box){point - margin, point + margin});
    }
    return box;
}

/* The place of a box's centre along a Morton curve, which keeps neighbours together. */
static float place_on_curve(Box box, Box whole)
{
    const Float4 share = ((box.low + box.high) / 2 - whole.low) / (whole.high - whole.low);
    uint32_t place = 0;
    for (int axis = 0; axis < 3; axis++) {
        const uint32_t cell = (uint32_t)(clamp_float(share[axis], 0, 1) * ((1 << CURVE_BITS) - 1));
        for (int bit = 0; bit < CURVE_BITS; bit++)
            place |= (cell >> bit & 1) << (3 * bit + axis);
    }
    return (float)place;
}

BoxTree boxtree_build(Arena *arena, const Box *boxes, size_t count)
{
    Box whole = nowhere;
    for (size_t i = 0; i < count; i++)
        whole = joined(whole, boxes[i]);
    Rank *order = ARENA_NEW(arena, Rank, count);
    for (uint32_t i = 0; i < count; i++)
        order[i] = (Rank){place_on_curve(boxes[i], whole), i};
    rank_sort(arena, order, count);

    BoxTree tree = {.boxes = ARENA_NEW(arena, uint32_t, count), .leaf_count = 1};
    while (tree.leaf_count < count)
        tree.leaf_count *= 2;
    tree.nodes = ARENA_NEW(arena, Box, 2 * tree.leaf_count);
    for (size_t i = 0; i < tree.leaf_count; i++)
        tree.nodes[tree.leaf_count + i] = i < count ? boxes[order[i].index] : nowhere;
    for (size_t i = 0; i < count; i++)
        tree.boxes[i] = order[i].index;
    for (size_t node = tree.leaf_count - 1; node > 0; node--)
        tree.nodes[node] = joined(tree.nodes[2 * node], tree.nodes[2 * node + 1]);
    return tree;
}

static bool touch(Box a, Box b)
{
    const Int4 overlap = (a.low <= b.high) & (b.low <= a.high);
    return overlap[0] & overlap[1] & overlap[2];
}

void boxtree_find(Arena *arena, const BoxTree *tree, Box box, Indices *found)
{
    found->count = 0;
    size_t node = 1;
    do {
        const bool touching = touch(tree->nodes[node], box);
        if (touching && node < tree->leaf_count) {
            node *= 2;
            continue;
        }
        if (touching)
            ARRAY_PUSH(arena, found, tree->boxes[node - tree->leaf_count]);
        node++; /* then up, to the next subtree on the right */
        node >>= __builtin_ctzll(node);
    } while (node != 1);
}
