#include "rewrite/references.h"

#include "rewrite/sheets.h"

/* One walk serves to count and to rename, so that the two cannot disagree. */
typedef struct {
    Survey *survey;
    const Table *names; /* nullptr while counting */
    bool pins;          /* the text being read cannot be rewritten */
} Walk;

static void count(Walk *walk, const char *id, size_t length, bool pins)
{
    Survey *survey = walk->survey;
    if (walk->names)
        return;
    IdUse *use = table_get(&survey->ids, id, length);
    if (!use)
        *table_slot(&survey->ids, pool_string(&survey->pool, id, length), length) = use =
            POOL_NEW(&survey->pool, IdUse, 1);
    use->references++;
    use->pinned |= pins || walk->pins;
}

/* The new id, or nullptr if it stays. */
static const char *visit(Walk *walk, const char *id, size_t length)
{
    count(walk, id, length, false);
    return walk->names ? table_get(walk->names, id, length) : nullptr;
}

/* Replaces the id that is `length` long at `*at`, and moves `*at` past it in the new text. */
static const char *visit_within(Walk *walk, const char *text, const char **at, size_t length)
{
    const char *name = visit(walk, *at, length);
    if (!name) {
        *at += length;
        return text;
    }
    const size_t before = (size_t)(*at - text);
    text = pool_printf(&walk->survey->pool, "%.*s%s%s", (int)before, text, name, *at + length);
    *at = text + before + strlen(name);
    return text;
}

static const char *visit_link(Walk *walk, const char *link)
{
    const char *at = strchr(link, '#');
    if (!at++ || starts_with(link, "data:"))
        return link;
    walk->survey->ids_pinned |= at == link + 1 ? strpbrk(at, "%( ") != nullptr : is_space(*link);
    if (at == link + 1)
        return visit_within(walk, link, &at, strlen(at));
    count(walk, at, strlen(at), true); /* it may name this very file */
    return link;
}

static const char *visit_urls(Walk *walk, const char *text)
{
    for (const char *at = text; (at = strchr(at, '('));) {
        const char *open = at++;
        at += strspn(at, " \t\n\r\"'");
        if (*at != '#' || open - text < 3 || (open[-1] | ' ') != 'l')
            continue;
        const size_t length = strcspn(++at, " \t\n\r\"')");
        walk->survey->ids_pinned |= strcspn(at, "%\\(") < length;
        text = visit_within(walk, text, &at, length);
    }
    return text;
}

static const char *visit_cues(Walk *walk, const Timing *timing, Cues cues, const char *text)
{
    bool renamed = false;
    walk->survey->ids_pinned |= !timing->cues_valid;
    for (Cue *cue = cues.items; cue < cues.items + cues.count; cue++) {
        const char *name = cue->id ? visit(walk, cue->id, strlen(cue->id)) : nullptr;
        renamed |= name != nullptr;
        cue->id = name ? name : cue->id;
    }
    if (!renamed)
        return text;
    Text out = {.arena = walk->survey->pool.arena};
    cues_write(&out, cues);
    return out.data;
}

static void pin_words(Walk *walk, const char *text)
{
    for (const char *at = skip_spaces(text); *at; at = skip_spaces(at)) {
        const size_t length = strcspn(at += *at == '#', " \t\n\r\f");
        count(walk, at, length, true);
        at += length;
    }
}

static const char *visit_attribute(Walk *walk, const Node *element, const Attribute *attribute)
{
    const Animation *animation = timeline_animation(&walk->survey->timeline, element);
    const Attr attr = attribute->attr;
    if (attr == ATTR_HREF || attr == ATTR_XLINK_HREF)
        return visit_link(walk, attribute->value);
    if (animation && (attr == ATTR_BEGIN || attr == ATTR_END))
        return visit_cues(walk, &animation->timing,
                          attr == ATTR_BEGIN ? animation->timing.begins : animation->timing.ends,
                          attribute->value);
    if (!attr && (starts_with(attribute->name, "aria-") ||
                  is_one_of(attribute->name, "for viewTarget rdf:about")))
        pin_words(walk, attribute->value);
    return visit_urls(walk, attribute->value);
}

/* Other files and pages name these by id, which nothing here would show. */
static bool is_entry_point(const Survey *survey, const Node *element, const char *id)
{
    return element == survey->document->root || equal(element->text, "view") ||
           node_role(element) == ROLE_DESCRIPTION ||
           (element->tag == TAG_SYMBOL && !table_get(&survey->ids, id, strlen(id)));
}

static void visit_rule(Survey *, Rule *rule, void *context)
{
    Walk *walk = context;
    for (const char *at = rule->prelude; rule->kind == RULE_STYLE && (at = strchr(at, '#'));) {
        at++;
        rule->prelude = visit_within(walk, rule->prelude, &at, (size_t)(skip_name(at) - at));
    }
    for (size_t i = 0; i < rule->declarations.count; i++)
        rule->declarations.items[i].value = visit_urls(walk, rule->declarations.items[i].value);
}

static void visit_all(Walk *walk)
{
    Survey *survey = walk->survey;
    Node *root = survey->document->root;
    for (Node *node = root; node; node = node_following(node, root)) {
        walk->pins = facts_of(survey, node)->frozen || node->tag == TAG_A;
        for (Attribute *at = node->attributes; at && at < node->attributes + node->attribute_count;
             at++) {
            const char *value = visit_attribute(walk, node, at);
            if (value != at->value)
                at->value = pool_string(&survey->document->pool, value, strlen(value));
        }
    }
    walk->pins = false;
    sheets_each_rule(survey, visit_rule, walk);
}

void references_count(Survey *survey)
{
    Walk walk = {.survey = survey};
    visit_all(&walk);
    const Node *root = survey->document->root;
    for (const Node *node = root; node; node = node_following(node, root)) {
        const char *id = node_get(node, ATTR_ID);
        if (id && (facts_of(survey, node)->frozen || is_entry_point(survey, node, id)))
            count(&walk, id, strlen(id), true);
    }
}

void references_rename(Survey *survey, const Table *names)
{
    visit_all(&(Walk){.survey = survey, .names = names});
}
