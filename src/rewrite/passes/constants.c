/* Removes animations that do nothing, and turns those that never change into attributes. */
#include "rewrite/passes.h"
#include "rewrite/track.h"
#include "svg/transform.h"

#include <math.h>

static bool is_removable(const Survey *survey, const Animation *animation)
{
    return !survey->rigid && animation->element->parent &&
           !facts_of(survey, animation->element)->referenced && !animation->element->first;
}

static bool never_begins(const Survey *survey, const Animation *animation)
{
    const Cues begins = animation->timing.begins;
    for (size_t i = 0; i < begins.count; i++) {
        if (begins.items[i].kind == CUE_OFFSET || begins.items[i].kind >= CUE_EVENT ||
            timeline_find(&survey->timeline, begins.items[i].id))
            return false;
    }
    return animation->timing.valid;
}

/* Adding zeros does nothing, whichever type a browser takes an unknown one for. */
static bool adds_nothing(Survey *survey, const Animation *animation)
{
    if (!animation->type || !animation->additive || animation->style || !animation->keys.count)
        return false;
    const bool known = is_one_of(animation->type, "translate scale rotate skewX skewY");
    for (size_t i = 0; i < animation->keys.count; i++) {
        Value key;
        if (!transform_parse_key(&survey->pool, known ? animation->type : "translate",
                                 animation->keys.items[i], &key))
            return false;
        const Value identity = transform_identity(&survey->pool, &key);
        for (size_t n = 0; n < (*key.form == STEP_ROTATE ? 1 : key.count); n++) {
            if (key.numbers[n] != identity.numbers[n])
                return false;
        }
    }
    return !animation->accumulates;
}

static bool read_constant(Survey *survey, const Animation *animation, Track *track)
{
    return !animation->accumulates && animation->keys.count <= 2 &&
           track_read(survey, animation, track) && track_is_constant(track);
}

/* The lowest transform can join the attribute, if it is under all the others at all times. */
static bool is_lowest(const Survey *survey, const Animation *animation)
{
    const Animation *other = timeline_drivers(&survey->timeline, animation->target)->animations;
    for (; other; other = other->next) {
        if (other == animation || other->attr != ATTR_TRANSFORM || !other->element->parent)
            continue;
        if (other < animation || other->style || !animations_coincide(animation, other))
            return false;
    }
    return true;
}

static void fold_transform(Survey *survey, const Animation *animation)
{
    const char *base = node_get(animation->target, ATTR_TRANSFORM);
    Track track;
    Value list;
    if (animation->attr != ATTR_TRANSFORM || !has_plain_placement(survey, animation->target) ||
        !is_lowest(survey, animation) ||
        (base && !transform_parse(&survey->pool, base, SYNTAX_ATTRIBUTE, &list)))
        return;
    if (is_removable(survey, animation) && animation_always_applies(survey, animation) &&
        read_constant(survey, animation, &track)) {
        Text sum = {.arena = survey->pool.arena};
        text_add(&sum, base && animation->additive ? base : "");
        transform_write(&sum, &track.keys->value, EXACT_PLACES, SYNTAX_ATTRIBUTE);
        node_set(survey->document, animation->target, ATTR_TRANSFORM, sum.data);
        node_detach(animation->element);
    } else if (!base && animation->additive && animation->valid && !animation->style) {
        node_set(survey->document, animation->element, ATTR_ADDITIVE, nullptr);
    }
}

static void turn_into_set(Survey *survey, Node *element, const char *value)
{
    static const Attr spent[] = {ATTR_VALUES, ATTR_FROM, ATTR_KEY_TIMES, ATTR_KEY_SPLINES,
                                 ATTR_CALC_MODE};
    node_rename(element, TAG_SET);
    node_set(survey->document, element, ATTR_TO, value);
    for (size_t i = 0; i < COUNT_OF(spent); i++)
        node_set(survey->document, element, spent[i], nullptr);
}

/* What only a <set> hides is there for viewers that play no animation. */
static bool hides_a_poster(const Animation *animation)
{
    return animation->element->tag == TAG_SET &&
           is_one_of(animation->name, "display visibility opacity");
}

static void fold_attribute(Survey *survey, const Animation *animation, bool may_fold)
{
    Node *target = animation->target;
    Track track;
    if (animation->additive || !read_constant(survey, animation, &track))
        return;
    const char *value = track.keys->text;
    const bool alone = animation_count(survey, target, animation->attr) == 1 &&
                       !is_styled(survey, target, animation->attr);
    /* The root's size and viewBox also shape the page around it. */
    const bool foldable = may_fold && alone && !hides_a_poster(animation) &&
                          is_removable(survey, animation) && target->tag != TAG_SVG &&
                          isfinite(facts_of(survey, target)->zoom);
    if (foldable && (animation_always_applies(survey, animation) ||
                     equal(value, node_get(target, animation->attr)))) {
        node_set(survey->document, target, animation->attr, value);
        node_detach(animation->element);
    } else if (animation->element->tag == TAG_ANIMATE && !survey->rigid &&
               isfinite(animation->timing.duration)) {
        turn_into_set(survey, animation->element, value);
    }
}

/* One animation of the wrong kind of outline stops all of them in WebKit, which then shows the
 * attributes as they are. */
static bool plays_everywhere(const Timeline *timeline)
{
    for (size_t i = 0; i < timeline->animation_count; i++) {
        if (timeline->animations[i].target && !animation_suits_target(&timeline->animations[i]))
            return false;
    }
    return true;
}

void fold_constants(Survey *survey)
{
    const Timeline *timeline = &survey->timeline;
    const bool may_fold = plays_everywhere(timeline);
    for (const Animation *at = timeline->animations;
         at < timeline->animations + timeline->animation_count; at++) {
        if (!facts_of(survey, at->element)->frozen && is_removable(survey, at) &&
            (!at->target || never_begins(survey, at) || adds_nothing(survey, at)))
            node_detach(at->element);
    }
    for (const Animation *at = timeline->animations;
         at < timeline->animations + timeline->animation_count; at++) {
        if (!at->element->parent || !at->target || facts_of(survey, at->element)->frozen)
            continue;
        if (!at->type)
            fold_attribute(survey, at, may_fold);
        else if (may_fold)
            fold_transform(survey, at);
    }
}
