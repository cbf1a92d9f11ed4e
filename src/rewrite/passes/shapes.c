/* Writes polygons as paths where that is shorter, with their animations. Rectangles and stroked
 * shapes stay, as browsers smooth their edges otherwise than those of a path. */
#include "rewrite/passes.h"
#include "rewrite/track.h"
#include "svg/path.h"

/* nullptr for fewer than two points, which browsers draw unalike. */
static const char *points_as_path(Pool *pool, const Node *shape, const char *text)
{
    Value points;
    if (!value_parse(pool, KIND_POINTS, text, &points) || points.count < 4)
        return nullptr;
    char *form = memset(pool_alloc(pool, points.count / 2 + 2, 1), 'L', points.count / 2);
    form[0] = 'M';
    form[points.count / 2] = shape->tag == TAG_POLYGON ? 'Z' : '\0';
    points.form = form;
    Text out = {.arena = pool->arena};
    path_write(&out, &points, EXACT_PLACES, PATH_RELATIVE);
    return out.data;
}

/* The keys of the shape's only animation of its points, as paths; nullptr if they do not convert.
 */
static const char *keys_as_paths(Survey *survey, const Animation *animation)
{
    Track track;
    if (animation->additive || animation->accumulates ||
        !node_get(animation->element, ATTR_VALUES) || animation->element->tag != TAG_ANIMATE ||
        !track_read(survey, animation, &track))
        return nullptr;
    const Strings keys = {POOL_NEW(&survey->pool, const char *, track.count), track.count};
    for (size_t i = 0; i < track.count; i++) {
        keys.items[i] = points_as_path(&survey->pool, animation->target, track.keys[i].text);
        if (!keys.items[i])
            return nullptr;
    }
    return join(&survey->pool, keys, ';');
}

static void convert_points(Survey *survey, Node *shape)
{
    const char *base = node_get(shape, ATTR_POINTS);
    const char *outline = base ? points_as_path(&survey->pool, shape, base) : nullptr;
    const Animation *animation = timeline_drivers(&survey->timeline, shape)->animations;
    while (animation && animation->attr != ATTR_POINTS)
        animation = animation->next;
    const char *keys = animation ? keys_as_paths(survey, animation) : "";
    if ((base && !outline) || !keys || animation_count(survey, shape, ATTR_POINTS) > 1)
        return;
    const size_t before =
        (base ? strlen(base) + strlen("points") : 0) +
        (animation ? strlen(node_get(animation->element, ATTR_VALUES)) + strlen("points") : 0);
    if ((outline ? strlen(outline) : 0) + strlen(keys) >= before)
        return;
    node_set(survey->document, shape, ATTR_POINTS, nullptr);
    node_set(survey->document, shape, ATTR_D, outline);
    node_rename(shape, TAG_PATH);
    if (animation) {
        node_set(survey->document, animation->element, ATTR_ATTRIBUTE_NAME, "d");
        node_set(survey->document, animation->element, ATTR_VALUES, keys);
    }
}

static void convert(Survey *survey, Node *shape)
{
    if ((shape->tag == TAG_POLYGON || shape->tag == TAG_POLYLINE) &&
        !survey->is_selected[shape->tag] && !survey->is_selected[TAG_PATH] &&
        is_absent(survey, shape, ATTR_D) && !has_markers(survey) &&
        equal(fixed_value(survey, shape, ATTR_STROKE), "none") &&
        !facts_of(survey, shape)->referenced)
        convert_points(survey, shape);
}

void convert_shapes(Survey *survey)
{
    survey_each(survey, convert);
}
