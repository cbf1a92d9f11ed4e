#include "svg/bounds.h"

#include "svg/path.h"

#include <math.h>

Box box_union(Box a, Box b)
{
    return (Box){{fmin(a.low[0], b.low[0]), fmin(a.low[1], b.low[1])},
                 {fmax(a.high[0], b.high[0]), fmax(a.high[1], b.high[1])}};
}

static void add_point(Box *box, double x, double y)
{
    *box = box_union(*box, (Box){{x, y}, {x, y}});
}

void box_add_points(Box *box, const Value *points)
{
    for (size_t i = 0; i + 1 < points->count; i += 2)
        add_point(box, points->numbers[i], points->numbers[i + 1]);
}

Box box_transform(Box box, Matrix matrix)
{
    Box moved = BOX_EMPTY;
    for (int corner = 0; corner < 4 && box.low[0] <= box.high[0]; corner++) {
        const double x = corner & 1 ? box.high[0] : box.low[0],
                     y = corner & 2 ? box.high[1] : box.low[1];
        add_point(&moved, matrix.a * x + matrix.c * y + matrix.e,
                  matrix.b * x + matrix.d * y + matrix.f);
    }
    return moved;
}

static bool read_lengths(Moment *moment, const Node *element, const Attr attrs[4], double n[4])
{
    for (int i = 0; i < 4; i++) {
        const char *text = moment_value(moment, element, attrs[i]);
        if (!parse_pixels(text ? text : "0", &n[i]))
            return false;
    }
    return true;
}

static bool add_outline(Moment *moment, const Node *element, Attr attr, Box *box)
{
    const char *text = moment_value(moment, element, attr);
    Value value;
    if (!value_parse(&moment->pool, attr_info[attr].kind, text ? text : "", &value))
        return false;
    if (attr == ATTR_D)
        value = path_flatten(&moment->pool, &value);
    box_add_points(box, &value);
    return true;
}

static bool add_children(Moment *moment, const Node *element, Box *box)
{
    for (const Node *child = element->first; child; child = child->next) {
        Box inner;
        if (!node_is_drawn(child))
            continue;
        if (!moment_bounds(moment, child, &inner))
            return false;
        *box = box_union(*box, box_transform(inner, moment_transform(moment, child)));
    }
    return true;
}

bool moment_bounds(Moment *moment, const Node *element, Box *box)
{
    const bool circle = element->tag == TAG_CIRCLE;
    double n[4];
    *box = BOX_EMPTY;
    switch (element->tag) {
    case TAG_RECT:
    case TAG_IMAGE:
        if (!read_lengths(moment, element, (Attr[]){ATTR_X, ATTR_Y, ATTR_WIDTH, ATTR_HEIGHT}, n))
            return false;
        *box = (Box){{n[0], n[1]}, {n[0] + n[2], n[1] + n[3]}};
        return true;
    case TAG_CIRCLE:
    case TAG_ELLIPSE:
        if (!read_lengths(
                moment, element,
                (Attr[]){ATTR_CX, ATTR_CY, circle ? ATTR_R : ATTR_RX, circle ? ATTR_R : ATTR_RY},
                n))
            return false;
        *box = (Box){{n[0] - n[2], n[1] - n[3]}, {n[0] + n[2], n[1] + n[3]}};
        return true;
    case TAG_LINE:
        if (!read_lengths(moment, element, (Attr[]){ATTR_X1, ATTR_Y1, ATTR_X2, ATTR_Y2}, n))
            return false;
        box_add_points(box, &(Value){"", n, 4});
        return true;
    case TAG_PATH:
        return add_outline(moment, element, ATTR_D, box);
    case TAG_POLYGON:
    case TAG_POLYLINE:
        return add_outline(moment, element, ATTR_POINTS, box);
    default:
        return (element->tag == TAG_G || element->tag == TAG_A) &&
               add_children(moment, element, box);
    }
}

void moment_viewport(Moment *moment, const Node *element, double size[2])
{
    size[0] = moment->timeline->width;
    size[1] = moment->timeline->height;
    for (const Node *node = element->parent; node; node = node->parent) {
        double box[4];
        if (parse_view_box(&moment->pool, node, box)) {
            memcpy(size, box + 2, 2 * sizeof *size);
            return;
        }
    }
}
