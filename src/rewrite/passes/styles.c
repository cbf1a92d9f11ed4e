/* Tightens CSS, drops the rules that match nothing, and turns `style` into attributes. */
#include "rewrite/passes.h"
#include "rewrite/precision.h"
#include "rewrite/sheets.h"

/* Other properties mean the same as attributes only with some values, or not at all. */
static bool reads_the_same_as_attribute(Survey *survey, const Declaration *declaration)
{
    const AttrInfo *info = &attr_info[declaration->attr];
    Value value;
    if (info->scope < SCOPE_LOCAL || !info->initial || declaration->important)
        return false;
    if (equal(declaration->value, info->initial) ||
        (info->kind == KIND_COLOUR && equal(declaration->value, "none")))
        return true;
    if (declaration->attr == ATTR_STROKE_LINECAP || declaration->attr == ATTR_STROKE_LINEJOIN)
        return equal(declaration->value, "round");
    return value_parse(&survey->pool, info->kind, declaration->value, &value) &&
           value_is_unitless(info->kind, &value) &&
           (value.count == 1 || info->kind == KIND_COLOUR) && value.numbers[0] >= 0;
}

static size_t count_rivals(const Survey *survey, const Node *element,
                           const Declaration *declaration)
{
    size_t rivals = 0;
    for (DeclarationCursor cursor = cascade_walk(&survey->timeline.cascade, element);
         cascade_next(&cursor);)
        rivals +=
            cursor.declaration != declaration && (cursor.declaration->attr == declaration->attr ||
                                                  cursor.declaration->attr == ATTR_MARKER);
    return rivals;
}

static void lift_into_attributes(Survey *survey, Node *element)
{
    Declarations *style = inline_style(survey, element);
    if (!style || survey->document->fragment ||
        !(node_is_drawn(element) || element->tag == TAG_STOP))
        return;
    const Declarations kept = {POOL_NEW(&survey->pool, Declaration, style->count), 0};
    size_t count = 0;
    for (const Declaration *at = style->items; at < style->items + style->count; at++) {
        if (reads_the_same_as_attribute(survey, at) && !count_rivals(survey, element, at))
            node_set(survey->document, element, at->attr, at->value);
        else
            kept.items[count++] = *at;
    }
    style->count = count;
    memcpy(style->items, kept.items, count * sizeof *kept.items);
}

/* Times and numbers too long for any browser to keep. */
static const char *trim_numbers(Pool *pool, const char *text)
{
    Value value;
    if (strpbrk(text, "\"'+*/") || strstr(text, "url(") || strstr(text, "var(") ||
        !value_parse(pool, KIND_NUMBERS, text, &value))
        return text;
    Text out = {.arena = pool->arena};
    value_write(&out, KIND_NUMBERS, &value, 6);
    return out.length < strlen(text) ? out.data : text;
}

static void shorten(Survey *survey, Declaration *declaration, void *)
{
    if (attr_info[declaration->attr].kind == KIND_COLOUR ||
        equal(declaration->name, "background-color"))
        declaration->value =
            respell(&survey->pool, &(Precision){.kind = KIND_COLOUR}, declaration->value);
    else if (is_one_of(declaration->name,
                       "animation animation-delay animation-duration animation-timing-function"))
        declaration->value = trim_numbers(&survey->pool, declaration->value);
}

static bool is_idle(Survey *survey, const Rule *rule, void *matched)
{
    if (rule->kind == RULE_STYLE)
        return !rule->declarations.count ||
               (!survey->document->fragment && !survey->timeline.cascade.structural &&
                !table_get(matched, &rule, sizeof(Rule *)));
    return rule->kind == RULE_CONDITION && !rule->children;
}

void rewrite_styles(Survey *survey)
{
    const Cascade *cascade = &survey->timeline.cascade;
    Table matched = {.arena = survey->pool.arena};
    for (size_t node = 0; node < survey->document->node_count; node++) {
        for (size_t i = 0; i < cascade->of_node[node].count; i++) {
            const Styling *styling = cascade->of_node[node].items[i];
            *table_slot(&matched, &styling->rule, sizeof(Rule *)) = styling->rule;
        }
    }
    sheets_remove(survey, is_idle, &matched);
    survey_each(survey, lift_into_attributes);
    declarations_rewrite(survey, shorten, nullptr);
}
