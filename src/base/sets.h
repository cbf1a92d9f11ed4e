/* Numbered things gathered into sets: by joining pairs, or by a key. */
#ifndef SVGOPT_BASE_SETS_H
#define SVGOPT_BASE_SETS_H

#include "base/arena.h"

#include <stdint.h>

/* No such thing. */
constexpr uint32_t NONE = UINT32_MAX;

/* `count` times NONE. */
uint32_t *sets_none(Arena *arena, size_t count);

/* Disjoint sets, each thing in its own at first. Join two with `parent[root] = other_root`. */
uint32_t *sets_create(Arena *arena, size_t count);

static inline uint32_t sets_root(uint32_t *parent, uint32_t thing)
{
    while (parent[thing] != thing)
        thing = parent[thing] = parent[parent[thing]];
    return thing;
}

/* The things with key k are `members[start[k]]` up to `members[start[k + 1]]`, in rising order. */
typedef struct {
    uint32_t *start, *members;
} Buckets;

/* Things whose key is NONE are left out. */
Buckets sets_by_key(Arena *arena, const uint32_t *keys, size_t count, size_t key_count);

#endif
