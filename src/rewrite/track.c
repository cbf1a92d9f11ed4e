#include "rewrite/track.h"

#include <math.h>

static bool has_only_known_attributes(const Node *element)
{
    for (size_t i = 0; i < element->attribute_count; i++) {
        /* HTML reads `keytimes` as `keyTimes`, and XML does not. */
        if (!element->attributes[i].attr &&
            is_one_of(element->attributes[i].name, "keytimes keysplines calcmode"))
            return false;
    }
    return true;
}

/* Some browsers ignore the whole animation for a separator at the end of these lists. */
static bool ends_cleanly(const Node *element, Attr attr)
{
    const char *text = node_get(element, attr), *last = text ? strrchr(text, ';') : nullptr;
    return !last || *skip_spaces(last + 1);
}

bool animation_suits_target(const Animation *animation)
{
    const Tag tag = animation->target->tag;
    if (animation->attr == ATTR_POINTS)
        return tag == TAG_POLYGON || tag == TAG_POLYLINE;
    return animation->attr != ATTR_D || tag == TAG_PATH;
}

static bool is_readable(const Survey *survey, const Animation *animation)
{
    const Node *element = animation->element;
    const char *mode = node_get(element, ATTR_CALC_MODE),
               *type = node_get(element, ATTR_ATTRIBUTE_TYPE);
    const bool has_pair = !node_get(element, ATTR_VALUES) && element->tag != TAG_SET;
    return animation->valid && animation->target && animation->attr &&
           animation_suits_target(animation) && animation->style == KEYS_VALUES &&
           animation->mode != CALC_PACED && (!mode || is_one_of(mode, "discrete linear spline")) &&
           (!equal(type, "CSS") || attr_info[animation->attr].scope >= SCOPE_LOCAL) &&
           !(has_pair && (node_get(element, ATTR_KEY_TIMES) || node_get(element, ATTR_BY))) &&
           !facts_of(survey, element)->frozen && !facts_of(survey, animation->target)->frozen &&
           has_only_known_attributes(element) && ends_cleanly(element, ATTR_KEY_TIMES) &&
           ends_cleanly(element, ATTR_KEY_SPLINES);
}

static bool is_known_word(const Animation *animation, const char *text)
{
    if (animation->attr == ATTR_DISPLAY)
        return is_one_of(text, "none inline block");
    if (animation->attr == ATTR_VISIBILITY)
        return is_one_of(text, "visible hidden");
    return (animation->attr == ATTR_FILL || animation->attr == ATTR_STROKE) && equal(text, "none");
}

bool track_read(Survey *survey, const Animation *animation, Track *track)
{
    if (!is_readable(survey, animation))
        return false;
    const size_t count = animation->keys.count;
    *track = (Track){animation, animation->mode, POOL_NEW(&survey->pool, Key, count), count, true};
    for (size_t i = 0; i < count; i++) {
        Key *key = &track->keys[i];
        const char *text = animation->keys.items[i];
        if (i && equal(text, key[-1].text)) {
            *key = key[-1];
        } else if (is_known_word(animation, text) ||
                   (*text && animation_parse_key(&survey->pool, animation, text, &key->value))) {
            key->text = text;
        } else {
            return false;
        }
        key->time = animation_key_time(animation, i);
        key->spline = animation->splines && i + 1 < count ? animation->splines[i] : (Easing){};
        track->uniform &= key->value.form && value_matches(&key->value, &track->keys[0].value);
    }
    /* Firefox interpolates `visibility`, but nothing interpolates `display`. */
    if (track_is_constant(track) ? !track->uniform
                                 : animation->attr == ATTR_DISPLAY && track->mode == CALC_LINEAR)
        track->mode = CALC_DISCRETE;
    return track->uniform ||
           (track->mode == CALC_DISCRETE && !animation->additive && !animation->accumulates);
}

bool track_is_constant(const Track *track)
{
    const Key *first = track->keys;
    for (const Key *key = first + 1; key < first + track->count; key++) {
        if (!equal(key->text, first->text) &&
            !(track->uniform && !memcmp(key->value.numbers, first->value.numbers,
                                        first->value.count * sizeof(double))))
            return false;
    }
    return true;
}

double track_key_end(const Track *track, size_t key)
{
    return key + 1 < track->count ? track->keys[key + 1].time : 1;
}

static bool is_evenly_spaced(const Track *track, double tolerance)
{
    const double steps = (double)(track->count - (track->mode != CALC_DISCRETE));
    for (size_t i = 1; i < track->count; i++) {
        if (fabs(track->keys[i].time - (double)i / steps) > tolerance)
            return false;
    }
    return true;
}

static const char *spell_times(Pool *pool, const Track *track, double tolerance)
{
    const int places = places_for(tolerance * (1 + 1e-9));
    /* A cut is rounded down, so that a frame is showing at its own start. */
    const double shift = track->mode == CALC_DISCRETE ? .4999 * pow(10, -places) : 0;
    Text out = {.arena = pool->arena};
    for (size_t i = 0; i < track->count; i++) {
        text_add(&out, i ? ";" : "");
        text_add_number(&out, fmax(track->keys[i].time - shift, 0), places);
    }
    return out.data;
}

static const char *spell_splines(Pool *pool, const Track *track)
{
    Text out = {.arena = pool->arena};
    for (size_t i = 0; i + 1 < track->count; i++) {
        const Easing *spline = &track->keys[i].spline;
        const double numbers[] = {spline->x1, spline->y1, spline->x2, spline->y2};
        for (size_t n = 0; n < COUNT_OF(numbers); n++) {
            if (i || n)
                text_add_char(&out, n ? ' ' : ';');
            text_add_number(&out, numbers[n], 6);
        }
    }
    return out.data;
}

TrackText track_spell(Pool *pool, const Track *track, double time_tolerance)
{
    const Strings values = {POOL_NEW(pool, const char *, track->count), track->count};
    for (size_t i = 0; i < track->count; i++)
        values.items[i] = track->keys[i].text;
    TrackText text = {.values = join(pool, values, ';')};
    if (track->count == 1)
        return text;
    if (!is_evenly_spaced(track, time_tolerance))
        text.times = spell_times(pool, track, time_tolerance);
    if (track->mode == CALC_SPLINE)
        text.splines = spell_splines(pool, track);
    if (track->mode != CALC_LINEAR)
        text.mode = track->mode == CALC_SPLINE ? "spline" : "discrete";
    return text;
}

void track_store(Survey *survey, const Track *track, TrackText text)
{
    Node *element = track->animation->element;
    Document *document = survey->document;
    if (element->tag == TAG_SET) {
        node_set(document, element, ATTR_TO, text.values);
        return;
    }
    node_set(document, element, ATTR_FROM, nullptr);
    node_set(document, element, ATTR_TO, nullptr);
    node_set(document, element, ATTR_VALUES, text.values);
    node_set(document, element, ATTR_KEY_TIMES, text.times);
    node_set(document, element, ATTR_KEY_SPLINES, text.splines);
    node_set(document, element, ATTR_CALC_MODE, text.mode);
}

bool animation_always_applies(const Survey *survey, const Animation *animation)
{
    const Timing *timing = &animation->timing;
    const Cue *begin = timing->begins.items;
    return timing->valid && timing->begins.count == 1 && begin->kind == CUE_OFFSET &&
           begin->offset <= 0 && !timing->ends.count && timing->max == INFINITY &&
           (timing->active == INFINITY || (timing->freeze && begin->offset == 0)) &&
           (isfinite(timing->duration) || animation->element->tag == TAG_SET) &&
           !facts_of(survey, animation->element)->needed;
}

bool animations_coincide(const Animation *a, const Animation *b)
{
    static const Attr timing[] = {ATTR_BEGIN,        ATTR_DUR,        ATTR_END,
                                  ATTR_FILL,         ATTR_MAX,        ATTR_MIN,
                                  ATTR_REPEAT_COUNT, ATTR_REPEAT_DUR, ATTR_RESTART};
    for (size_t i = 0; i < COUNT_OF(timing); i++) {
        if (!equal(node_get(a->element, timing[i]), node_get(b->element, timing[i])))
            return false;
    }
    return true;
}
