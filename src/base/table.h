/* A hash table from runs of bytes to pointers. Start one as `Table table = {.arena = arena}`. */
#ifndef SVGOPT_BASE_TABLE_H
#define SVGOPT_BASE_TABLE_H

#include "base/arena.h"

#include <stdint.h>

typedef struct TableEntry TableEntry;

typedef struct {
    Arena *arena;
    TableEntry *entries;
    size_t count, capacity;
} Table;

/* The same on every machine. */
uint64_t table_hash(const void *key, size_t length);

/* nullptr if absent. */
void *table_get(const Table *table, const void *key, size_t length);
/* Where the key's value is kept, which is nullptr for a new key. The key is not copied. */
void **table_slot(Table *table, const void *key, size_t length);

#endif
