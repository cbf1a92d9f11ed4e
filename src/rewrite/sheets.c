#include "rewrite/sheets.h"

typedef void RuleVisitor(Survey *survey, Rule *rule, void *context);
typedef bool RuleTest(Survey *survey, const Rule *rule, void *context);

bool is_notice(const char *text)
{
    return strstr(text, "©") || *skip_spaces(text + strspn(text, "/*")) == '!' ||
           mentions_any(text, "copyright (c) licen rights spdx author credit attribution "
                              "creativecommons cc0 cc-by source:");
}

static void visit_rules(Survey *survey, Rule *rules, RuleVisitor *visit, void *context)
{
    for (Rule *rule = rules; rule; rule = rule->next) {
        visit(survey, rule, context);
        visit_rules(survey, rule->children, visit, context);
    }
}

void sheets_each_rule(Survey *survey, RuleVisitor *visit, void *context)
{
    const Cascade *cascade = &survey->timeline.cascade;
    for (size_t i = 0; i < cascade->sheets.count; i++)
        visit_rules(survey, cascade->sheets.items[i].sheet.rules, visit, context);
}

static void remove_rules(Survey *survey, Rule **link, RuleTest *unwanted, void *context)
{
    while (*link) {
        remove_rules(survey, &(*link)->children, unwanted, context);
        if (unwanted(survey, *link, context))
            *link = (*link)->next;
        else
            link = &(*link)->next;
    }
}

void sheets_remove(Survey *survey, RuleTest *unwanted, void *context)
{
    const Cascade *cascade = &survey->timeline.cascade;
    for (size_t i = 0; i < cascade->sheets.count; i++)
        remove_rules(survey, &cascade->sheets.items[i].sheet.rules, unwanted, context);
}

static void store_sheet(Survey *survey, const StyleElement *style)
{
    Text out = {.arena = survey->pool.arena};
    for (size_t i = 0; i < style->sheet.comments.count; i++) {
        if (is_notice(style->sheet.comments.items[i]))
            text_add(&out, style->sheet.comments.items[i]);
    }
    css_write_rules(&out, style->sheet.rules);
    if (equal(out.data, node_characters(&survey->pool, style->element)))
        return;
    for (Node *child = style->element->first, *next; child; child = next) {
        next = child->next;
        if (child->tag == TAG_CHARACTERS)
            node_detach(child);
    }
    if (!out.length)
        return;
    Node *characters = node_create(survey->document, TAG_CHARACTERS);
    characters->text = pool_string(&survey->document->pool, out.data, out.length);
    node_insert(style->element, characters, nullptr);
}

void sheets_store(Survey *survey)
{
    const Cascade *cascade = &survey->timeline.cascade;
    for (size_t i = 0; i < cascade->sheets.count; i++)
        store_sheet(survey, &cascade->sheets.items[i]);
}

Declarations *inline_style(const Survey *survey, const Node *element)
{
    const Stylings stylings = survey->timeline.cascade.of_node[element->index];
    const Styling *last = stylings.count ? stylings.items[stylings.count - 1] : nullptr;
    return last && !last->selector.count ? &last->rule->declarations : nullptr;
}

void inline_style_store(Survey *survey, Node *element)
{
    Text out = {.arena = survey->pool.arena};
    css_write_declarations(&out, *inline_style(survey, element));
    node_set(survey->document, element, ATTR_STYLE, out.length ? out.data : nullptr);
}

typedef struct {
    void (*visit)(Survey *survey, Declaration *declaration, void *context);
    void *context;
} DeclarationVisitor;

static void visit_declarations(Survey *survey, Rule *rule, void *context)
{
    const DeclarationVisitor *visitor = context;
    for (size_t i = 0; i < rule->declarations.count; i++)
        visitor->visit(survey, &rule->declarations.items[i], visitor->context);
}

void declarations_rewrite(Survey *survey,
                          void (*visit)(Survey *survey, Declaration *declaration, void *context),
                          void *context)
{
    DeclarationVisitor visitor = {visit, context};
    sheets_each_rule(survey, visit_declarations, &visitor);
    sheets_store(survey);
    Node *root = survey->document->root;
    for (Node *node = root; node; node = node_following(node, root)) {
        const Declarations *style = inline_style(survey, node);
        if (style) {
            visit_declarations(survey, &(Rule){.declarations = *style}, &visitor);
            inline_style_store(survey, node);
        }
    }
}

static void rename_use(Survey *survey, Declaration *declaration, void *names)
{
    if (!is_one_of(declaration->name, "animation animation-name"))
        return;
    const Strings items = css_split(&survey->pool, declaration->value, ',');
    for (size_t i = 0; i < items.count; i++) {
        const Strings words = css_split(&survey->pool, items.items[i], ' ');
        for (size_t w = 0; w < words.count; w++) {
            const char *name = table_get(names, words.items[w], strlen(words.items[w]));
            words.items[w] = name ? name : words.items[w];
        }
        items.items[i] = join(&survey->pool, words, ' ');
    }
    declaration->value = join(&survey->pool, items, ',');
}

void keyframes_rename_uses(Survey *survey, const Table *names)
{
    declarations_rewrite(survey, rename_use, (void *)names);
}

/* A name that is also a keyword of the shorthand may be either. */
static void check_definition(Survey *survey, Rule *rule, void *traceable)
{
    Easing easing;
    if (rule->kind == RULE_KEYFRAMES &&
        (rule !=
             table_get(&survey->timeline.cascade.keyframes, rule->prelude, strlen(rule->prelude)) ||
         !(is_letter(*rule->prelude) || *rule->prelude == '_') ||
         easing_parse_css(rule->prelude, &easing) ||
         is_one_of(rule->prelude, "infinite normal reverse alternate alternate-reverse none "
                                  "forwards backwards both running paused auto")))
        *(bool *)traceable = false;
}

bool keyframes_are_traceable(Survey *survey)
{
    bool traceable = true;
    sheets_each_rule(survey, check_definition, &traceable);
    for (size_t i = 0; i < survey->document->node_count; i++)
        traceable &= !survey->facts[i].restless;
    return traceable;
}
