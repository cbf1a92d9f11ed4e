/* Drops the attributes that say what would hold anyway, or that style a paint that is not there. */
#include "rewrite/passes.h"

static bool is_zero(const char *text)
{
    double number;
    return parse_pixels(text, &number) && number == 0;
}

static bool is_zero_by_default(const Survey *survey, const Node *element, Attr attr)
{
    const Tag tag = element->tag;
    switch (attr) {
    case ATTR_X:
    case ATTR_Y:
        return tag == TAG_RECT || tag == TAG_USE || tag == TAG_IMAGE || tag == TAG_SVG ||
               (tag == TAG_PATTERN && !node_href(element)) ||
               (tag == TAG_TEXT && element->first == element->last && element->first &&
                element->first->tag == TAG_CHARACTERS);
    case ATTR_CX:
    case ATTR_CY:
        return tag == TAG_CIRCLE || tag == TAG_ELLIPSE;
    case ATTR_X1:
    case ATTR_Y1:
    case ATTR_X2:
    case ATTR_Y2:
        return tag == TAG_LINE;
    case ATTR_RX:
    case ATTR_RY: {
        const Attr other = attr == ATTR_RX ? ATTR_RY : ATTR_RX;
        return tag == TAG_RECT && is_plain(survey, element, other) &&
               (!node_get(element, other) || is_zero(node_get(element, other)));
    }
    default:
        return false;
    }
}

static bool styles_nothing(const Survey *survey, const Node *element, const Attribute *attribute)
{
    if (node_role(element) != ROLE_SHAPE || has_markers(survey) || survey->interactive ||
        survey->document->fragment)
        return false;
    if (starts_with(attribute->name, "stroke-"))
        return equal(fixed_value(survey, element, ATTR_STROKE), "none");
    if (attribute->attr == ATTR_STROKE && is_one_of(attribute->value, "transparent #0000"))
        return equal(fixed_default(survey, element, ATTR_STROKE), "none");
    return attribute->attr == ATTR_FILL_OPACITY &&
           equal(fixed_value(survey, element, ATTR_FILL), "none");
}

static bool is_needless(const Survey *survey, const Node *element, const Attribute *attribute)
{
    const Attr attr = attribute->attr;
    if (attr == ATTR_TYPE)
        return element->tag == TAG_STYLE;
    if (attr_info[attr].scope < SCOPE_LOCAL)
        return is_zero_by_default(survey, element, attr) && is_zero(attribute->value) &&
               !is_built_upon(survey, element, attr);
    if (is_built_upon(survey, element, attr))
        return false;
    /* Such values are relative, so equal texts need not be equal values. */
    const bool relative = attr_info[attr].kind != KIND_COLOUR &&
                          (attr == ATTR_FONT_WEIGHT || (attr_info[attr].kind != KIND_WORD &&
                                                        strpbrk(attribute->value, "%elh")));
    const bool initial = equal(attribute->value, attr_info[attr].initial);
    return ((initial || !relative) &&
            equal(attribute->value, fixed_default(survey, element, attr))) ||
           styles_nothing(survey, element, attribute);
}

static void drop(Survey *survey, Node *element)
{
    if (node_role(element) == ROLE_ANIMATION || element->tag == TAG_OTHER)
        return;
    for (size_t i = element->attribute_count; i--;) {
        if (is_needless(survey, element, &element->attributes[i]))
            node_remove_attribute(element, i);
    }
}

void drop_defaults(Survey *survey)
{
    survey_each(survey, drop);
}
