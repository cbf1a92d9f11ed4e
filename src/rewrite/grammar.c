#include "rewrite/grammar.h"

#include "base/pool.h"
#include "base/table.h"

enum {
    REFERENCE_BYTES = sizeof "<use href='#abc' y='1234'/>" - 1,
    DEFINITION_BYTES = sizeof "<g id='abc'></g>" - 1,
    /* A <use> costs time to play and packs worse than a repeat, so it must stand for plenty. */
    LEAST_SHARED_BYTES = 4 * REFERENCE_BYTES,
    LEAST_SAVING = 4 * REFERENCE_BYTES,
    MAX_ROUNDS = 200,
    GUESSES = 4,
};

typedef struct {
    Item halves[2];
    size_t count, symbol;
    size_t last; /* where it was last counted, as the pairs of a run such as aaa overlap */
} Pair;

static bool is_movable(const Grammar *grammar, const Item halves[2])
{
    return grammar->symbols.items[halves[0].symbol].movable &&
           grammar->symbols.items[halves[1].symbol].movable;
}

static Pair *count_pair(const Grammar *grammar, Pool *pool, Table *table, size_t position)
{
    const Item *items = grammar->items.items + position;
    if (items[0].symbol == BARRIER || items[1].symbol == BARRIER)
        return nullptr;
    Item halves[2] = {items[0], items[1]};
    for (int axis = 0; axis < 2 && is_movable(grammar, halves); axis++) {
        halves[1].at[axis] -= halves[0].at[axis];
        halves[0].at[axis] = 0;
    }
    Pair *pair = table_get(table, halves, sizeof halves);
    if (!pair) {
        pair = POOL_NEW(pool, Pair, 1);
        *pair = (Pair){.halves = {halves[0], halves[1]}};
        *table_slot(table, pair->halves, sizeof halves) = pair;
    }
    if (!pair->count || pair->last + 1 < position) {
        pair->count++;
        pair->last = position;
    }
    return pair;
}

static Item replace_pair(Grammar *grammar, Pair *pair, const Item *first)
{
    const bool movable = is_movable(grammar, pair->halves);
    if (!pair->symbol) {
        pair->symbol = grammar->symbols.count;
        ARRAY_PUSH(grammar->arena, &grammar->symbols,
                   (Symbol){true, {pair->halves[0], pair->halves[1]}, movable, .shared = true});
    }
    return (Item){pair->symbol, {movable ? first->at[0] : 0, movable ? first->at[1] : 0}};
}

/* Takes all the commoner pairs at once, so that the rounds are few. Returns whether any recurs. */
static bool replace_commonest(Grammar *grammar)
{
    Pool pool = {.arena = arena_create(grammar->arena)};
    Table table = {.arena = pool.arena};
    const size_t count = grammar->items.count;
    Pair **pairs = POOL_NEW(&pool, Pair *, count + 1);
    size_t most = 0, kept = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        pairs[i] = count_pair(grammar, &pool, &table, i);
        most = pairs[i] && pairs[i]->count > most ? pairs[i]->count : most;
    }
    Item *items = grammar->items.items;
    for (size_t i = 0; i < count; i++) {
        Pair *pair = pairs[i];
        const bool taken = pair && pair->count > 1 && 3 * pair->count >= 2 * most &&
                           !(pairs[i + 1] && pairs[i + 1]->count > pair->count);
        items[kept++] = taken ? replace_pair(grammar, pair, &items[i]) : items[i];
        i += taken;
    }
    grammar->items.count = kept;
    arena_destroy(pool.arena);
    return kept < count;
}

static void count_uses(Grammar *grammar)
{
    Symbol *symbols = grammar->symbols.items;
    for (size_t i = 0; i < grammar->symbols.count; i++)
        symbols[i].uses = 0;
    for (size_t i = 0; i < grammar->items.count; i++)
        symbols[grammar->items.items[i].symbol].uses++;
    for (size_t i = grammar->symbols.count; i--;) {
        for (int half = 0; half < 2 && symbols[i].is_pair; half++)
            symbols[symbols[i].halves[half].symbol].uses +=
                symbols[i].shared && symbols[i].uses ? 1 : symbols[i].uses;
    }
}

/* Returns whether a decision changed. */
static bool decide(Grammar *grammar, bool may_add)
{
    Symbol *symbols = grammar->symbols.items;
    bool changed = false;
    for (Symbol *symbol = symbols + 1; symbol < symbols + grammar->symbols.count; symbol++) {
        if (symbol->is_pair) {
            const Symbol *left = &symbols[symbol->halves[0].symbol],
                         *right = &symbols[symbol->halves[1].symbol];
            symbol->bytes = (left->shared ? REFERENCE_BYTES : left->bytes) +
                            (right->shared ? REFERENCE_BYTES : right->bytes);
        }
        const bool pays = symbol->uses > 1 && symbol->bytes >= LEAST_SHARED_BYTES &&
                          (symbol->uses - 1) * symbol->bytes >=
                              symbol->uses * REFERENCE_BYTES + DEFINITION_BYTES + LEAST_SAVING;
        const bool shared = pays && (may_add || symbol->shared);
        changed |= shared != symbol->shared;
        symbol->shared = shared;
    }
    return changed;
}

void grammar_build(Grammar *grammar)
{
    for (int round = 0; round < MAX_ROUNDS && replace_commonest(grammar);)
        round++;
    /* Uses and sizes depend on each other. After a few guesses, only dropping ensures an end. */
    int guess = 0;
    do
        count_uses(grammar);
    while (decide(grammar, guess++ < GUESSES));
}
