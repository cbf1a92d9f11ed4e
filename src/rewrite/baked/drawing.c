#include "rewrite/baked/drawing.h"

#include "base/colour.h"
#include "svg/bounds.h"
#include "svg/path.h"

/* In pixels. A wider stroke is part of the drawing, and not just a cover for seams. */
constexpr double WIDEST_SEAM_COVER = 2.1;
constexpr double FARTHEST = 1e6;
/* In square pixels. Rounding can turn a smaller ring either way. */
constexpr float SLIVER = 1.f;

enum {
    MOST_DEPTH = 64,
    WORK_PER_CORNER = 4, /* elements and corners that may be looked at for each that may show */
};

/* What an element passes on to its children, or through <use>. */
typedef struct {
    Matrix matrix;
    const char *fill, *fill_opacity, *fill_rule, *stroke, *stroke_width, *visibility;
    int depth;
} Context;

typedef struct {
    Arena *arena;
    Moment *moment;
    Drawing *drawing;
    Box picture;
    size_t most_corners, work;
} Reader;

float corners_area(const vec2s *corners, size_t count)
{
    float twice = 0;
    for (size_t i = 2; i < count; i++)
        twice += glms_vec2_cross(glms_vec2_sub(corners[i - 1], corners[0]),
                                 glms_vec2_sub(corners[i], corners[0]));
    return twice / 2;
}

static bool covers(const Box *box, const Box *picture)
{
    const double margin = 0.01;
    return box->low[0] <= margin && box->low[1] <= margin &&
           box->high[0] >= picture->high[0] - margin && box->high[1] >= picture->high[1] - margin;
}

/* Generators park the slots that they do not need at one point, or out of sight. */
static bool is_parked(const Box *box, const Box *picture)
{
    return (box->low[0] >= box->high[0] && box->low[1] >= box->high[1]) || box->high[0] < 0 ||
           box->high[1] < 0 || box->low[0] > picture->high[0] || box->low[1] > picture->high[1];
}

static bool is_backdrop(const Reader *reader, const Patch *patch, const Box *box)
{
    const double filled = fabsf(
        corners_area(reader->drawing->corners.items + patch->first_corner, patch->corner_count));
    return patch->colour.a == UINT8_MAX && covers(box, &reader->picture) &&
           filled > .9999 * (box->high[0] - box->low[0]) * (box->high[1] - box->low[1]);
}

/* `numbers` are x, y pairs. */
static bool add_ring(Reader *reader, Matrix m, Rgba colour, const double *numbers, size_t count)
{
    Drawing *drawing = reader->drawing;
    const Patch patch = {(uint32_t)drawing->corners.count, (uint32_t)(count / 2), colour};
    Box box = BOX_EMPTY;
    reader->work += patch.corner_count;
    for (size_t i = 0; i + 1 < count; i += 2) {
        double at[2] = {m.a * numbers[i] + m.c * numbers[i + 1] + m.e,
                        m.b * numbers[i] + m.d * numbers[i + 1] + m.f};
        if (!(fabs(at[0]) + fabs(at[1]) < FARTHEST))
            return false;
        box_add_points(&box, &(Value){.numbers = at, .count = 2});
        ARRAY_PUSH(reader->arena, &drawing->corners, (vec2s){{(float)at[0], (float)at[1]}});
    }
    if (patch.corner_count < 3 || is_parked(&box, &reader->picture)) {
        drawing->corners.count = patch.first_corner;
    } else if (is_backdrop(reader, &patch, &box)) {
        drawing->backdrop = colour;
        drawing->corners.count = drawing->patches.count = 0;
    } else {
        ARRAY_PUSH(reader->arena, &drawing->patches, patch);
    }
    return drawing->corners.count <= reader->most_corners;
}

/* The rings of one path can be painted one by one, unless some cut holes in others. */
static bool rings_are_separate(const Drawing *drawing, size_t first_patch, const Context *context)
{
    size_t turning[2] = {};
    for (uint32_t i = (uint32_t)first_patch; i < drawing->patches.count; i++) {
        const float area =
            corners_area(drawing_corners(drawing, i), drawing->patches.items[i].corner_count);
        turning[area > 0] += fabsf(area) > SLIVER;
    }
    return equal(context->fill_rule, "evenodd") ? turning[0] + turning[1] < 2
                                                : !turning[0] || !turning[1];
}

static bool add_path(Reader *reader, const Context *context, Rgba colour, const char *data)
{
    Pool *pool = &reader->moment->pool;
    Value path;
    if (!path_parse(pool, data, &path) || strpbrk(path.form, "ACQST"))
        return false;
    const Value lines = path_flatten(pool, &path);
    const size_t first_patch = reader->drawing->patches.count;
    for (size_t start = 0, end; lines.form[start]; start = end) {
        end = start + 1 + strcspn(lines.form + start + 1, "M");
        const double *first = lines.numbers + 2 * start, *last = lines.numbers + 2 * (end - 1);
        while (last > first && last[0] == first[0] && last[1] == first[1])
            last -= 2;
        if (!add_ring(reader, context->matrix, colour, first, (size_t)(last + 2 - first)))
            return false;
    }
    return rings_are_separate(reader->drawing, first_patch, context);
}

static bool add_outline(Reader *reader, const Node *shape, const Context *context, Rgba colour)
{
    Moment *moment = reader->moment;
    if (shape->tag == TAG_RECT) {
        double size[2], x = 0, y = 0, width, height;
        moment_viewport(moment, shape, size);
        const char *left = moment_value(moment, shape, ATTR_X);
        const char *top = moment_value(moment, shape, ATTR_Y);
        return (!left || parse_length(left, size[0], &x)) &&
               (!top || parse_length(top, size[1], &y)) &&
               parse_length(moment_value(moment, shape, ATTR_WIDTH), size[0], &width) &&
               parse_length(moment_value(moment, shape, ATTR_HEIGHT), size[1], &height) &&
               width >= 0 && height >= 0 &&
               add_ring(reader, context->matrix, colour,
                        (double[]){x, y, x + width, y, x + width, y + height, x, y + height}, 8);
    }
    const char *text = moment_value(moment, shape, shape->tag == TAG_PATH ? ATTR_D : ATTR_POINTS);
    if (!text || !*skip_spaces(text))
        return true;
    if (shape->tag == TAG_PATH)
        return add_path(reader, context, colour, text);
    Value points;
    return value_parse(&moment->pool, KIND_POINTS, text, &points) &&
           add_ring(reader, context->matrix, colour, points.numbers, points.count);
}

static bool read_paint(const char *text, Rgba *colour)
{
    *colour = (Rgba){};
    return equal(text, "none") || colour_parse(text, strlen(text), colour);
}

static bool read_shape(Reader *reader, const Node *shape, const Context *context, double opacity)
{
    if (is_one_of(context->visibility, "hidden collapse"))
        return true;
    Rgba fill, stroke;
    double fill_opacity, width;
    if (!read_paint(context->fill, &fill) || !read_paint(context->stroke, &stroke) ||
        !parse_number(context->fill_opacity, &fill_opacity) ||
        !parse_pixels(context->stroke_width, &width))
        return false;
    const bool stroked = stroke.a && width > 0, covers_seams = !memcmp(&fill, &stroke, sizeof fill);
    if (stroked && (!covers_seams || fill_opacity < 1 ||
                    width * matrix_stretch(context->matrix) > WIDEST_SEAM_COVER))
        return false;
    reader->drawing->stroked |= stroked;
    fill.a = (uint8_t)lround(fill.a * fmin(opacity, 1) * fmin(fmax(fill_opacity, 0), 1));
    return !fill.a || add_outline(reader, shape, context, fill);
}

static void inherit(Moment *moment, const Node *element, Attr attr, const char **value)
{
    const char *own = moment_value(moment, element, attr);
    if (own && !equal(own, "inherit"))
        *value = own;
}

static bool read_element(Reader *reader, const Node *element, Context context);

static bool read_use(Reader *reader, const Node *use, Context context)
{
    const Node *used = timeline_follow_href(reader->moment->timeline, use);
    const char *left = moment_value(reader->moment, use, ATTR_X);
    const char *top = moment_value(reader->moment, use, ATTR_Y);
    double x = 0, y = 0;
    if (!used || (left && !parse_pixels(left, &x)) || (top && !parse_pixels(top, &y)))
        return false;
    context.matrix = matrix_multiply(context.matrix, matrix_translation(x, y));
    return read_element(reader, used, context);
}

static bool read_element(Reader *reader, const Node *element, Context context)
{
    Moment *moment = reader->moment;
    if (++reader->work > WORK_PER_CORNER * reader->most_corners)
        return false;
    const bool is_shape = node_role(element) == ROLE_SHAPE;
    if ((!is_shape && element->tag != TAG_SVG && element->tag != TAG_G &&
         element->tag != TAG_USE) ||
        equal(moment_value(moment, element, ATTR_DISPLAY), "none"))
        return true;
    const char *opacity_text = moment_value(moment, element, ATTR_OPACITY);
    double opacity = 1;
    if (++context.depth > MOST_DEPTH || (opacity_text && !parse_number(opacity_text, &opacity)))
        return false;
    if (opacity <= 0)
        return true;

    context.matrix = matrix_multiply(context.matrix, moment_transform(moment, element));
    inherit(moment, element, ATTR_FILL, &context.fill);
    inherit(moment, element, ATTR_FILL_OPACITY, &context.fill_opacity);
    inherit(moment, element, ATTR_FILL_RULE, &context.fill_rule);
    inherit(moment, element, ATTR_STROKE, &context.stroke);
    inherit(moment, element, ATTR_STROKE_WIDTH, &context.stroke_width);
    inherit(moment, element, ATTR_VISIBILITY, &context.visibility);
    if (is_shape)
        return read_shape(reader, element, &context, opacity);
    if (opacity < 1) /* a group fades as a whole, which its shapes cannot do one by one */
        return false;
    if (element->tag == TAG_USE)
        return read_use(reader, element, context);
    for (const Node *child = element->first; child; child = child->next)
        if (!read_element(reader, child, context))
            return false;
    return true;
}

/* From the root's own space to the picture's pixels. */
static Matrix view_matrix(Moment *moment, int width, int height)
{
    const Timeline *timeline = moment->timeline;
    const char *fit = node_get(timeline->document->root, ATTR_PRESERVE_ASPECT_RATIO);
    double box[4];
    if (!parse_view_box(&moment->pool, timeline->document->root, box))
        return (Matrix){.a = width / timeline->width, .d = height / timeline->height};
    fit = fit ? fit : "";
    double x = width / box[2], y = height / box[3];
    if (!strstr(fit, "none"))
        x = y = strstr(fit, "slice") ? fmax(x, y) : fmin(x, y);
    const double left = strstr(fit, "xMin") ? 0 : strstr(fit, "xMax") ? 1 : .5;
    const double top = strstr(fit, "YMin") ? 0 : strstr(fit, "YMax") ? 1 : .5;
    return (Matrix){.a = x,
                    .d = y,
                    .e = (width - box[2] * x) * left - box[0] * x,
                    .f = (height - box[3] * y) * top - box[1] * y};
}

static bool read_background(const Timeline *timeline, Rgba *colour)
{
    const Node *root = timeline->document->root;
    const Declaration *declaration = cascade_get(&timeline->cascade, root, "background-color");
    if (!declaration)
        declaration = cascade_get(&timeline->cascade, root, "background");
    if (declaration && !read_paint(declaration->value, colour))
        return false;
    return colour->a == 0 || colour->a == UINT8_MAX;
}

/* The same whichever corner the patch starts from. */
static uint64_t outline_hash(const Drawing *drawing, uint32_t patch)
{
    const vec2s *corners = drawing_corners(drawing, patch);
    const uint32_t count = drawing->patches.items[patch].corner_count;
    uint64_t sum = 0;
    for (uint32_t i = 0; i < count; i++) {
        const vec2s edge[2] = {corners[i], corners[(i + 1) % count]};
        sum += table_hash(edge, sizeof edge);
    }
    return sum;
}

/* Models often hold a face twice. Nothing tells the twins apart, so only the upper one is kept. */
static void drop_twins(Arena *arena, Drawing *drawing)
{
    Table opaque = {.arena = arena_create(arena)};
    const uint32_t count = (uint32_t)drawing->patches.count;
    uint64_t *hashes = ARENA_NEW(opaque.arena, uint64_t, count);
    for (uint32_t i = 0; i < count; i++) {
        hashes[i] = outline_hash(drawing, i);
        if (drawing->patches.items[i].colour.a == UINT8_MAX)
            *table_slot(&opaque, &hashes[i], sizeof *hashes) = &hashes[i];
    }
    drawing->patches.count = drawing->corners.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t *top = table_get(&opaque, &hashes[i], sizeof *hashes);
        if (top && top > &hashes[i])
            continue;
        Patch patch = drawing->patches.items[i];
        memmove(drawing->corners.items + drawing->corners.count, drawing_corners(drawing, i),
                patch.corner_count * sizeof(vec2s));
        patch.first_corner = (uint32_t)drawing->corners.count;
        drawing->corners.count += patch.corner_count;
        drawing->patches.items[drawing->patches.count++] = patch;
    }
    arena_destroy(opaque.arena);
}

bool drawing_read(Arena *arena, Moment *moment, int width, int height, size_t most_corners,
                  Drawing *drawing)
{
    *drawing = (Drawing){};
    Reader reader = {arena, moment, drawing, {.high = {width, height}}, most_corners, 0};
    const Context initial = {.matrix = view_matrix(moment, width, height),
                             .fill = "#000",
                             .fill_opacity = "1",
                             .stroke = "none",
                             .stroke_width = "1"};
    if (!read_background(moment->timeline, &drawing->backdrop) ||
        !read_element(&reader, moment->timeline->document->root, initial))
        return false;
    drop_twins(arena, drawing);
    return true;
}

bool drawing_equals(const Drawing *a, const Drawing *b)
{
    if (a->patches.count != b->patches.count || a->corners.count != b->corners.count ||
        memcmp(&a->backdrop, &b->backdrop, sizeof a->backdrop) != 0)
        return false;
    for (size_t i = 0; i < a->corners.count; i++)
        if (!glms_vec2_eqv(a->corners.items[i], b->corners.items[i]))
            return false;
    return !a->patches.count ||
           !memcmp(a->patches.items, b->patches.items, a->patches.count * sizeof(Patch));
}
