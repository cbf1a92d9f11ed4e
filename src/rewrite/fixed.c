/* The survey's questions about one property of one element. */
#include "rewrite/survey.h"

/* A shorthand such as `font` or `marker` sets the properties whose names start with it. */
static bool sets(const Declaration *declaration, Attr attr)
{
    if (declaration->attr == attr)
        return true;
    const char *name = attr_info[attr].name;
    if (*declaration->name == '-')
        return starts_with(declaration->name, "-webkit-") && strstr(declaration->name, name);
    return *name == *declaration->name && starts_with(name, declaration->name) &&
           is_one_of(declaration->name, "font marker");
}

static bool is_in_keyframes(const Survey *survey, const Node *element, Attr attr)
{
    for (const Playback *playback = timeline_drivers(&survey->timeline, element)->playbacks;
         playback; playback = playback->next) {
        if (playback->keyframes->sets[attr])
            return true;
    }
    return facts_of(survey, element)->restless;
}

bool is_styled(const Survey *survey, const Node *element, Attr attr)
{
    if (attr_info[attr].scope == SCOPE_PLAIN)
        return false;
    for (DeclarationCursor cursor = cascade_walk(&survey->timeline.cascade, element);
         cascade_next(&cursor);) {
        if (sets(cursor.declaration, attr))
            return true;
    }
    return is_in_keyframes(survey, element, attr);
}

size_t animation_count(const Survey *survey, const Node *element, Attr attr)
{
    size_t count = 0;
    for (const Animation *animation = timeline_drivers(&survey->timeline, element)->animations;
         animation; animation = animation->next)
        count += animation->attr == attr;
    return count;
}

bool is_plain(const Survey *survey, const Node *element, Attr attr)
{
    return !animation_count(survey, element, attr) && !is_styled(survey, element, attr);
}

bool is_absent(const Survey *survey, const Node *element, Attr attr)
{
    return !node_get(element, attr) && is_plain(survey, element, attr);
}

const char *fixed_default(const Survey *survey, const Node *element, Attr attr)
{
    if (attr_info[attr].scope != SCOPE_INHERITED)
        return attr_info[attr].initial;
    if (timeline_drivers(&survey->timeline, element)->is_used || element->tag == TAG_SYMBOL)
        return survey->is_set[attr] || survey->document->fragment ? nullptr
                                                                  : attr_info[attr].initial;
    if (node_is_element(element->parent))
        return fixed_value(survey, element->parent, attr);
    return survey->document->fragment ? nullptr : attr_info[attr].initial;
}

const char *fixed_value(const Survey *survey, const Node *element, Attr attr)
{
    if (survey->opaque || animation_count(survey, element, attr) ||
        is_in_keyframes(survey, element, attr))
        return nullptr;
    const Declaration *winner = nullptr;
    for (DeclarationCursor cursor = cascade_walk(&survey->timeline.cascade, element);
         cascade_next(&cursor);) {
        if (!sets(cursor.declaration, attr))
            continue;
        if (cursor.applies != APPLIES_ALWAYS || cursor.declaration->attr != attr)
            return nullptr;
        if (!winner || cursor.declaration->important >= winner->important)
            winner = cursor.declaration;
    }
    const char *value = winner ? winner->value : node_get(element, attr);
    if (!value)
        return fixed_default(survey, element, attr);
    return strstr(value, "var(") || is_one_of(value, "inherit initial unset revert") ? nullptr
                                                                                     : value;
}

bool has_plain_placement(const Survey *survey, const Node *element)
{
    for (DeclarationCursor cursor = cascade_walk(&survey->timeline.cascade, element);
         cascade_next(&cursor);) {
        const char *name = cursor.declaration->name;
        if (strstr(name, "transform") || starts_with(name, "offset") ||
            is_one_of(name, "translate rotate scale zoom"))
            return false;
    }
    return !timeline_drivers(&survey->timeline, element)->playbacks &&
           !facts_of(survey, element)->restless && !node_get(element, ATTR_TRANSFORM_ORIGIN) &&
           !node_get(element, ATTR_TRANSFORM_BOX) && element->tag != TAG_SVG;
}

bool is_built_upon(const Survey *survey, const Node *element, Attr attr)
{
    for (const Animation *animation = timeline_drivers(&survey->timeline, element)->animations;
         animation; animation = animation->next) {
        if (animation->attr == attr &&
            (animation->style || (animation->additive && !animation->type)))
            return true;
    }
    return false;
}

bool has_markers(const Survey *survey)
{
    return survey->is_set[ATTR_MARKER_START] || survey->is_set[ATTR_MARKER_MID] ||
           survey->is_set[ATTR_MARKER_END];
}

bool accepts_groups(const Node *element)
{
    const Tag tag = element->tag;
    return tag == TAG_G || tag == TAG_SVG || tag == TAG_SYMBOL || tag == TAG_PATTERN ||
           tag == TAG_MASK || tag == TAG_MARKER;
}

bool draws_anything(const Document *document)
{
    for (const Node *child = document->root->first; child; child = child->next) {
        if (node_is_drawn(child))
            return true;
    }
    return false;
}
