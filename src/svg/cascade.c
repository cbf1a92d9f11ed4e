#include "svg/cascade.h"

#include <limits.h>
#include <stdlib.h>

enum {
    MATCHING_EFFORT = 50000000, /* steps; past them the CSS counts as not understood */
    MAX_SUBSTITUTIONS = 64,
    MAX_RESOLVED_LENGTH = 1 << 20,
};

typedef struct Bucket Bucket;
struct Bucket {
    const Styling *styling;
    Bucket *next;
};

typedef struct {
    Pool *pool;
    Cascade *cascade;
    /* Selectors, filed under a class or an id that the element must have, or under nothing. */
    Table buckets;
    ARRAY(const Styling *) matched;
    size_t effort;
} Builder;

static const char *bucket_name(const Selector *selector)
{
    for (size_t i = selector->count; i-- && selector->tests[i].kind != TEST_COMBINATOR;) {
        const SelectorTest *test = &selector->tests[i];
        if ((test->kind == TEST_CLASS || test->kind == TEST_ID) && !test->negated)
            return test->name;
    }
    return "";
}

static void add_selectors(Builder *builder, Rule *rule, Applies applies)
{
    Cascade *cascade = builder->cascade;
    const Strings texts = split(builder->pool, rule->prelude, ',');
    cascade->understood &= rule->prelude[strlen(rule->prelude) - 1] != ',';
    for (size_t i = 0; i < texts.count; i++) {
        Styling *styling = POOL_NEW(builder->pool, Styling, 1);
        if (!selector_parse(builder->pool, texts.items[i], &styling->selector)) {
            cascade->understood = false;
            continue;
        }
        styling->rule = rule;
        styling->applies = styling->selector.conditional ? APPLIES_SOMETIMES : applies;
        styling->order = cascade->selectors.count;
        cascade->structural |= styling->selector.structural;
        ARRAY_PUSH(builder->pool->arena, &cascade->selectors, styling);

        const char *name = bucket_name(&styling->selector);
        void **slot = table_slot(&builder->buckets, name, strlen(name));
        Bucket *bucket = POOL_NEW(builder->pool, Bucket, 1);
        *bucket = (Bucket){styling, *slot};
        *slot = bucket;
    }
}

static Applies narrow(Applies outer, const char *condition)
{
    const bool usual = is_one_of(condition, "all screen") || strstr(condition, "no-preference");
    return usual && outer != APPLIES_SOMETIMES ? APPLIES_USUALLY : APPLIES_SOMETIMES;
}

static void add_rules(Builder *builder, Rule *rules, Applies applies)
{
    for (Rule *rule = rules; rule; rule = rule->next) {
        if (rule->kind == RULE_STYLE)
            add_selectors(builder, rule, applies);
        else if (rule->kind == RULE_CONDITION)
            add_rules(builder, rule->children, narrow(applies, rule->prelude));
        else if (equal(rule->keyword, "@keyframes") && applies != APPLIES_SOMETIMES)
            *table_slot(&builder->cascade->keyframes, rule->prelude, strlen(rule->prelude)) = rule;
    }
}

static void add_sheet(Builder *builder, Node *element)
{
    const char *type = node_get(element, ATTR_TYPE), *media = node_get_named(element, "media");
    if (type && !equal(type, "text/css")) {
        builder->cascade->understood = false;
        return;
    }
    const StyleElement style = {
        element, css_parse_sheet(builder->pool, node_characters(builder->pool, element))};
    builder->cascade->understood &= style.sheet.understood;
    ARRAY_PUSH(builder->pool->arena, &builder->cascade->sheets, style);
    add_rules(builder, style.sheet.rules, media ? narrow(APPLIES_ALWAYS, media) : APPLIES_ALWAYS);
}

static void match_bucket(Builder *builder, const Node *element, const char *name, size_t length)
{
    for (const Bucket *bucket = table_get(&builder->buckets, name, length);
         bucket && builder->effort; bucket = bucket->next) {
        if (selector_matches(&bucket->styling->selector, element, &builder->effort))
            ARRAY_PUSH(builder->pool->arena, &builder->matched, bucket->styling);
    }
}

static void match_attribute(Builder *builder, const char *text)
{
    Rule *rule = POOL_NEW(builder->pool, Rule, 1);
    builder->cascade->understood &=
        css_parse_declarations(builder->pool, text, &rule->declarations);
    Styling *styling = POOL_NEW(builder->pool, Styling, 1);
    *styling = (Styling){.rule = rule, .selector = {.specificity = UINT_MAX}};
    ARRAY_PUSH(builder->pool->arena, &builder->matched, styling);
}

static int compare_strength(const void *left, const void *right)
{
    const Styling *a = *(const Styling *const *)left, *b = *(const Styling *const *)right;
    if (a->selector.specificity != b->selector.specificity)
        return a->selector.specificity < b->selector.specificity ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static Stylings match(Builder *builder, const Node *element)
{
    const char *id = node_get(element, ATTR_ID), *style = node_get(element, ATTR_STYLE);
    builder->matched.count = 0;
    match_bucket(builder, element, "", 0);
    if (id)
        match_bucket(builder, element, id, strlen(id));
    for (const char *at = node_get(element, ATTR_CLASS); at && *(at = skip_spaces(at));) {
        const size_t length = strcspn(at, " \t\n\r\f");
        match_bucket(builder, element, at, length);
        at += length;
    }
    if (style)
        match_attribute(builder, style);
    const size_t count = builder->matched.count;
    if (!count)
        return (Stylings){};
    const Stylings stylings = {POOL_NEW(builder->pool, const Styling *, count), count};
    memcpy(stylings.items, builder->matched.items, count * sizeof(const Styling *));
    qsort(stylings.items, count, sizeof(const Styling *), compare_strength);
    return stylings;
}

static bool brings_other_css(const Node *node)
{
    if (node->tag == TAG_INSTRUCTION)
        return starts_with(node->text, "xml-stylesheet");
    return (node->tag == TAG_FOREIGN || node->tag == TAG_OTHER) &&
           is_one_of(strchr(node->text, ':') ? strchr(node->text, ':') + 1 : node->text,
                     "style link");
}

void cascade_build(Pool *pool, const Document *document, Cascade *cascade)
{
    *cascade = (Cascade){.of_node = POOL_NEW(pool, Stylings, document->node_count),
                         .keyframes = {.arena = pool->arena},
                         .understood = true};
    Builder builder = {pool, cascade, .buckets = {.arena = pool->arena}, .effort = MATCHING_EFFORT};
    for (Node *node = document->top; node; node = node_following(node, document->top)) {
        if (node->tag == TAG_STYLE)
            add_sheet(&builder, node);
        cascade->understood &= !brings_other_css(node);
    }
    for (const Node *node = document->root; node; node = node_following(node, document->root)) {
        if (node_is_element(node))
            cascade->of_node[node->index] = match(&builder, node);
    }
    cascade->understood &= builder.effort > 0;
}

DeclarationCursor cascade_walk(const Cascade *cascade, const Node *element)
{
    return (DeclarationCursor){.stylings = cascade->of_node[element->index]};
}

bool cascade_next(DeclarationCursor *cursor)
{
    for (; cursor->next_styling < cursor->stylings.count; cursor->next_styling++) {
        const Styling *styling = cursor->stylings.items[cursor->next_styling];
        if (cursor->next_declaration < styling->rule->declarations.count) {
            cursor->declaration = &styling->rule->declarations.items[cursor->next_declaration++];
            cursor->applies = styling->applies;
            return true;
        }
        cursor->next_declaration = 0;
    }
    return false;
}

const Declaration *cascade_get(const Cascade *cascade, const Node *element, const char *name)
{
    const Declaration *winner = nullptr;
    for (DeclarationCursor cursor = cascade_walk(cascade, element); cascade_next(&cursor);) {
        if (cursor.applies != APPLIES_SOMETIMES && equal(cursor.declaration->name, name) &&
            (!winner || cursor.declaration->important >= winner->important))
            winner = cursor.declaration;
    }
    return winner;
}

const char *cascade_resolve(const Cascade *cascade, Pool *pool, const Node *element,
                            const char *value)
{
    const char *call;
    for (int i = 0; i < MAX_SUBSTITUTIONS && (call = strstr(value, "var(")) &&
                    strlen(value) < MAX_RESOLVED_LENGTH;
         i++) {
        const char *start = call + strlen("var("), *comma = css_find(start, ",)"),
                   *close = css_find(start, ")");
        const char *name = trimmed(pool, start, comma);
        const Declaration *found = nullptr;
        for (const Node *node = element; node && !found; node = node->parent)
            found = cascade_get(cascade, node, name);
        const char *fallback = *comma == ',' ? trimmed(pool, comma + 1, close) : "";
        value = pool_printf(pool, "%.*s%s%s", (int)(call - value), value,
                            found ? found->value : fallback, *close ? close + 1 : close);
    }
    return value;
}
