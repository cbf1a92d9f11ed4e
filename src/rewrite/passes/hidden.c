/* Removes the elements that never show: hidden, empty, far off screen or never referred to. */
#include "rewrite/passes.h"
#include "rewrite/sweep.h"

#include <math.h>

static bool is_fixed_at_zero(const Survey *survey, const Node *element, Attr attr)
{
    double number;
    return parse_pixels(fixed_value(survey, element, attr), &number) && number == 0;
}

static bool paints_nothing(const Survey *survey, const Node *shape)
{
    if (has_markers(survey))
        return false;
    if (shape->tag == TAG_CIRCLE && is_fixed_at_zero(survey, shape, ATTR_R))
        return true;
    if (shape->tag == TAG_RECT && (is_fixed_at_zero(survey, shape, ATTR_WIDTH) ||
                                   is_fixed_at_zero(survey, shape, ATTR_HEIGHT)))
        return true;
    return is_one_of(fixed_value(survey, shape, ATTR_FILL), "none transparent #0000") &&
           is_one_of(fixed_value(survey, shape, ATTR_STROKE), "none transparent #0000");
}

/* A page that gives the picture another shape shows what is just outside its viewBox, so only
 * what is well clear of it counts. */
static bool is_out_of_sight(Survey *survey, const Node *shape)
{
    const Node *root = survey->document->root;
    double view[4];
    Box box;
    if (!is_absent(survey, root, ATTR_OVERFLOW) || !is_plain(survey, root, ATTR_VIEW_BOX) ||
        !parse_view_box(&survey->pool, root, view) || !sweep_shape(survey, shape, &box))
        return false;
    const double reach = fmax(view[2], view[3]);
    for (int axis = 0; axis < 2; axis++) {
        const double centre = view[axis] + view[2 + axis] / 2;
        if (box.high[axis] < centre - reach || box.low[axis] > centre + reach)
            return true;
    }
    return false;
}

static bool never_shows(Survey *survey, const Node *element)
{
    const Facts *facts = facts_of(survey, element);
    if (node_role(element) == ROLE_RESOURCE || element->parent->tag == TAG_DEFS)
        return node_role(element) != ROLE_ANIMATION;
    if (!node_is_drawn(element) || node_role(element->parent) != ROLE_CONTAINER ||
        element->parent->tag == TAG_SWITCH)
        return false;
    const bool empty =
        element->tag == TAG_G && !element->first && is_absent(survey, element, ATTR_FILTER);
    if (empty || equal(fixed_value(survey, element, ATTR_DISPLAY), "none"))
        return true;
    /* Invisible text can still be read aloud, searched and copied. */
    if (survey->interactive || facts->boxed || facts->elsewhere ||
        (facts->snaps && node_role(element) != ROLE_SHAPE) ||
        !equal(fixed_value(survey, element, ATTR_FILTER), "none"))
        return false;
    return is_fixed_at_zero(survey, element, ATTR_OPACITY) ||
           (node_role(element) == ROLE_SHAPE &&
            (paints_nothing(survey, element) || is_out_of_sight(survey, element)));
}

static void drop(Survey *survey, Node *element)
{
    const bool empty_sheet =
        element->tag == TAG_STYLE && !element->first && !facts_of(survey, element)->referenced;
    if (empty_sheet || (!facts_of(survey, element)->needed && element != survey->document->root &&
                        never_shows(survey, element)))
        node_detach(element);
}

void drop_hidden(Survey *survey)
{
    if (draws_anything(survey->document))
        survey_each(survey, drop);
}
