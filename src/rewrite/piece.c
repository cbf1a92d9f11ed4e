#include "rewrite/piece.h"

#include <math.h>

constexpr double MILLION = 1e6;
constexpr double FARTHEST = 1e6;
/* Firefox rounds the x and y of a <use> to so many parts of a unit. */
constexpr int OFFSET_STEPS = 60;

static Attr place_attr(const Node *element, int axis)
{
    if (element->tag == TAG_CIRCLE || element->tag == TAG_ELLIPSE)
        return axis ? ATTR_CY : ATTR_CX;
    return axis ? ATTR_Y : ATTR_X;
}

/* Browsers differ on when the copy of an animation starts, unless it is at a fixed time. */
static bool plays_in_a_copy(const Survey *survey, const Node *node)
{
    const Timing *timing = &timeline_animation(&survey->timeline, node)->timing;
    return node->tag != TAG_ANIMATE_MOTION && timing->valid && timing->begins.count == 1 &&
           timing->begins.items->kind == CUE_OFFSET && !timing->ends.count;
}

static bool is_self_contained(const Survey *survey, const Node *node)
{
    for (size_t i = 0; i < node->attribute_count; i++) {
        if (node->attributes[i].attr == ATTR_ID ||
            (strchr(node->attributes[i].name, ':') && node->attributes[i].attr != ATTR_XML_SPACE))
            return false;
    }
    return !timeline_drivers(&survey->timeline, node)->playbacks &&
           !facts_of(survey, node)->restless &&
           (node_role(node) != ROLE_ANIMATION || plays_in_a_copy(survey, node));
}

bool piece_is_shareable(const Survey *survey, const Node *node)
{
    /* The words of a still picture should stay where they can be selected. */
    const bool is_film =
        survey->timeline.animation_count || survey->timeline.cascade.keyframes.count;
    if (!(node_role(node) == ROLE_SHAPE || node->tag == TAG_USE || node->tag == TAG_IMAGE ||
          (node->tag == TAG_TEXT && is_film)) ||
        facts_of(survey, node)->needed)
        return false;
    for (const Node *part = node; part; part = node_following(part, node)) {
        if (node_is_element(part) && !is_self_contained(survey, part))
            return false;
    }
    return true;
}

static bool has_flat_paint(const Survey *survey, const Node *element, Attr attr)
{
    const char *paint = survey->has_paint_servers ? fixed_value(survey, element, attr) : "";
    return paint && !mentions_any(paint, "url( context");
}

static bool looks_the_same_anywhere(const Survey *survey, const Node *element)
{
    static const Attr tied[] = {ATTR_TRANSFORM, ATTR_CLIP_PATH, ATTR_MASK, ATTR_FILTER};
    for (size_t i = 0; i < COUNT_OF(tied); i++) {
        if (!is_absent(survey, element, tied[i]))
            return false;
    }

    return has_plain_placement(survey, element) &&
           (element->tag == TAG_USE || (has_flat_paint(survey, element, ATTR_FILL) &&
                                        has_flat_paint(survey, element, ATTR_STROKE)));
}

bool piece_suits_use(const Survey *survey, const Node *element, double place)
{
    const Facts *facts = facts_of(survey, element);
    const bool exact = fabs(remainder(place * OFFSET_STEPS, 1)) < 1e-6;
    return exact || (!facts->snaps && facts->zoom / OFFSET_STEPS <= survey->tolerance);
}

bool piece_locate(const Survey *survey, const Node *element, int64_t at[2])
{
    /* Not text: browsers round its x and y, but not those of a <use>. */
    const Tag tag = element->tag;
    if (!(tag == TAG_RECT || tag == TAG_USE || tag == TAG_CIRCLE || tag == TAG_ELLIPSE) ||
        !looks_the_same_anywhere(survey, element))
        return false;
    for (int axis = 0; axis < 2; axis++) {
        const char *text = node_get(element, place_attr(element, axis));
        double place;
        if (!is_plain(survey, element, place_attr(element, axis)) ||
            !parse_pixels(text ? text : "0", &place) || fabs(place) > FARTHEST ||
            round_to(place, PIECE_PLACES) != place || !piece_suits_use(survey, element, place))
            return false;
        at[axis] = llround(place * MILLION);
    }
    return true;
}

void piece_move(Document *document, Node *element, const int64_t at[2])
{
    for (int axis = 0; axis < 2; axis++) {
        if (at[axis])
            node_set_number(document, element, place_attr(element, axis),
                            (double)at[axis] / MILLION, PIECE_PLACES);
        else
            node_set(document, element, place_attr(element, axis), nullptr);
    }
}

void piece_describe(Text *out, const Node *element, bool movable)
{
    text_add(out, movable ? "<" : "!");
    text_add(out, element->text);
    for (const Attribute *at = element->attributes;
         at < element->attributes + element->attribute_count; at++) {
        if (!movable || (at->attr != place_attr(element, 0) && at->attr != place_attr(element, 1)))
            attribute_write(out, at->name, at->value);
    }
    text_add(out, "/>");
    for (const Node *child = element->first; child; child = child->next)
        node_write(out, child);
}
