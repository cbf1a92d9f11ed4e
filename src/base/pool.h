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
void *pool_alloc(Pool *pool, size_t count, size_t size) __attribute__((returns_nonnull));
/* A terminated copy of `length` characters. */
char *pool_string(Pool *pool, const char *text, size_t length) __attribute__((returns_nonnull));
char *pool_printf(Pool *pool, const char *format, ...)
    __attribute__((format(printf, 2, 3), returns_nonnull));

#define POOL_NEW(pool, Type, count) ((Type *)pool_alloc(pool, count, sizeof(Type)))

#endif
