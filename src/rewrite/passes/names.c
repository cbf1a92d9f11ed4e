/* Shortens ids, classes and the names of @keyframes, with every mention; drops the unused ones. */
#include "rewrite/namer.h"
#include "rewrite/passes.h"
#include "rewrite/references.h"
#include "rewrite/sheets.h"

typedef struct {
    Namer namer; /* made when first needed, as that reads the whole document */
    Table ids, classes, keyframes;
} Names;

/* A name that is short already stays. */
static const char *rename_in(Survey *survey, Names *names, Table *table, const char *name,
                             size_t length)
{
    void **slot = table_slot(table, name, length);
    if (*slot)
        return *slot;
    if (length <= NAME_LENGTH + 1)
        return *slot = pool_string(&survey->pool, name, length);
    if (!names->namer.survey)
        names->namer = namer_create(survey);
    return *slot = (void *)namer_next(&names->namer);
}

static void rename_ids(Survey *survey, Names *names)
{
    Node *root = survey->document->root;
    for (Node *node = root; node; node = node_following(node, root)) {
        const char *id = node_get(node, ATTR_ID);
        const IdUse *use = id ? table_get(&survey->ids, id, strlen(id)) : nullptr;
        if (id && !(use && use->pinned))
            node_set(survey->document, node, ATTR_ID,
                     use ? rename_in(survey, names, &names->ids, id, strlen(id)) : nullptr);
    }
    references_rename(survey, &names->ids);
}

static void rename_selectors(Survey *survey, Rule *rule, void *context)
{
    Names *names = context;
    if (rule->kind != RULE_STYLE)
        return;
    Text out = {.arena = survey->pool.arena};
    for (const char *at = rule->prelude; *at;) {
        text_add_char(&out, *at);
        if (*at++ == '.') {
            const char *end = skip_name(at);
            text_add(&out, rename_in(survey, names, &names->classes, at, (size_t)(end - at)));
            at = end;
        }
    }
    rule->prelude = out.data;
}

static void rename_classes(Survey *survey, Names *names)
{
    sheets_each_rule(survey, rename_selectors, names);
    Node *root = survey->document->root;
    for (Node *node = root; node; node = node_following(node, root)) {
        const char *at = node_get(node, ATTR_CLASS);
        if (!at)
            continue;
        Text out = {.arena = survey->pool.arena};
        while (*(at = skip_spaces(at))) {
            const size_t length = strcspn(at, " \t\n\r\f");
            const char *name = table_get(&names->classes, at, length);
            /* A page may style the root by a class that the file does not use. */
            if (name || node == root) {
                text_add(&out, out.length ? " " : "");
                text_append(&out, name ? name : at, name ? strlen(name) : length);
            }
            at += length;
        }
        node_set(survey->document, node, ATTR_CLASS, out.data);
    }
}

static void rename_keyframes(Survey *survey, Rule *rule, void *context)
{
    Names *names = context;
    if (rule->kind == RULE_KEYFRAMES)
        rule->prelude =
            rename_in(survey, names, &names->keyframes, rule->prelude, strlen(rule->prelude));
}

static bool has_keyframes_to_rename(Survey *survey)
{
    return survey->timeline.cascade.keyframes.count && keyframes_are_traceable(survey);
}

void shorten_names(Survey *survey)
{
    if (survey->document->fragment)
        return;
    const Table empty = {.arena = survey->pool.arena};
    Names names = {.ids = empty, .classes = empty, .keyframes = empty};
    /* This stores `style` attributes as they were parsed, so it comes before their ids change. */
    if (has_keyframes_to_rename(survey)) {
        sheets_each_rule(survey, rename_keyframes, &names);
        keyframes_rename_uses(survey, &names.keyframes);
    }
    if (!survey->ids_pinned && draws_anything(survey->document))
        rename_ids(survey, &names);
    rename_classes(survey, &names);
    sheets_store(survey);
}
