/* While an element is hidden, its keys may be anything. Repeating a neighbour there, or leaving
 * them out, lets the other rewrites drop them. */
#include "rewrite/passes.h"
#include "rewrite/track.h"

static bool hides(const Key *key)
{
    return key->value.form ? key->value.numbers[0] <= 0 : equal(key->text, "none");
}

/* Whether the curtain is down all the way from `start` to `end`. Calls come in order of time. */
static bool is_down(const Track *curtain, size_t *cursor, double start, double end)
{
    const double slack = 4 * CUT_TOLERANCE;
    while (*cursor + 1 < curtain->count && curtain->keys[*cursor + 1].time <= start + slack)
        ++*cursor;
    for (size_t i = *cursor; i < curtain->count; i++) {
        if (!hides(&curtain->keys[i]))
            return false;
        if (end < 1 && track_key_end(curtain, i) >= end - slack)
            break;
    }
    return true;
}

static bool find_curtain(Survey *survey, const Animation *animation, Track *curtain)
{
    for (const Node *node = animation->target; node_is_drawn(node); node = node->parent) {
        const Drivers *drivers = timeline_drivers(&survey->timeline, node);
        for (const Animation *other = drivers->animations; other; other = other->next) {
            if ((other->attr == ATTR_OPACITY || other->attr == ATTR_DISPLAY) && !other->additive &&
                !other->accumulates && animations_coincide(animation, other) &&
                animation_count(survey, node, other->attr) == 1 &&
                !is_styled(survey, node, other->attr) && track_read(survey, other, curtain) &&
                curtain->mode == CALC_DISCRETE && !track_is_constant(curtain))
                return true;
        }
    }
    return false;
}

static bool fill_steps(Track *track, const Track *curtain)
{
    bool changed = false;
    size_t cursor = 0, first_seen = track->count;
    for (size_t i = 0; i < track->count; i++) {
        Key *key = &track->keys[i];
        if (!is_down(curtain, &cursor, key->time, track_key_end(track, i))) {
            first_seen = i < first_seen ? i : first_seen;
        } else if (i > first_seen) {
            changed |= !equal(key->text, key[-1].text);
            key->text = key[-1].text;
        }
    }
    for (size_t i = 0; i < first_seen && first_seen < track->count; i++) {
        changed |= !equal(track->keys[i].text, track->keys[first_seen].text);
        track->keys[i].text = track->keys[first_seen].text;
    }
    return changed;
}

static bool skip_lines(Track *track, const Track *curtain)
{
    const size_t count = track->count;
    size_t cursor = 0, kept = 1;
    for (size_t i = 1; i < count; i++) {
        if (i + 1 == count ||
            !is_down(curtain, &cursor, track->keys[kept - 1].time, track->keys[i + 1].time))
            track->keys[kept++] = track->keys[i];
    }
    track->count = kept;
    return kept < count;
}

static void drop(Survey *survey, Node *element)
{
    const Animation *animation = timeline_animation(&survey->timeline, element);
    if (!animation || !animation->target || animation->keys.count < 2 || animation->accumulates ||
        animation->attr == ATTR_OPACITY || animation->attr == ATTR_DISPLAY)
        return;
    const Facts *facts = facts_of(survey, animation->target);
    Track track, curtain;
    if (facts->elsewhere || facts->boxed || facts->needed ||
        !find_curtain(survey, animation, &curtain) || !track_read(survey, animation, &track))
        return;
    if (track.mode == CALC_DISCRETE ? fill_steps(&track, &curtain) : skip_lines(&track, &curtain))
        track_store(survey, &track, track_spell(&survey->pool, &track, 0));
}

void drop_unseen_keys(Survey *survey)
{
    if (!survey->interactive)
        survey_each(survey, drop);
}
