#include "base/pool.h"

#include <stdarg.h>
#include <stdckdint.h>
#include <stdio.h>
#include <string.h>

enum {
    BLOCK_SIZE = 32768,
    ALIGNMENT = alignof(double),
};

void *pool_alloc(Pool *pool, size_t count, size_t size)
{
    size_t bytes;
    if (ckd_mul(&bytes, count, size) || bytes > BLOCK_SIZE / 8)
        return arena_alloc(pool->arena, count, size);
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (bytes >= pool->left) {
        pool->next = arena_alloc(pool->arena, BLOCK_SIZE, 1);
        pool->left = BLOCK_SIZE;
    }
    void *room = pool->next;
    pool->next += bytes;
    pool->left -= bytes;
    return room;
}

char *pool_string(Pool *pool, const char *text, size_t length)
{
    char *copy = pool_alloc(pool, length + 1, 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *pool_printf(Pool *pool, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(nullptr, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        arena_out_of_memory();
    char *text = pool_alloc(pool, (size_t)length + 1, 1);
    va_start(arguments, format);
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return text;
}
