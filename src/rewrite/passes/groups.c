/* Removes groups that do nothing, and merges a group with its only child. */
#include "rewrite/passes.h"
#include "svg/transform.h"

enum {
    MANY_CHILDREN = 8,
};

/* A title or an animation belongs to its parent. */
static bool holds_only_drawings(const Node *group)
{
    for (const Node *child = group->first; child; child = child->next) {
        if (!node_is_drawn(child) && node_role(child) != ROLE_RESOURCE && child->tag != TAG_COMMENT)
            return false;
    }
    return true;
}

/* A browser skips a whole group that is out of view, so one among others earns its bytes. */
static bool speeds_drawing(const Node *group)
{
    size_t count = 0;
    for (const Node *child = group->first; child && count < MANY_CHILDREN; child = child->next)
        count += child->tag == TAG_USE ? MANY_CHILDREN / 2 : 1;
    return count >= MANY_CHILDREN && (group->previous || group->next);
}

static void unwrap(Node *group)
{
    while (group->first)
        node_insert(group->parent, group->first, group);
    node_detach(group);
}

static bool is_valid_transform(Survey *survey, const char *text)
{
    Value list;
    return !text || transform_parse(&survey->pool, text, SYNTAX_ATTRIBUTE, &list);
}

static bool can_pass_down(Survey *survey, const Attribute *attribute, const Node *child)
{
    const Attr attr = attribute->attr;
    if (!is_plain(survey, child, attr))
        return false;
    if (attr != ATTR_TRANSFORM)
        return attr_info[attr].scope == SCOPE_INHERITED && attr_info[attr].initial &&
               !node_get(child, attr) && !strstr(attribute->value, "em");
    for (const Animation *animation = timeline_drivers(&survey->timeline, child)->animations;
         animation; animation = animation->next) {
        if (animation->element->tag == TAG_ANIMATE_MOTION)
            return false;
    }
    return has_plain_placement(survey, child) && is_valid_transform(survey, attribute->value) &&
           is_valid_transform(survey, node_get(child, attr));
}

static bool pass_down(Survey *survey, const Node *group, Node *child)
{
    if (!node_is_drawn(child) || facts_of(survey, child)->referenced)
        return false;
    for (size_t i = 0; i < group->attribute_count; i++) {
        if (!can_pass_down(survey, &group->attributes[i], child))
            return false;
    }
    for (const Attribute *at = group->attributes; at < group->attributes + group->attribute_count;
         at++) {
        const char *own = node_get(child, at->attr);
        node_set(survey->document, child, at->attr,
                 own ? pool_printf(&survey->pool, "%s%s", at->value, own) : at->value);
    }
    return true;
}

/* Definitions beside each other inherit the same, so one <defs> can hold them. */
static void join_definitions(Node *parent)
{
    Node *first = nullptr;
    for (Node *child = parent->first, *next; child; child = next) {
        next = child->next;
        if (child->tag != TAG_DEFS || child->attribute_count || !holds_only_drawings(child))
            continue;
        if (!first) {
            first = child;
            continue;
        }
        while (child->first)
            node_insert(first, child->first, nullptr);
        node_detach(child);
    }
}

static void collapse(Survey *survey, Node *element)
{
    if (element->tag == TAG_G || element->tag == TAG_SVG)
        join_definitions(element);
    if (element->tag != TAG_G || !accepts_groups(element->parent) ||
        timeline_drivers(&survey->timeline, element)->animations || !holds_only_drawings(element))
        return;
    if (element->attribute_count ? element->first && element->first == element->last &&
                                       pass_down(survey, element, element->first)
                                 : !speeds_drawing(element))
        unwrap(element);
}

void collapse_groups(Survey *survey)
{
    survey_each(survey, collapse);
}
