/* Drops vendor-prefixed CSS animations and transforms that the standard forms repeat. */
#include "rewrite/passes.h"
#include "rewrite/sheets.h"

/* The standard name, or nullptr. */
static const char *unprefixed(const char *name)
{
    const bool prefixed = scan_word(&name, "-webkit-") || scan_word(&name, "-moz-") ||
                          scan_word(&name, "-ms-") || scan_word(&name, "-o-");
    return prefixed && (starts_with(name, "animation") || starts_with(name, "transform")) ? name
                                                                                          : nullptr;
}

static bool is_repeated_later(const Declarations *list, size_t position)
{
    const Declaration *prefixed = &list->items[position];
    const char *name = unprefixed(prefixed->name);
    for (const Declaration *at = prefixed + 1; name && at < list->items + list->count; at++) {
        if (equal(at->name, name) && equal(at->value, prefixed->value) &&
            at->important == prefixed->important)
            return true;
    }
    return false;
}

static bool drop_declarations(Declarations *list)
{
    const size_t count = list->count;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (!is_repeated_later(list, i))
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
    return kept < count;
}

static void drop_from_rule(Survey *survey, Rule *rule, void *context)
{
    (void)survey, (void)context;
    drop_declarations(&rule->declarations);
}

static void drop_from_element(Survey *survey, Node *element)
{
    Declarations *style = inline_style(survey, element);
    if (style && drop_declarations(style))
        inline_style_store(survey, element);
}

/* The standard rule wins over a prefixed one, wherever the two stand. */
static bool is_overruled(Survey *survey, const Rule *rule, void *)
{
    return rule->kind == RULE_KEYFRAMES && !equal(rule->keyword, "@keyframes") &&
           !survey->keyframes_vary &&
           table_get(&survey->timeline.cascade.keyframes, rule->prelude, strlen(rule->prelude));
}

void drop_prefixed(Survey *survey)
{
    sheets_remove(survey, is_overruled, nullptr);
    sheets_each_rule(survey, drop_from_rule, nullptr);
    sheets_store(survey);
    survey_each(survey, drop_from_element);
}
