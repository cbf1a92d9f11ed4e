/* Rounds SMIL keys to what can be seen, and drops the repeated ones and those on a straight line.
 */
#include "base/number.h"
#include "base/sizes.h"
#include "rewrite/passes.h"
#include "rewrite/precision.h"
#include "rewrite/thinning.h"
#include "svg/path.h"

#include <math.h>

enum {
    /* Key times hardly compress, so a list that is shorter with them may weigh more on the wire.
     * In lists long enough to tell, a packed byte counts as this many plain ones. */
    PACKED_WEIGHT = 8,
    LONG_LIST = 2000,
    MARKUP_OF_TIMES = sizeof " keyTimes=''" - 1,
    STEEPEST_SPLINE = 8,
};

static const char *spell_key(Pool *pool, const Track *track, const Precision *precision,
                             const Key *key)
{
    const Animation *animation = track->animation;
    if (!key->value.form || (track->mode == CALC_DISCRETE && !animation->type &&
                             !animation->additive && !animation->accumulates))
        return respell(pool, precision, key->text);
    Value value = value_blend(pool, animation->kind, &key->value, 1, &key->value, 0);
    precision_round(pool, precision, &value);
    Text out = {.arena = pool->arena};
    if (animation->type)
        transform_write_key(&out, &value, EXACT_PLACES);
    else
        value_write(&out, animation->kind, &value, EXACT_PLACES);
    return out.data;
}

/* Paths interpolate only with the same commands, so all are absolute or all relative. */
static void spell_paths(Pool *pool, Track *track, const Precision *precision)
{
    int places = 0;
    for (size_t i = 0; i < track->count; i++)
        places = max_int(places, precision_path_places(pool, precision, &track->keys[i].value));
    size_t shortest = SIZE_MAX;
    for (PathStyle style = PATH_ABSOLUTE; style <= PATH_RELATIVE; style++) {
        Text out = {.arena = pool->arena};
        for (size_t i = 0; i < track->count; i++) {
            path_write(&out, &track->keys[i].value, places, style);
            text_add_char(&out, ';');
        }
        if (out.length >= shortest)
            continue;
        shortest = out.length;
        const Strings texts = split(pool, out.data, ';');
        for (size_t i = 0; i < track->count; i++)
            track->keys[i].text = texts.items[i];
    }
}

static void spell_keys(Pool *pool, Track *track, const Precision *precision)
{
    const Animation *animation = track->animation;
    if (animation->kind == KIND_PATH &&
        (track->mode != CALC_DISCRETE || animation->additive || animation->accumulates)) {
        spell_paths(pool, track, precision);
        return;
    }
    const char *previous = nullptr;
    for (Key *key = track->keys; key < track->keys + track->count; key++) {
        const char *text = key->text;
        key->text = text == previous ? key[-1].text : spell_key(pool, track, precision, key);
        previous = text;
    }
}

static size_t thin_steps(const Track *track)
{
    const Timing *timing = &track->animation->timing;
    const bool end_shows = track->animation->accumulates ||
                           (timing->freeze && (isfinite(timing->active) || timing->ends.count ||
                                               isfinite(timing->max) || !timing->valid));
    Key *keys = track->keys;
    size_t kept = 0;
    for (size_t i = 0; i < track->count; i++) {
        const bool shows =
            keys[i].time < track_key_end(track, i) || (i + 1 == track->count && end_shows);
        if (shows && (!kept || !equal(keys[i].text, keys[kept - 1].text)))
            keys[kept++] = keys[i];
    }
    return kept;
}

static size_t cost_of(Pool *pool, TrackText text, bool packed)
{
    const char *all = pool_printf(pool, "%s%s%s", text.values, text.times ? text.times : "",
                                  text.splines ? text.splines : "");
    const Bytes bytes = {all, strlen(all)};
    return bytes.size + (text.times ? MARKUP_OF_TIMES : 0) +
           (packed ? PACKED_WEIGHT * sizes_measure(pool->arena, bytes, SVGOPT_SIZE_GZIP) : 0);
}

static void straighten(Track *track)
{
    for (size_t i = 0; i + 1 < track->count; i++) {
        if (!easing_is_linear(&track->keys[i].spline))
            return;
    }
    if (track->mode == CALC_SPLINE)
        track->mode = CALC_LINEAR;
}

static TrackText spell_track(Pool *pool, const Track *track, const double *tolerances)
{
    if (track->mode == CALC_DISCRETE)
        return track_spell(pool, track, CUT_TOLERANCE);
    return track_spell(pool, track,
                       time_tolerance(track->keys, track->count, tolerances) /
                           (track->mode == CALC_SPLINE ? STEEPEST_SPLINE : 1));
}

/* Browsers differ on the way between two colours of unequal alpha. */
static bool fades(const Track *track)
{
    for (size_t i = 1; i < track->count && track->animation->kind == KIND_COLOUR; i++) {
        if (track->keys[i].value.numbers[3] != track->keys->value.numbers[3])
            return true;
    }
    return false;
}

static Track thinned(Pool *pool, const Track *track, const double *tolerances)
{
    Track thin = *track;
    thin.keys = memcpy(POOL_NEW(pool, Key, track->count), track->keys, track->count * sizeof(Key));
    if (thin.mode == CALC_DISCRETE)
        thin.count = thin_steps(&thin);
    else if (thin.mode == CALC_LINEAR && !fades(track))
        thin.count = thin_lines(pool, thin.keys, thin.count, tolerances);
    if (thin.mode != CALC_DISCRETE)
        thin.count = thin_holds(thin.keys, thin.count);
    if (thin.count == 2 && equal(thin.keys[0].text, thin.keys[1].text))
        thin.count = 1;
    return thin;
}

/* Rounding adds up over repeats. */
static Precision precision_for(Survey *survey, const Animation *animation)
{
    if (animation->accumulates)
        return (Precision){.kind = animation->kind, .keeps_corners = true};
    return precision_of(survey, animation->target, animation->attr);
}

static void rewrite_track(Survey *survey, Track *track)
{
    Pool *pool = &survey->pool;
    const Precision precision = precision_for(survey, track->animation);
    straighten(track);
    spell_keys(pool, track, &precision);
    double *tolerances =
        track->uniform ? precision_tolerances(pool, &precision, &track->keys->value) : nullptr;
    /* Half is for rounding, and half for leaving keys out. */
    for (size_t i = 0; tolerances && i < track->keys->value.count; i++)
        tolerances[i] /= 2;
    const Track thin = thinned(pool, track, tolerances);
    TrackText text = spell_track(pool, &thin, tolerances);
    if (text.times && thin.count < track->count) {
        const TrackText whole = spell_track(pool, track, tolerances);
        const bool packed = strlen(text.times) > LONG_LIST && survey->weighs_packing;
        if (cost_of(pool, whole, packed) < cost_of(pool, text, packed))
            text = whole;
    }
    track_store(survey, track, text);
}

static void thin(Survey *survey, Node *element)
{
    const Animation *animation = timeline_animation(&survey->timeline, element);
    const bool reachable =
        survey->opaque && (node_get(element, ATTR_ID) || node_get(element, ATTR_CLASS) ||
                           !node_get(element, ATTR_VALUES));
    Track track;
    if (animation && !reachable && track_read(survey, animation, &track) &&
        !(animation->kind == KIND_PATH && is_built_upon(survey, animation->target, ATTR_D)))
        rewrite_track(survey, &track);
}

void thin_keys(Survey *survey)
{
    if (!survey->keys_in_reach)
        survey_each(survey, thin);
}
