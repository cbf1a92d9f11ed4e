/* Growable arrays in an arena. All zero is an empty array; set `count` to 0 to reuse one. */
#ifndef SVGOPT_BASE_ARRAY_H
#define SVGOPT_BASE_ARRAY_H

#include "base/arena.h"

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

static inline void *array_grow(Arena *arena, void *items, size_t *capacity, size_t wanted,
                               size_t size)
{
    if (items && wanted <= *capacity)
        return items;
    const size_t grown = wanted > 2 * *capacity ? wanted : 2 * *capacity;
    items = arena_resize(arena, items, grown, size);
    *capacity = grown;
    return items;
}

/* Makes room for `wanted` items in all. An array always grows in the same arena. */
/* NOLINTBEGIN(bugprone-sizeof-expression): the items may be pointers */
#define ARRAY_RESERVE(arena, array, wanted)                                                        \
    ((array)->items =                                                                              \
         array_grow(arena, (array)->items, &(array)->capacity, wanted, sizeof *(array)->items))
/* NOLINTEND(bugprone-sizeof-expression) */

/* The item must not be read from the array itself, which may move. */
#define ARRAY_PUSH(arena, array, ...)                                                              \
    (ARRAY_RESERVE(arena, array, (array)->count + 1),                                              \
     (array)->items[(array)->count++] = (__VA_ARGS__))

#define COUNT_OF(fixed_array) (sizeof(fixed_array) / sizeof *(fixed_array))

#endif
