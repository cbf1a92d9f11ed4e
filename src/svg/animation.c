#include "svg/animation.h"

#include "svg/transform.h"

static Strings two_keys(Pool *pool, const char *first, const char *second)
{
    const Strings keys = {POOL_NEW(pool, const char *, 2), 2};
    keys.items[0] = first ? trimmed(pool, first, first + strlen(first)) : nullptr;
    keys.items[1] = trimmed(pool, second, second + strlen(second));
    return keys;
}

static bool follows_path(const Node *element)
{
    for (const Node *child = element->first; child; child = child->next) {
        if (child->tag == TAG_MPATH)
            return true;
    }
    return node_get(element, ATTR_PATH);
}

static void read_keys(Pool *pool, const Node *element, Animation *animation)
{
    const char *values = node_get(element, ATTR_VALUES), *from = node_get(element, ATTR_FROM);
    const char *to = node_get(element, ATTR_TO), *by = node_get(element, ATTR_BY);
    const bool motion = element->tag == TAG_ANIMATE_MOTION;
    if (element->tag == TAG_SET) {
        if (to)
            animation->keys = (Strings){two_keys(pool, to, "").items, 1};
    } else if (motion && node_get(element, ATTR_KEY_POINTS)) {
        animation->keys = split(pool, node_get(element, ATTR_KEY_POINTS), ';');
    } else if (motion && follows_path(element)) {
        animation->keys = two_keys(pool, "0", "1");
    } else if (values) {
        animation->keys = split(pool, values, ';');
    } else if (to) {
        animation->keys = two_keys(pool, from, to);
        animation->style = from ? KEYS_VALUES : KEYS_TO;
    } else if (by) {
        animation->keys = two_keys(pool, from, by);
        animation->style = KEYS_BY;
        animation->additive |= !from;
    }
}

static CalcMode read_mode(const Node *element)
{
    static const char *const names[] = {"discrete", "linear", "paced", "spline"};
    if (element->tag == TAG_SET)
        return CALC_DISCRETE;
    for (CalcMode mode = CALC_DISCRETE; mode <= CALC_SPLINE; mode++) {
        if (equal(node_get(element, ATTR_CALC_MODE), names[mode]))
            return mode;
    }
    return element->tag == TAG_ANIMATE_MOTION ? CALC_PACED : CALC_LINEAR;
}

static bool read_times(Pool *pool, const char *text, Animation *animation)
{
    const Strings parts = split(pool, text, ';');
    if (parts.count != animation->keys.count)
        return false;
    double *times = animation->times = POOL_NEW(pool, double, parts.count);
    for (size_t i = 0; i < parts.count; i++) {
        if (!parse_number(parts.items[i], &times[i]) || times[i] > 1 ||
            (i ? times[i] < times[i - 1] : times[i] != 0))
            return false;
    }
    return animation->mode == CALC_DISCRETE || times[parts.count - 1] == 1;
}

static bool read_splines(Pool *pool, const char *text, Animation *animation)
{
    const Strings parts = split(pool, text ? text : "", ';');
    if (!parts.count || parts.count + 1 != animation->keys.count)
        return false;
    animation->splines = POOL_NEW(pool, Easing, parts.count);
    for (size_t i = 0; i < parts.count; i++) {
        if (!easing_parse_spline(parts.items[i], &animation->splines[i]))
            return false;
    }
    return true;
}

static void read_subject(const Node *element, Animation *animation)
{
    if (element->tag == TAG_ANIMATE_MOTION) {
        animation->name = "";
        animation->kind = KIND_POINTS;
        return;
    }
    animation->name = node_get(element, ATTR_ATTRIBUTE_NAME);
    animation->attr = animation->name ? attr_named(animation->name) : ATTR_OTHER;
    animation->kind = attr_info[animation->attr].kind;
    if (element->tag == TAG_ANIMATE_TRANSFORM)
        animation->type = node_get(element, ATTR_TYPE) ? node_get(element, ATTR_TYPE) : "translate";
}

void animation_parse(Pool *pool, Node *element, Animation *animation)
{
    const bool set = element->tag == TAG_SET;
    *animation = (Animation){
        .element = element,
        .timing = timing_parse(pool, element),
        .mode = read_mode(element),
        .additive = !set && equal(node_get(element, ATTR_ADDITIVE), "sum"),
        .accumulates = !set && equal(node_get(element, ATTR_ACCUMULATE), "sum"),
    };
    read_subject(element, animation);
    read_keys(pool, element, animation);
    const char *times =
        set || animation->mode == CALC_PACED ? nullptr : node_get(element, ATTR_KEY_TIMES);
    animation->valid = animation->name && animation->keys.count > 0 &&
                       (animation->kind == KIND_TRANSFORM) == (animation->type != nullptr) &&
                       (!times || read_times(pool, times, animation)) &&
                       (animation->mode != CALC_SPLINE ||
                        read_splines(pool, node_get(element, ATTR_KEY_SPLINES), animation));
}

bool animation_parse_key(Pool *pool, const Animation *animation, const char *key, Value *value)
{
    if (animation->type)
        return transform_parse_key(pool, animation->type, key, value);
    return value_parse(pool, animation->kind, key, value);
}

double animation_key_time(const Animation *animation, size_t key)
{
    if (animation->times)
        return animation->times[key];
    const bool steps = animation->mode == CALC_DISCRETE || animation->kind == KIND_WORD;
    return key ? (double)key / (double)(animation->keys.count - !steps) : 0;
}
