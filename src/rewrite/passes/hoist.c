/* Puts neighbours that share inherited attributes in a group that says them once. */
#include "rewrite/passes.h"

enum {
    GROUP_COST = sizeof "<g></g>" - 1,
    ATTRIBUTE_MARKUP = sizeof " =''" - 1,
    LEAST_SAVING = 24, /* for a smaller one, the new element is not worth its time */
};

typedef struct {
    Attribute items[ATTR_COUNT];
    size_t count;
} Shared;

/* Values that depend on the element's font or colour could change on the way up. */
static bool is_hoistable(const Survey *survey, const Node *element, const Attribute *attribute)
{
    const AttrInfo *info = &attr_info[attribute->attr];
    const bool relative = info->kind == KIND_COLOUR
                              ? mentions_any(attribute->value, "current")
                              : info->kind != KIND_WORD && (strstr(attribute->value, "em") ||
                                                            strstr(attribute->value, "ex"));
    return info->scope == SCOPE_INHERITED && !relative &&
           is_plain(survey, element, attribute->attr);
}

static bool can_join(const Survey *survey, const Node *node)
{
    return node && node_is_drawn(node) && !timeline_drivers(&survey->timeline, node)->is_used;
}

/* Leaves what the element has too, and returns its size in bytes. */
static size_t keep_shared(const Survey *survey, const Node *element, Shared *shared)
{
    size_t kept = 0, bytes = 0;
    for (const Attribute *at = shared->items; at < shared->items + shared->count; at++) {
        if (equal(node_get(element, at->attr), at->value) && is_hoistable(survey, element, at)) {
            bytes += strlen(at->name) + strlen(at->value) + ATTRIBUTE_MARKUP;
            shared->items[kept++] = *at;
        }
    }
    shared->count = kept;
    return bytes;
}

static void wrap(Survey *survey, Node *first, size_t length, const Shared *shared)
{
    Node *group = node_create(survey->document, TAG_G);
    node_insert(first->parent, group, first);
    for (size_t i = 0; i < shared->count; i++)
        node_set(survey->document, group, shared->items[i].attr, shared->items[i].value);
    while (length--) {
        for (size_t i = 0; i < shared->count; i++)
            node_set(survey->document, group->next, shared->items[i].attr, nullptr);
        node_insert(group, group->next, nullptr);
    }
}

/* Wraps the run from `first` that saves the most, and returns the node after it. */
static Node *wrap_best_run(Survey *survey, Node *first)
{
    Shared shared, best;
    shared.count = best.count = 0;
    for (size_t i = 0; i < first->attribute_count; i++) {
        if (attr_info[first->attributes[i].attr].scope == SCOPE_INHERITED)
            shared.items[shared.count++] = first->attributes[i];
    }
    size_t best_saving = GROUP_COST + LEAST_SAVING, best_length = 0, length = 0;
    Node *after = first->next;
    for (Node *node = first; shared.count && can_join(survey, node); node = node->next) {
        const size_t saving = keep_shared(survey, node, &shared) * length++;
        if (saving > best_saving) {
            best_saving = saving;
            best_length = length;
            best.count = shared.count;
            memcpy(best.items, shared.items, shared.count * sizeof *shared.items);
            after = node->next;
        }
    }
    if (best_length)
        wrap(survey, first, best_length, &best);
    return after;
}

static void hoist(Survey *survey, Node *parent)
{
    if (!accepts_groups(parent))
        return;
    for (Node *child = parent->first; child;)
        child = wrap_best_run(survey, child);
}

void hoist_attributes(Survey *survey)
{
    survey_each(survey, hoist);
}
