#include "base/table.h"

#include <string.h>

struct TableEntry {
    const void *key;
    uint32_t length, hash;
    void *value;
};

enum {
    FIRST_CAPACITY = 16,
};

/* FNV-1a, with the high bits folded into the low ones. */
uint64_t table_hash(const void *key, size_t length)
{
    const unsigned char *bytes = key;
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ bytes[i]) * 0x100000001b3U;
    return hash ^ (hash >> 32);
}

static TableEntry *find(const Table *table, const void *key, size_t length, uint32_t hash)
{
    for (size_t i = hash;; i++) {
        TableEntry *entry = &table->entries[i & (table->capacity - 1)];
        if (!entry->key ||
            (entry->hash == hash && entry->length == length && !memcmp(entry->key, key, length)))
            return entry;
    }
}

void *table_get(const Table *table, const void *key, size_t length)
{
    return table->count ? find(table, key, length, (uint32_t)table_hash(key, length))->value
                        : nullptr;
}

static void grow(Table *table)
{
    const Table old = *table;
    table->capacity = old.capacity ? 4 * old.capacity : FIRST_CAPACITY;
    table->entries = ARENA_NEW(table->arena, TableEntry, table->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        const TableEntry *entry = &old.entries[i];
        if (entry->key)
            *find(table, entry->key, entry->length, entry->hash) = *entry;
    }
}

void **table_slot(Table *table, const void *key, size_t length)
{
    if (3 * table->count >= 2 * table->capacity)
        grow(table);
    const uint32_t hash = (uint32_t)table_hash(key, length);
    TableEntry *entry = find(table, key, length, hash);
    if (!entry->key) {
        *entry = (TableEntry){key, (uint32_t)length, hash, nullptr};
        table->count++;
    }
    return &entry->value;
}
