/* Writes rectangles, lines and polygons as paths where that is shorter, with their animations. */
#include "rewrite/passes.h"
#include "rewrite/precision.h"
#include "rewrite/track.h"
#include "svg/path.h"

enum {
    ATTRIBUTE_MARKUP = sizeof " =''" - 1,
};

static const char *spell(Pool *pool, const Value *path, PathStyle style)
{
    Text out = {.arena = pool->arena};
    path_write(&out, path, EXACT_PLACES, style);
    return out.data;
}

static size_t size_of(const Node *element, Attr attr)
{
    const char *value = node_get(element, attr);
    return value ? strlen(attr_info[attr].name) + strlen(value) + ATTRIBUTE_MARKUP : 0;
}

static void replace(Survey *survey, Node *shape, const Attr *attrs, size_t count,
                    const char *outline)
{
    for (size_t i = 0; i < count; i++)
        node_set(survey->document, shape, attrs[i], NULL);
    node_set(survey->document, shape, ATTR_D, outline);
    node_rename(shape, TAG_PATH);
}

static void convert_fixed(Survey *survey, Node *shape, const Attr attrs[4])
{
    double n[4];
    size_t size = 0;
    for (size_t i = 0; i < 4; i++) {
        const char *text = node_get(shape, attrs[i]);
        if (!is_plain(survey, shape, attrs[i]) || !parse_pixels(text ? text : "0", &n[i]))
            return;
        size += size_of(shape, attrs[i]);
    }
    const bool is_rect = shape->tag == TAG_RECT;
    if (is_rect && !(n[2] > 0 && n[3] > 0))
        return;
    Value path = {"ML", n, 4};
    double corners[] = {n[0], n[1], n[0] + n[2], n[1] + n[3], n[0]}, upright[] = {n[0], n[1], n[3]};
    if (is_rect)
        path = (Value){"MHVHZ", corners, COUNT_OF(corners)};
    else if (n[1] == n[3] || n[0] == n[2])
        path = n[1] == n[3] ? (Value){"MH", n, 3} : (Value){"MV", upright, 3};
    const char *outline = spell(&survey->pool, &path, PATH_RELATIVE);
    if (strlen(outline) + strlen("d") + ATTRIBUTE_MARKUP < size)
        replace(survey, shape, attrs, 4, outline);
}

/* NULL for fewer than two points, which browsers draw unalike. */
static const char *points_as_path(Pool *pool, const Node *shape, const char *text)
{
    Value points;
    if (!value_parse(pool, KIND_POINTS, text, &points) || points.count < 4)
        return NULL;
    char *form = memset(pool_alloc(pool, points.count / 2 + 2, 1), 'L', points.count / 2);
    form[0] = 'M';
    form[points.count / 2] = shape->tag == TAG_POLYGON ? 'Z' : '\0';
    points.form = form;
    return spell(pool, &points, PATH_RELATIVE);
}

/* The keys of the shape's only animation of its points, as paths; NULL if they do not convert. */
static const char *keys_as_paths(Survey *survey, const Animation *animation)
{
    Track track;
    if (animation->additive || animation->accumulates ||
        !node_get(animation->element, ATTR_VALUES) || animation->element->tag != TAG_ANIMATE ||
        !track_read(survey, animation, &track))
        return NULL;
    const Strings keys = {POOL_NEW(&survey->pool, const char *, track.count), track.count};
    for (size_t i = 0; i < track.count; i++) {
        keys.items[i] = points_as_path(&survey->pool, animation->target, track.keys[i].text);
        if (!keys.items[i])
            return NULL;
    }
    return join(&survey->pool, keys, ';');
}

static void convert_points(Survey *survey, Node *shape)
{
    const char *base = node_get(shape, ATTR_POINTS);
    const char *outline = base ? points_as_path(&survey->pool, shape, base) : NULL;
    const Animation *animation = timeline_drivers(&survey->timeline, shape)->animations;
    while (animation && animation->attr != ATTR_POINTS)
        animation = animation->next;
    const char *keys = animation ? keys_as_paths(survey, animation) : "";
    if ((base && !outline) || !keys || animation_count(survey, shape, ATTR_POINTS) > 1)
        return;
    const size_t before =
        size_of(shape, ATTR_POINTS) +
        (animation ? strlen(node_get(animation->element, ATTR_VALUES)) + strlen("points") : 0);
    if ((outline ? strlen(outline) : 0) + strlen(keys) >= before)
        return;
    replace(survey, shape, (Attr[]){ATTR_POINTS}, 1, outline);
    if (animation) {
        node_set(survey->document, animation->element, ATTR_ATTRIBUTE_NAME, "d");
        node_set(survey->document, animation->element, ATTR_VALUES, keys);
    }
}

static void convert(Survey *survey, Node *shape)
{
    if (node_role(shape) != ROLE_SHAPE || survey->is_selected[shape->tag] ||
        survey->is_selected[TAG_PATH] || !is_absent(survey, shape, ATTR_D) || has_markers(survey) ||
        survey->has_crisp_edges || facts_of(survey, shape)->referenced)
        return;
    if (shape->tag == TAG_LINE)
        convert_fixed(survey, shape, (Attr[]){ATTR_X1, ATTR_Y1, ATTR_X2, ATTR_Y2});
    else if (shape->tag == TAG_RECT && is_absent(survey, shape, ATTR_RX) &&
             is_absent(survey, shape, ATTR_RY) &&
             equal(fixed_value(survey, shape, ATTR_STROKE), "none"))
        convert_fixed(survey, shape, (Attr[]){ATTR_X, ATTR_Y, ATTR_WIDTH, ATTR_HEIGHT});
    else if (shape->tag == TAG_POLYGON || shape->tag == TAG_POLYLINE)
        convert_points(survey, shape);
}

void convert_shapes(Survey *survey)
{
    survey_each(survey, convert);
}
