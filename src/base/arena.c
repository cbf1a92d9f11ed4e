#include "base/arena.h"

#include <pthread.h>
#include <setjmp.h>
#include <stdckdint.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Each allocation is a block of its own, so that it can grow and sanitisers see its ends. */
typedef struct Block {
    alignas(max_align_t) struct Block *previous;
    struct Block *next;
    void (*release)(void *);
    void *resource;
} Block;

struct Arena {
    Block ring;
    pthread_mutex_t lock;
    Arena *parent;
};

static thread_local jmp_buf *innermost_guard;

[[noreturn]] void arena_out_of_memory(void)
{
    longjmp(*innermost_guard, 1);
}

bool arena_guard(void (*body)(void *), void *context)
{
    jmp_buf guard;
    jmp_buf *const outer = innermost_guard;
    if (setjmp(guard)) {
        innermost_guard = outer;
        return false;
    }
    innermost_guard = &guard;
    body(context);
    innermost_guard = outer;
    return true;
}

static size_t block_size(size_t count, size_t size)
{
    size_t bytes;
    if (ckd_mul(&bytes, count, size) || bytes > PTRDIFF_MAX - sizeof(Block))
        arena_out_of_memory();
    return sizeof(Block) + bytes;
}

static void link_block(Arena *arena, Block *block)
{
    pthread_mutex_lock(&arena->lock);
    block->previous = &arena->ring;
    block->next = arena->ring.next;
    block->previous->next = block->next->previous = block;
    pthread_mutex_unlock(&arena->lock);
}

static void unlink_block(Arena *arena, Block *block)
{
    pthread_mutex_lock(&arena->lock);
    block->previous->next = block->next;
    block->next->previous = block->previous;
    pthread_mutex_unlock(&arena->lock);
}

static void free_contents(void *pointer)
{
    Arena *arena = pointer;
    for (Block *block = arena->ring.next, *next; block != &arena->ring; block = next) {
        next = block->next;
        if (block->release)
            block->release(block->resource);
        free(block);
    }
    pthread_mutex_destroy(&arena->lock);
}

Arena *arena_create(Arena *parent)
{
    Block *block = malloc(block_size(1, sizeof(Arena)));
    if (!block)
        arena_out_of_memory();
    Arena *arena = (Arena *)(block + 1);
    *block = (Block){.release = free_contents, .resource = arena};
    *arena = (Arena){.ring = {.previous = &arena->ring, .next = &arena->ring}, .parent = parent};
    pthread_mutex_init(&arena->lock, nullptr);
    if (parent)
        link_block(parent, block);
    return arena;
}

void arena_destroy(Arena *arena)
{
    if (!arena)
        return;
    Block *block = (Block *)arena - 1;
    if (arena->parent)
        unlink_block(arena->parent, block);
    free_contents(arena);
    free(block);
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    Block *block = calloc(1, block_size(count, size));
    if (!block)
        arena_out_of_memory();
    link_block(arena, block);
    return block + 1;
}

void *arena_resize(Arena *arena, void *items, size_t count, size_t size)
{
    const size_t bytes = block_size(count, size);
    Block *old = items ? (Block *)items - 1 : nullptr;
    if (old)
        unlink_block(arena, old);
    Block *block = realloc(old, bytes);
    if (!block) {
        if (old)
            link_block(arena, old);
        arena_out_of_memory();
    }
    block->release = nullptr;
    link_block(arena, block);
    return block + 1;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = arena_resize(arena, nullptr, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

char *arena_string(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_alloc(arena, length + 1, 1);
    return length ? memcpy(copy, text, length) : copy;
}

void arena_defer(Arena *arena, void (*release)(void *), void *resource)
{
    Block *block = malloc(sizeof *block);
    if (!block) {
        release(resource);
        arena_out_of_memory();
    }
    *block = (Block){.release = release, .resource = resource};
    link_block(arena, block);
}
