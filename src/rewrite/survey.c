#include "rewrite/survey.h"

#include "rewrite/references.h"
#include "rewrite/sheets.h"
#include "rewrite/zoom.h"

enum {
    VISITS_PER_POOL = 31,
};

/* A script that finds or reads keys has one of these in it. */
static const char words_that_reach_keys[] = "animate values keytimes keysplines calcmode "
                                            ".attributes innerhtml outerhtml serializ eval import";

static void note_script(Survey *survey, const char *code)
{
    survey->scripted = true;
    survey->keys_in_reach |= !code || mentions_any(code, words_that_reach_keys);
}

static void find_scripts(Survey *survey, const Node *element)
{
    const char *colon = strchr(element->text, ':');
    if (equal(colon ? colon + 1 : element->text, "script"))
        note_script(survey, node_href(element) || node_get_named(element, "src")
                                ? nullptr
                                : node_characters(&survey->pool, element));
    for (size_t i = 0; i < element->attribute_count; i++) {
        const Attribute *attribute = &element->attributes[i];
        const bool link = attribute->attr == ATTR_HREF || attribute->attr == ATTR_XLINK_HREF;
        if (link ? element->tag == TAG_A && mentions_any(attribute->value, "javascript:")
                 : !attribute->attr && starts_with(attribute->name, "on"))
            note_script(survey, attribute->value);
    }
}

static bool waits_for_events(Cues cues)
{
    for (size_t i = 0; i < cues.count; i++) {
        if (cues.items[i].kind >= CUE_EVENT)
            return true;
    }
    return false;
}

static void note_value(Survey *survey, Attr attr, const char *value)
{
    survey->is_set[attr] |= !equal(value, attr_info[attr].initial);
    survey->reads_attributes |= !attr && strstr(value, "attr(");
    survey->has_paint_servers |= (attr == ATTR_FILL || attr == ATTR_STROKE) &&
                                 (!*value || strchr(value, '(')) && !starts_with(value, "rgb");
    survey->has_crisp_edges |=
        attr == ATTR_SHAPE_RENDERING && !is_one_of(value, "auto geometricPrecision");
    if (attr == ATTR_MARKER)
        survey->is_set[ATTR_MARKER_START] = survey->is_set[ATTR_MARKER_MID] =
            survey->is_set[ATTR_MARKER_END] = true;
}

static void note_indirect(Survey *survey, const char *name)
{
    survey->has_indirect_clips |= name && (strstr(name, "clip-path") || strstr(name, "mask"));
}

static void note_rule(Survey *survey, Rule *rule, void *)
{
    survey->has_prefixed_keyframes |=
        rule->kind == RULE_KEYFRAMES && !equal(rule->keyword, "@keyframes");
    for (size_t i = 0; i < rule->declarations.count; i++) {
        note_value(survey, rule->declarations.items[i].attr, rule->declarations.items[i].value);
        note_indirect(survey, rule->declarations.items[i].name);
    }
}

static void note_animation(Survey *survey, const Animation *animation)
{
    const bool events =
        waits_for_events(animation->timing.begins) || waits_for_events(animation->timing.ends);
    facts_of(survey, animation->element)->frozen |= events;
    survey->interactive |= events;
    note_value(survey, animation->attr, "");
    note_indirect(survey, animation->name);
    survey->opaque |= is_one_of(animation->name, "class style id href") ||
                      (animation->name && strchr(animation->name, ':'));
}

/* Whether the selector may match a group or a <use> that a rewrite adds or removes. */
static bool reaches_scaffolding(const Styling *styling)
{
    for (size_t i = 0; i < styling->selector.count; i++) {
        const SelectorTest *test = &styling->selector.tests[i];
        const bool narrows = test->kind == TEST_TYPE
                                 ? !is_one_of(test->name, "g use defs")
                                 : test->kind != TEST_ANY && test->kind != TEST_STATE;
        if (narrows && !test->negated)
            return false;
    }
    const Declarations *list = &styling->rule->declarations;
    for (size_t i = 0; i < list->count; i++) {
        if (!is_one_of(list->items[i].name, "font-family box-sizing margin padding") ||
            styling->selector.count > 1 || styling->selector.tests[0].kind != TEST_ANY)
            return true;
    }
    return false;
}

static bool holds_keyframes_under_condition(const Rule *rules, bool inside)
{
    for (const Rule *rule = rules; rule; rule = rule->next) {
        if (rule->kind == RULE_KEYFRAMES
                ? inside
                : rule->kind == RULE_CONDITION &&
                      holds_keyframes_under_condition(rule->children, true))
            return true;
    }
    return false;
}

static void note_css(Survey *survey)
{
    const Cascade *cascade = &survey->timeline.cascade;
    survey->opaque |= !cascade->understood;
    survey->rigid |= cascade->structural;
    sheets_each_rule(survey, note_rule, nullptr);
    for (size_t i = 0; i < cascade->selectors.count; i++) {
        const Selector *selector = &cascade->selectors.items[i]->selector;
        for (size_t t = 0; t < selector->count; t++) {
            if (selector->tests[t].kind == TEST_TYPE)
                survey->is_selected[tag_named(selector->tests[t].name)] = true;
        }
        survey->interactive |= selector->conditional;
        survey->rigid |= reaches_scaffolding(cascade->selectors.items[i]);
    }
}

static bool has_conditional_keyframes(const Cascade *cascade)
{
    for (size_t i = 0; i < cascade->sheets.count; i++) {
        const StyleElement *style = &cascade->sheets.items[i];
        if (holds_keyframes_under_condition(style->sheet.rules,
                                            node_get_named(style->element, "media")))
            return true;
    }
    return false;
}

static bool may_play_unseen(Survey *survey, const Declaration *declaration, Applies applies)
{
    const char *name = declaration->name, *value = declaration->value;
    if (*name == '-')
        return name[1] != '-' && strstr(name, "-animation");
    if (!is_one_of(name, "animation animation-name") || equal(value, "none"))
        return false;
    return survey->keyframes_vary || survey->has_prefixed_keyframes || applies != APPLIES_ALWAYS ||
           strpbrk(value, "\"'") || strstr(value, "var(") || strstr(value, "inherit") ||
           (equal(name, "animation") && !animation_shorthand_is_clear(&survey->pool, value));
}

static void note_declarations(Survey *survey, const Node *element)
{
    for (DeclarationCursor cursor = cascade_walk(&survey->timeline.cascade, element);
         cascade_next(&cursor);) {
        survey->opaque |= equal(cursor.declaration->name, "all");
        survey->interactive |= equal(cursor.declaration->name, "cursor");
        facts_of(survey, element)->restless |=
            may_play_unseen(survey, cursor.declaration, cursor.applies);
    }
}

static bool has_box_effects(const Survey *survey, const Node *element)
{
    static const Attr effects[] = {ATTR_CLIP_PATH, ATTR_MASK, ATTR_FILTER, ATTR_TRANSFORM_BOX};
    for (size_t i = 0; i < COUNT_OF(effects); i++) {
        if (!is_absent(survey, element, effects[i]))
            return true;
    }
    return false;
}

static void note_element(Survey *survey, const Node *element)
{
    Facts *facts = facts_of(survey, element);
    find_scripts(survey, element);
    for (size_t i = 0; i < element->attribute_count; i++)
        note_value(survey, element->attributes[i].attr, element->attributes[i].value);
    note_declarations(survey, element);
    if (inline_style(survey, element))
        note_rule(survey, &(Rule){.declarations = *inline_style(survey, element)}, nullptr);
    facts->frozen |= element->tag == TAG_FOREIGN || element->tag == TAG_FOREIGN_OBJECT ||
                     node_role(element) == ROLE_DESCRIPTION;
    facts->elsewhere |= timeline_drivers(&survey->timeline, element)->is_used;
    survey->interactive |= element->tag == TAG_A && !facts->frozen;
    survey->rigid |= element->tag != TAG_FOREIGN && strchr(element->text, ':');
    if (node_role(element) == ROLE_ANIMATION)
        note_animation(survey, timeline_animation(&survey->timeline, element));
    if (!element->first)
        return;
    const Facts inherited = {
        .frozen = facts->frozen,
        .elsewhere = facts->elsewhere || node_role(element) == ROLE_RESOURCE,
        .boxed = facts->boxed || facts->elsewhere || has_box_effects(survey, element),
    };
    for (const Node *child = element->first; child; child = child->next)
        *facts_of(survey, child) = inherited;
}

static bool serves_more_than_drawing(const Survey *survey, const Node *element)
{
    if (node_role(element) == ROLE_ANIMATION)
        return node_href(element) || facts_of(survey, element)->frozen;
    for (size_t i = 0; i < element->attribute_count; i++) {
        if (starts_with(element->attributes[i].name, "aria-") ||
            is_one_of(element->attributes[i].name, "role tabindex"))
            return true;
    }
    return facts_of(survey, element)->frozen || element->tag == TAG_STYLE ||
           element->tag == TAG_A ||
           (element->tag == TAG_OTHER && !starts_with(element->text, "fe"));
}

static void note_needs(Survey *survey, const Node *element)
{
    const char *id = node_get(element, ATTR_ID);
    const IdUse *use = id ? table_get(&survey->ids, id, strlen(id)) : nullptr;
    Facts *facts = facts_of(survey, element);
    facts->referenced = id && (use || survey->ids_pinned);
    /* Which of two equal ids counts depends on their order. */
    survey->rigid |= use && timeline_find(&survey->timeline, id) != element;
    if (facts->referenced || serves_more_than_drawing(survey, element)) {
        for (const Node *node = element; node && !facts_of(survey, node)->needed;
             node = node->parent)
            facts_of(survey, node)->needed = true;
    }
}

void survey_make(Arena *arena, Document *document, double tolerance, Survey *survey)
{
    *survey = (Survey){document, .pool = {.arena = arena}, .ids = {.arena = arena},
                       .tolerance = tolerance};
    timeline_build(arena, document, &survey->timeline);
    survey->facts = ARENA_NEW(arena, Facts, document->node_count);
    note_css(survey);
    survey->keyframes_vary = has_conditional_keyframes(&survey->timeline.cascade);

    const Node *root = document->root;
    for (const Node *node = root; node; node = node_following(node, root)) {
        if (node_is_element(node))
            note_element(survey, node);
    }
    survey->opaque |= survey->scripted;
    /* The page around a fragment may name or style any part of it. */
    survey->ids_pinned = survey->opaque || document->fragment;
    references_count(survey);
    survey->rigid |= survey->ids_pinned;
    for (const Node *node = root; node; node = node_following(node, root)) {
        if (node_is_element(node))
            note_needs(survey, node);
    }
    zoom_survey(survey);
}

static void visit_below(Survey *survey, Node *element, void (*visit)(Survey *, Node *),
                        Arena *lasting)
{
    if (!node_is_element(element) || facts_of(survey, element)->frozen)
        return;
    for (Node *child = element->first, *next; child; child = next) {
        next = child->next;
        visit_below(survey, child, visit, lasting);
    }
    visit(survey, element);
    if (element->index % VISITS_PER_POOL == 0) {
        arena_destroy(survey->pool.arena);
        survey->pool = (Pool){.arena = arena_create(lasting)};
    }
}

void survey_each(Survey *survey, void (*visit)(Survey *survey, Node *element))
{
    const Pool lasting = survey->pool;
    survey->pool = (Pool){.arena = arena_create(lasting.arena)};
    visit_below(survey, survey->document->root, visit, lasting.arena);
    arena_destroy(survey->pool.arena);
    survey->pool = lasting;
}
