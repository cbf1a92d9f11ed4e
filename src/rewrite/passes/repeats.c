/* Keeps each run of elements that recurs once, and draws it with <use>: the rows of a terminal
 * from frame to frame, or the faces of a brick. */
#include "rewrite/grammar.h"
#include "rewrite/namer.h"
#include "rewrite/passes.h"
#include "rewrite/piece.h"
#include "svg/transform.h"

enum {
    PLACE_BYTES = sizeof " y='123'" - 1,
};

/* Neighbours that are items of the grammar, up to the next barrier. */
typedef struct {
    Node *first, *after;
} Run;

typedef struct {
    Survey *survey;
    Grammar grammar;
    Table symbols;              /* from a piece's text to its symbol's number */
    ARRAY(const Node *) models; /* by symbol, for those that are not pairs */
    ARRAY(Run) runs;
    Namer namer;
    const char **links; /* by symbol, once it is defined */
    Node *definitions;
} Sharing;

static void add_item(Sharing *sharing, const Node *element, Text *text)
{
    Pool *pool = &sharing->survey->pool;
    Grammar *grammar = &sharing->grammar;
    Item item = {};
    const bool movable = piece_locate(sharing->survey, element, item.at);
    if (!movable)
        item = (Item){};
    text->length = 0;
    piece_describe(text, element, movable);
    size_t *symbol = table_get(&sharing->symbols, text->data, text->length);
    if (!symbol) {
        symbol = *table_slot(&sharing->symbols, pool_string(pool, text->data, text->length),
                             text->length) = POOL_NEW(pool, size_t, 1);
        *symbol = grammar->symbols.count;
        ARRAY_PUSH(
            pool->arena, &grammar->symbols,
            (Symbol){.movable = movable, .bytes = text->length + (movable ? PLACE_BYTES : 0)});
        ARRAY_PUSH(pool->arena, &sharing->models, element);
    }
    item.symbol = *symbol;
    ARRAY_PUSH(pool->arena, &grammar->items, item);
}

/* What XML, not CSS, hands down would not reach a definition. */
static bool sets_xml_context(const Node *element)
{
    return node_get(element, ATTR_XML_SPACE) || node_get_named(element, "xml:lang") ||
           node_get_named(element, "lang");
}

static void read_runs(Sharing *sharing)
{
    Survey *survey = sharing->survey;
    Arena *arena = survey->pool.arena;
    Node *root = survey->document->root;
    Text text = {.arena = arena};
    for (Node *parent = root; parent;) {
        if (facts_of(survey, parent)->frozen || (parent != root && sets_xml_context(parent))) {
            parent = node_after(parent, root);
            continue;
        }
        for (Node *child = parent->first; child && accepts_groups(parent);
             child = child ? child->next : nullptr) {
            Node *first = child;
            for (; child && piece_is_shareable(survey, child); child = child->next)
                add_item(sharing, child, &text);
            if (child == first)
                continue;
            ARRAY_PUSH(arena, &sharing->grammar.items, (Item){.symbol = BARRIER});
            ARRAY_PUSH(arena, &sharing->runs, (Run){first, child});
        }
        parent = node_following(parent, root);
    }
}

static void place(Sharing *sharing, Item item, Node *parent, Node *next);

static void expand(Sharing *sharing, Item item, Node *parent, Node *next)
{
    const Symbol *symbol = &sharing->grammar.symbols.items[item.symbol];
    if (symbol->is_pair) {
        for (const Item *half = symbol->halves; half < symbol->halves + 2; half++)
            place(sharing,
                  (Item){half->symbol, {item.at[0] + half->at[0], item.at[1] + half->at[1]}},
                  parent, next);
        return;
    }
    Node *copy = node_clone(sharing->survey->document, sharing->models.items[item.symbol]);
    if (symbol->movable)
        piece_move(sharing->survey->document, copy, item.at);
    node_insert(parent, copy, next);
}

static const char *define(Sharing *sharing, size_t symbol)
{
    Document *document = sharing->survey->document;
    Node *group = node_create(document, TAG_G);
    expand(sharing, (Item){.symbol = symbol}, group, nullptr);
    Node *definition = group->first == group->last ? group->first : group;
    const char *id = namer_next(&sharing->namer);
    node_set(document, definition, ATTR_ID, id);
    node_insert(sharing->definitions, definition, nullptr);
    return pool_printf(&sharing->survey->pool, "#%s", id);
}

static void place(Sharing *sharing, Item item, Node *parent, Node *next)
{
    if (!sharing->grammar.symbols.items[item.symbol].shared) {
        expand(sharing, item, parent, next);
        return;
    }
    if (!sharing->links[item.symbol])
        sharing->links[item.symbol] = define(sharing, item.symbol);
    Document *document = sharing->survey->document;
    Node *use = node_create(document, TAG_USE);
    node_set(document, use, ATTR_HREF, sharing->links[item.symbol]);
    piece_move(document, use, item.at);
    node_insert(parent, use, next);
}

/* A group that only moves one <use> becomes its x and y, which the next round can match. */
static void absorb_group(Survey *survey, Node *group)
{
    Node *use = group->first;
    const char *text = node_get(group, ATTR_TRANSFORM);
    Value list;
    if (group->tag != TAG_G || use != group->last || use->tag != TAG_USE ||
        use->attribute_count != 1 || use->first || group->attribute_count != 1 || !text ||
        !transform_parse(&survey->pool, text, SYNTAX_ATTRIBUTE, &list) || !equal(list.form, "t") ||
        !piece_suits_use(survey, group, list.numbers[0]) ||
        !piece_suits_use(survey, group, list.numbers[1]))
        return;
    for (int axis = 0; axis < 2; axis++) {
        if (list.numbers[axis] != 0)
            node_set_number(survey->document, use, axis ? ATTR_Y : ATTR_X, list.numbers[axis],
                            EXACT_PLACES);
    }
    node_insert(group->parent, use, group);
    node_detach(group);
}

static void write_runs(Sharing *sharing)
{
    Survey *survey = sharing->survey;
    const Item *item = sharing->grammar.items.items;
    Node **parents = POOL_NEW(&survey->pool, Node *, sharing->runs.count);
    for (size_t i = 0; i < sharing->runs.count; i++, item++) {
        const Run run = sharing->runs.items[i];
        parents[i] = run.first->parent;
        while (run.first->next != run.after)
            node_detach(run.first->next);
        node_detach(run.first);
        for (; item->symbol != BARRIER; item++)
            place(sharing, *item, parents[i], run.after);
    }
    for (size_t i = 0; i < sharing->runs.count; i++)
        absorb_group(survey, parents[i]);
}

static Node *definitions_of(Document *document)
{
    Node *last = document->root->last;
    if (last->tag == TAG_DEFS && !last->attribute_count)
        return last;
    Node *definitions = node_create(document, TAG_DEFS);
    node_insert(document->root, definitions, nullptr);
    return definitions;
}

void share_repeats(Survey *survey)
{
    if (survey->interactive)
        return;
    Arena *arena = survey->pool.arena;
    Sharing sharing = {survey, {.arena = arena}, .symbols = {.arena = arena}};
    ARRAY_PUSH(arena, &sharing.grammar.symbols, (Symbol){});
    ARRAY_PUSH(arena, &sharing.models, nullptr);
    read_runs(&sharing);
    grammar_build(&sharing.grammar);
    bool shares = false;
    for (size_t i = 0; i < sharing.grammar.symbols.count; i++)
        shares |= sharing.grammar.symbols.items[i].shared;
    if (!shares)
        return;
    sharing.namer = namer_create(survey);
    sharing.links = ARENA_NEW(arena, const char *, sharing.grammar.symbols.count);
    sharing.definitions = node_create(survey->document, TAG_DEFS);
    write_runs(&sharing);
    Node *definitions = definitions_of(survey->document);
    while (sharing.definitions->first)
        node_insert(definitions, sharing.definitions->first, nullptr);
}
