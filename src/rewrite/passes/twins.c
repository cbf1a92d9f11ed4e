/* Keeps one of each set of equal @keyframes. */
#include "rewrite/passes.h"
#include "rewrite/sheets.h"

typedef struct {
    Table bodies; /* from the text of the frames to the first name that has them */
    Table names;  /* from a later name to that one */
} Twins;

static void find_twin(Survey *survey, Rule *rule, void *context)
{
    Twins *twins = context;
    if (rule->kind != RULE_KEYFRAMES)
        return;
    Text body = {.arena = survey->pool.arena};
    css_write_rules(&body, rule->children);
    void **first = table_slot(&twins->bodies, body.data, body.length);
    if (*first)
        *table_slot(&twins->names, rule->prelude, strlen(rule->prelude)) = *first;
    else
        *first = (void *)rule->prelude;
}

static bool is_twin(Survey *, const Rule *rule, void *names)
{
    return rule->kind == RULE_KEYFRAMES && table_get(names, rule->prelude, strlen(rule->prelude));
}

void share_keyframes(Survey *survey)
{
    if (survey->timeline.cascade.keyframes.count < 2 || survey->document->fragment ||
        !keyframes_are_traceable(survey))
        return;
    Twins twins = {{.arena = survey->pool.arena}, {.arena = survey->pool.arena}};
    sheets_each_rule(survey, find_twin, &twins);
    sheets_remove(survey, is_twin, &twins.names);
    keyframes_rename_uses(survey, &twins.names);
}
