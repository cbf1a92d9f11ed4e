/* Many small allocations, cut from large blocks of an arena. For one thread at a time.
 * Start one as `Pool pool = {.arena = arena}`. */
#ifndef SVGOPT_BASE_POOL_H
#define SVGOPT_BASE_POOL_H

#include "base/arena.h"

typedef struct {
    Arena *arena;
    char *next;
    size_t left;
} Pool;

/* Zeroed room for `count` items. */
[[gnu::returns_nonnull]]
void *pool_alloc(Pool *pool, size_t count, size_t size);
/* A terminated copy of `length` characters. */
[[gnu::returns_nonnull]]
char *pool_string(Pool *pool, const char *text, size_t length);
[[gnu::format(printf, 2, 3), gnu::returns_nonnull]]
char *pool_printf(Pool *pool, const char *format, ...);

#define POOL_NEW(pool, Type, count) ((Type *)pool_alloc(pool, count, sizeof(Type)))

#endif
