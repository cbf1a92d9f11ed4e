#include "svg/moment.h"

#include "svg/bounds.h"
#include "svg/sample.h"

#include <math.h>
#include <stdlib.h>

/* An animation that has an effect now. */
typedef struct {
    const Animation *animation;
    Phase phase;
} Layer;

typedef struct {
    Layer *items;
    size_t count;
} Sandwich;

Moment moment_create(Arena *arena, const Timeline *timeline)
{
    return (Moment){timeline, .arena = arena, .schedule = {.horizon = -INFINITY}};
}

void moment_seek(Moment *moment, double seconds)
{
    arena_destroy(moment->pool.arena);
    moment->pool = (Pool){};
    moment->pool.arena = arena_create(moment->arena);
    moment->seconds = snap_time(seconds);
    if (moment->seconds <= moment->schedule.horizon)
        return;
    Arena *fresh = arena_create(moment->arena);
    moment->schedule = schedule_resolve(fresh, moment->timeline, 2 * seconds + 1, SIZE_MAX);
    arena_destroy(moment->schedule_arena);
    moment->schedule_arena = fresh;
}

static int compare_priority(const void *left, const void *right)
{
    const Layer *a = left, *b = right;
    if (a->phase.begin != b->phase.begin)
        return a->phase.begin < b->phase.begin ? -1 : 1;
    return (a->animation > b->animation) - (a->animation < b->animation);
}

/* From the bottom. */
static Sandwich sandwich_of(Moment *moment, const Node *element, const char *name)
{
    const Animation *first = timeline_drivers(moment->timeline, element)->animations;
    size_t most = 0;
    for (const Animation *animation = first; animation; animation = animation->next)
        most++;
    if (!most)
        return (Sandwich){};
    Sandwich sandwich = {POOL_NEW(&moment->pool, Layer, most), 0};
    for (const Animation *animation = first; animation; animation = animation->next) {
        Layer layer = {.animation = animation};
        const Intervals *intervals =
            &moment->schedule.intervals[animation - moment->timeline->animations];
        if (animation->valid && equal(animation->name, name) &&
            phase_at(&animation->timing, intervals, moment->seconds, &layer.phase))
            sandwich.items[sandwich.count++] = layer;
    }
    qsort(sandwich.items, sandwich.count, sizeof *sandwich.items, compare_priority);
    return sandwich;
}

/* What an animation starts from where the element says nothing. */
static const char *implied_value(Moment *moment, const Node *element, Attr attr)
{
    if (attr_info[attr].scope == SCOPE_INHERITED && node_is_element(element->parent))
        return moment_computed(moment, element->parent, attr);
    if (attr_info[attr].initial)
        return attr_info[attr].initial;
    if (attr_info[attr].kind == KIND_TRANSFORM)
        return "none";
    return attr_info[attr].kind == KIND_LENGTH ? "0" : nullptr;
}

static const char *apply_smil(Moment *moment, const Node *element, Attr attr, const char *name,
                              const char *value)
{
    const Sandwich sandwich = sandwich_of(moment, element, name);
    for (const Layer *layer = sandwich.items;
         sandwich.count && layer < sandwich.items + sandwich.count; layer++) {
        if (!value && (layer->animation->additive || layer->animation->style == KEYS_TO))
            value = implied_value(moment, element, attr);
        value = sample_value(&moment->pool, layer->animation, layer->phase, value);
    }
    return value;
}

static const char *apply_css(Moment *moment, const Node *element, Attr attr, const char *value)
{
    const Cascade *cascade = &moment->timeline->cascade;
    for (const Playback *playback = timeline_drivers(moment->timeline, element)->playbacks;
         playback; playback = playback->next) {
        double progress;
        Span span;
        if (!playback->keyframes->sets[attr] ||
            !playback_progress(playback, moment->seconds, &progress) ||
            !playback_span(playback, attr_info[attr].name, progress, &span))
            continue;
        const char *under = value ? value : implied_value(moment, element, attr);
        const char *from =
            span.from ? cascade_resolve(cascade, &moment->pool, element, span.from) : under;
        const char *to =
            span.to ? cascade_resolve(cascade, &moment->pool, element, span.to) : under;
        const bool shows = attr == ATTR_VISIBILITY && span.weight > 0 && span.weight < 1 &&
                           (equal(from, "visible") || equal(to, "visible"));
        value = shows ? "visible"
                      : sample_between(&moment->pool, attr_info[attr].kind, from, to, span.weight);
    }
    return value;
}

const char *moment_value(Moment *moment, const Node *element, Attr attr)
{
    const char *name = attr_info[attr].name;
    const char *value = timeline_base(moment->timeline, &moment->pool, element, attr);
    if (attr_info[attr].scope == SCOPE_PLAIN)
        return apply_smil(moment, element, attr, name, value);
    const Declaration *declaration = cascade_get(&moment->timeline->cascade, element, name);
    if (declaration && declaration->important)
        return value;
    /* SMIL drives the attribute of a geometry property, which CSS overrides. */
    if (!declaration || attr_info[attr].scope != SCOPE_GEOMETRY)
        value = apply_smil(moment, element, attr, name, value);
    return apply_css(moment, element, attr, value);
}

const char *moment_value_named(Moment *moment, const Node *element, const char *name)
{
    return apply_smil(moment, element, ATTR_OTHER, name, node_get_named(element, name));
}

const char *moment_computed(Moment *moment, const Node *element, Attr attr)
{
    for (; node_is_element(element); element = element->parent) {
        const char *value = moment_value(moment, element, attr);
        if (value && !equal(value, "inherit"))
            return value;
        if (!value && attr_info[attr].scope != SCOPE_INHERITED)
            break;
    }
    return attr_info[attr].initial;
}

static double origin_offset(const char *word, double whole)
{
    double offset;
    if (is_one_of(word, "right bottom"))
        return whole;
    if (is_one_of(word, "left top"))
        return 0;
    return parse_length(word, whole, &offset) ? offset : whole / 2;
}

static Matrix about_origin(Moment *moment, const Node *element, Value *list)
{
    const char *origin = moment_value(moment, element, ATTR_TRANSFORM_ORIGIN);
    const char *reference = moment_value(moment, element, ATTR_TRANSFORM_BOX);
    if (!origin && !reference && !strchr(list->form, STEP_PERCENT))
        return transform_matrix(list);
    Box box;
    if (!reference || equal(reference, "view-box") || !moment_bounds(moment, element, &box) ||
        box.low[0] > box.high[0]) {
        box = (Box){{0, 0}, {0, 0}};
        moment_viewport(moment, element, box.high);
    }
    transform_resolve(list, box.high[0] - box.low[0], box.high[1] - box.low[1]);
    const Matrix matrix = transform_matrix(list);
    const Strings given = css_split(&moment->pool, origin ? origin : "0 0", ' ');
    const char *words[2] = {given.count ? given.items[0] : nullptr,
                            given.count > 1 ? given.items[1] : nullptr};
    const bool swapped = is_one_of(words[0], "top bottom") || is_one_of(words[1], "left right");
    const double x = box.low[0] + origin_offset(words[swapped], box.high[0] - box.low[0]);
    const double y = box.low[1] + origin_offset(words[!swapped], box.high[1] - box.low[1]);
    return matrix_multiply(matrix_translation(x, y),
                           matrix_multiply(matrix, matrix_translation(-x, -y)));
}

Matrix moment_transform(Moment *moment, const Node *element)
{
    const char *text = moment_value(moment, element, ATTR_TRANSFORM);
    Matrix matrix = MATRIX_IDENTITY, motion = MATRIX_IDENTITY;
    Value list;
    if (text && transform_parse(&moment->pool, text, SYNTAX_EITHER, &list))
        matrix = about_origin(moment, element, &list);
    const Sandwich sandwich = sandwich_of(moment, element, "");
    for (size_t i = 0; i < sandwich.count; i++)
        motion = sample_motion(&moment->pool, moment->timeline, sandwich.items[i].animation,
                               sandwich.items[i].phase, motion);
    return matrix_multiply(motion, matrix);
}
