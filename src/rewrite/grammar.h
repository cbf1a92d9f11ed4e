/* Finds the runs of things that recur, perhaps in another place. This is Re-Pair (Larsson and
 * Moffat, 2000), where a pair includes the offset between its two halves. */
#ifndef SVGOPT_REWRITE_GRAMMAR_H
#define SVGOPT_REWRITE_GRAMMAR_H

#include "base/array.h"

#include <stdint.h>

typedef struct {
    size_t symbol;
    int64_t at[2];
} Item;

typedef struct {
    bool is_pair;
    Item halves[2];
    bool movable; /* if not, it is always at 0, 0 */
    bool shared;  /* worth defining once and referring to */
    size_t bytes; /* of its definition, with references to what is shared inside it */
    size_t uses;
} Symbol;

/* Symbol 0 parts the sequences, and joins nothing. */
enum {
    BARRIER = 0,
};

typedef struct {
    Arena *arena;
    ARRAY(Symbol) symbols;
    ARRAY(Item) items;
} Grammar;

/* Replaces runs of items by pairs, and decides which symbols are shared. */
void grammar_build(Grammar *grammar);

#endif
