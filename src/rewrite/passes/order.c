/* Puts the attributes of every element of a kind in one order, from the one that varies least.
 * What elements have in common then makes one long match for a compressor. */
#include "rewrite/passes.h"

typedef struct {
    Table values[ATTR_COUNT];
} Variety;

static void tally(Arena *arena, Variety **varieties, const Node *element)
{
    if (!varieties[element->tag])
        varieties[element->tag] = ARENA_NEW(arena, Variety, 1);
    for (const Attribute *at = element->attributes;
         at < element->attributes + element->attribute_count; at++) {
        Table *values = &varieties[element->tag]->values[at->attr];
        values->arena = arena;
        if (at->attr)
            table_slot(values, at->value, strlen(at->value));
    }
}

static bool comes_before(const Variety *variety, const Attribute *a, const Attribute *b)
{
    const size_t a_count = variety->values[a->attr].count, b_count = variety->values[b->attr].count;
    return a_count < b_count || (a_count == b_count && a->attr < b->attr);
}

static void sort(const Variety *variety, Node *element)
{
    Attribute *items = element->attributes;
    for (size_t sorted = 1; sorted < element->attribute_count; sorted++) {
        const Attribute next = items[sorted];
        size_t i = sorted;
        for (; i && comes_before(variety, &next, &items[i - 1]); i--)
            items[i] = items[i - 1];
        items[i] = next;
    }
}

static bool is_sortable(const Survey *survey, const Node *node)
{
    return node->attribute_count && node != survey->document->root &&
           !facts_of(survey, node)->frozen;
}

void order_attributes(Survey *survey)
{
    Variety *varieties[TAG_COUNT] = {};
    Node *root = survey->document->root;
    for (const Node *node = root; node; node = node_following(node, root)) {
        if (is_sortable(survey, node))
            tally(survey->pool.arena, varieties, node);
    }
    for (Node *node = root; node; node = node_following(node, root)) {
        if (is_sortable(survey, node) && varieties[node->tag])
            sort(varieties[node->tag], node);
    }
}
