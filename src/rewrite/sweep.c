#include "rewrite/sweep.h"

#include "rewrite/track.h"
#include "svg/path.h"

#include <math.h>

static bool add_value(Pool *pool, ValueKind kind, const char *text, Box *box)
{
    Value value;
    if (!value_parse(pool, kind, text, &value) || !value_is_unitless(kind, &value) ||
        (kind == KIND_LENGTH && value.count != 1))
        return false;
    if (kind == KIND_PATH)
        value = path_flatten(pool, &value);
    if (kind == KIND_LENGTH)
        box_add_points(box, &(Value){"", (double[]){value.numbers[0], value.numbers[0]}, 2});
    else
        box_add_points(box, &value);
    return true;
}

/* The range of an outline; of a length, the same range on both axes. */
static bool sweep_attribute(Survey *survey, const Node *shape, Attr attr, Box *box)
{
    const ValueKind kind = attr_info[attr].kind;
    const char *base = node_get(shape, attr);
    *box = BOX_EMPTY;
    if (is_styled(survey, shape, attr) || !add_value(&survey->pool, kind,
                                                     base                  ? base
                                                     : kind == KIND_LENGTH ? "0"
                                                                           : "",
                                                     box))
        return false;
    for (const Animation *animation = timeline_drivers(&survey->timeline, shape)->animations;
         animation; animation = animation->next) {
        if (animation->attr != attr)
            continue;
        if (animation->additive || animation->accumulates || animation->style)
            return false;
        for (size_t i = 0; i < animation->keys.count; i++) {
            if (!add_value(&survey->pool, kind, animation->keys.items[i], box))
                return false;
        }
    }
    return true;
}

static Box grown(Box box, double margin)
{
    return (Box){{box.low[0] - margin, box.low[1] - margin},
                 {box.high[0] + margin, box.high[1] + margin}};
}

/* A point, and up to two sizes that reach from it in any direction. */
static bool sweep_around(Survey *survey, const Node *shape, const Attr attrs[4], Box *box)
{
    Box ranges[4];
    for (int i = 0; i < 4; i++) {
        if (!sweep_attribute(survey, shape, attrs[i], &ranges[i]))
            return false;
    }
    *box =
        grown((Box){{ranges[0].low[0], ranges[1].low[1]}, {ranges[0].high[0], ranges[1].high[1]}},
              fmax(fmax(ranges[2].high[0], ranges[3].high[0]), 0));
    return true;
}

static bool sweep_geometry(Survey *survey, const Node *shape, Box *box)
{
    switch (shape->tag) {
    case TAG_RECT:
        return sweep_around(survey, shape, (Attr[]){ATTR_X, ATTR_Y, ATTR_WIDTH, ATTR_HEIGHT}, box);
    case TAG_CIRCLE:
        return sweep_around(survey, shape, (Attr[]){ATTR_CX, ATTR_CY, ATTR_R, ATTR_R}, box);
    case TAG_ELLIPSE:
        return sweep_around(survey, shape, (Attr[]){ATTR_CX, ATTR_CY, ATTR_RX, ATTR_RY}, box);
    default:
        return shape->tag != TAG_LINE &&
               sweep_attribute(survey, shape, shape->tag == TAG_PATH ? ATTR_D : ATTR_POINTS, box) &&
               box->low[0] <= box->high[0];
    }
}

/* From the element's space to its parent's. It may have one animation, a translation. */
static bool sweep_placement(Survey *survey, const Node *element, Box *box)
{
    const char *text = node_get(element, ATTR_TRANSFORM);
    Value base;
    if (!has_plain_placement(survey, element) ||
        !transform_parse(&survey->pool, text ? text : "", SYNTAX_ATTRIBUTE, &base))
        return false;
    const Matrix matrix = transform_matrix(&base);
    Box all = box_transform(*box, matrix);
    for (const Animation *animation = timeline_drivers(&survey->timeline, element)->animations;
         animation; animation = animation->next) {
        Track track;
        if (animation->attr != ATTR_TRANSFORM && animation->element->tag != TAG_ANIMATE_MOTION)
            continue;
        if (!equal(animation->type, "translate") || animation->accumulates ||
            animation_count(survey, element, ATTR_TRANSFORM) > 1 ||
            !track_read(survey, animation, &track))
            return false;
        for (size_t i = 0; i < track.count; i++) {
            const Matrix step = transform_matrix(&track.keys[i].value);
            all = box_union(
                all,
                box_transform(*box, animation->additive ? matrix_multiply(matrix, step) : step));
        }
    }
    *box = all;
    return true;
}

bool sweep_shape(Survey *survey, const Node *shape, Box *box)
{
    double width, miter;
    if (!parse_pixels(fixed_value(survey, shape, ATTR_STROKE_WIDTH), &width) ||
        !parse_number(fixed_value(survey, shape, ATTR_STROKE_MITERLIMIT), &miter) ||
        survey->is_set[ATTR_VECTOR_EFFECT] || has_markers(survey) ||
        !sweep_geometry(survey, shape, box))
        return false;
    *box = grown(*box, fabs(width) * fmax(miter, 4));
    const Node *root = survey->document->root;
    for (const Node *node = shape; node != root; node = node->parent) {
        if (!sweep_placement(survey, node, box))
            return false;
    }
    return is_absent(survey, root, ATTR_TRANSFORM);
}
