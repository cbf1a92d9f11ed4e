/* Memory that is freed all at once.
 *
 * Allocation never returns nullptr. When memory runs out, control leaves through the innermost
 * arena_guard(), and whoever owns the arena frees it. So anything else that must be released, such
 * as a library's handle, is given to arena_defer(). Any thread may allocate from any arena. */
#ifndef SVGOPT_BASE_ARENA_H
#define SVGOPT_BASE_ARENA_H

#include <stddef.h>

typedef struct Arena Arena;

/* A child is freed with its parent at the latest. `parent` may be nullptr. */
Arena *arena_create(Arena *parent);
void arena_destroy(Arena *arena);

/* Zeroed room for `count` items. */
[[gnu::returns_nonnull]]
void *arena_alloc(Arena *arena, size_t count, size_t size);
[[gnu::returns_nonnull]]
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size);
/* Like realloc: `items` is nullptr or from this arena, and added room is not zeroed. */
[[gnu::returns_nonnull]]
void *arena_resize(Arena *arena, void *items, size_t count, size_t size);
/* A terminated copy of `length` characters. */
char *arena_string(Arena *arena, const char *text, size_t length);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, count, sizeof(Type)))
#define ARENA_COPY(arena, items, count) arena_copy(arena, items, count, sizeof *(items))

/* Calls `release(resource)` when the arena is destroyed, latest first. */
void arena_defer(Arena *arena, void (*release)(void *), void *resource);

/* Runs `body(context)`, and returns false if it ran out of memory. */
bool arena_guard(void (*body)(void *), void *context);
/* Leaves through the innermost guard, as a failed allocation does. */
[[noreturn]] void arena_out_of_memory(void);

#endif
