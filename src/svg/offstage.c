#include "svg/offstage.h"

#include "svg/bounds.h"

#include <math.h>

enum {
    MAX_ESTIMATE_DEPTH = 16,
};

constexpr double MARGIN = .25; /* of the picture's size */

Stage stage_of_picture(const Timeline *timeline)
{
    return (Stage){true, MATRIX_IDENTITY, {timeline->width, timeline->height}};
}

static bool read_length(Moment *moment, const Node *element, Attr attr, double whole,
                        const char *absent, double *length)
{
    const char *text = moment_value(moment, element, attr);
    return parse_length(text ? text : absent, whole, length);
}

static bool enter_viewport(Moment *moment, const Node *svg, Stage *stage)
{
    double x = 0, y = 0, box[4], *size = stage->viewport;
    if (svg->parent->tag != TAG_DOCUMENT &&
        !(read_length(moment, svg, ATTR_X, size[0], "0", &x) &&
          read_length(moment, svg, ATTR_Y, size[1], "0", &y) &&
          read_length(moment, svg, ATTR_WIDTH, size[0], "100%", &size[0]) &&
          read_length(moment, svg, ATTR_HEIGHT, size[1], "100%", &size[1])))
        return false;
    stage->to_picture = matrix_multiply(stage->to_picture, matrix_translation(x, y));
    if (!parse_view_box(&moment->pool, svg, box))
        return true;
    const double scale = size[0] / box[2], mismatch = size[1] / box[3] / scale;
    stage->to_picture = matrix_multiply(
        stage->to_picture, (Matrix){scale, 0, 0, scale, -box[0] * scale, -box[1] * scale});
    memcpy(size, box + 2, 2 * sizeof *size);
    return fabs(mismatch - 1) < MARGIN / 4 &&
           equal(moment_value(moment, svg, ATTR_VIEW_BOX), node_get(svg, ATTR_VIEW_BOX));
}

/* These may depend on all of the content, or bring it back into view. */
static bool has_effects(Moment *moment, const Node *element)
{
    return moment_value(moment, element, ATTR_FILTER) || moment_value(moment, element, ATTR_MASK) ||
           moment_value(moment, element, ATTR_CLIP_PATH);
}

Stage stage_enter(Moment *moment, const Stage *outer, const Node *element)
{
    Stage stage = *outer;
    stage.known &= node_role(element) == ROLE_CONTAINER &&
                   !timeline_drivers(moment->timeline, element)->is_used &&
                   !has_effects(moment, element);
    if (!stage.known)
        return stage;
    stage.to_picture = matrix_multiply(stage.to_picture, moment_transform(moment, element));
    stage.known = element->tag != TAG_SVG || enter_viewport(moment, element, &stage);
    return stage;
}

/* No glyph is wider than the font's size. */
static bool estimate_text(Moment *moment, const Node *text, double x, double y, Box *box)
{
    const char *font_size = moment_computed(moment, text, ATTR_FONT_SIZE);
    double size;
    if (!text->first || text->first != text->last || text->first->tag != TAG_CHARACTERS ||
        !parse_length(font_size ? font_size : "16", NAN, &size) || node_get(text, ATTR_DX) ||
        node_get(text, ATTR_DY))
        return false;
    const double width = size * (double)strlen(text->first->text);
    *box = (Box){{x - width, y - size}, {x + width, y + size}};
    return true;
}

/* In the space of the element's parent. */
static bool estimate(Moment *moment, const Node *element, int depth, Box *box)
{
    double x = 0, y = 0;
    const bool placed = element->tag == TAG_USE || element->tag == TAG_TEXT;
    if (depth > MAX_ESTIMATE_DEPTH || node_get(element, ATTR_VIEW_BOX) ||
        moment_value(moment, element, ATTR_FILTER) ||
        (placed && !(read_length(moment, element, ATTR_X, NAN, "0", &x) &&
                     read_length(moment, element, ATTR_Y, NAN, "0", &y))))
        return false;
    *box = BOX_EMPTY;
    if (element->tag == TAG_USE) {
        const Node *used = timeline_follow_href(moment->timeline, element);
        if (!used || timeline_drivers(moment->timeline, element)->animations ||
            !estimate(moment, used, depth + 1, box))
            return false;
        *box = box_transform(*box, matrix_translation(x, y));
    } else if (element->tag == TAG_G || element->tag == TAG_SYMBOL) {
        for (const Node *child = element->first; child; child = child->next) {
            Box inner = BOX_EMPTY;
            if (node_is_drawn(child) && !estimate(moment, child, depth + 1, &inner))
                return false;
            *box = box_union(*box, inner);
        }
    } else if (element->tag == TAG_TEXT ? !estimate_text(moment, element, x, y, box)
                                        : !moment_bounds(moment, element, box)) {
        return false;
    }
    *box = box_transform(*box, moment_transform(moment, element));
    return true;
}

bool stage_hides(Moment *moment, const Stage *stage, const Node *element)
{
    const Timeline *timeline = moment->timeline;
    const bool worth_testing =
        element->tag == TAG_USE || element->tag == TAG_TEXT || element->tag == TAG_RECT;
    Box box;
    if (!stage->known || !worth_testing || node_get(element, ATTR_ID) ||
        !estimate(moment, element, 0, &box))
        return false;
    box = box_transform(box, stage->to_picture);
    return box.high[0] < -MARGIN * timeline->width || box.low[0] > (1 + MARGIN) * timeline->width ||
           box.high[1] < -MARGIN * timeline->height || box.low[1] > (1 + MARGIN) * timeline->height;
}
