#include "base/sets.h"

#include <string.h>

uint32_t *sets_none(Arena *arena, size_t count)
{
    return memset(arena_resize(arena, nullptr, count, sizeof(uint32_t)), 0xff,
                  count * sizeof(uint32_t));
}

uint32_t *sets_create(Arena *arena, size_t count)
{
    uint32_t *parent = ARENA_NEW(arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++)
        parent[i] = i;
    return parent;
}

Buckets sets_by_key(Arena *arena, const uint32_t *keys, size_t count, size_t key_count)
{
    uint32_t *start = ARENA_NEW(arena, uint32_t, key_count + 2);
    for (size_t i = 0; i < count; i++)
        if (keys[i] != NONE)
            start[keys[i] + 2]++;
    for (size_t key = 0; key < key_count; key++)
        start[key + 2] += start[key + 1];
    uint32_t *members = ARENA_NEW(arena, uint32_t, start[key_count + 1]);
    for (uint32_t i = 0; i < count; i++)
        if (keys[i] != NONE)
            members[start[keys[i] + 1]++] = i;
    return (Buckets){start, members};
}
