#include "svg/keyframes.h"

#include <math.h>

typedef enum {
    PART_DURATION,
    PART_DELAY,
    PART_EASING,
    PART_ITERATIONS,
    PART_DIRECTION,
    PART_FILL,
    PART_STATE,
    PART_NAME,
    PART_COUNT,
} Part;

static const char *const longhands[PART_COUNT] = {
    "animation-duration",        "animation-delay",     "animation-timing-function",
    "animation-iteration-count", "animation-direction", "animation-fill-mode",
    "animation-play-state",      "animation-name",
};

static bool parse_time(const char *text, double *seconds)
{
    if (!scan_number(&text, text + strlen(text), seconds))
        return false;
    *seconds /= equal(text, "ms") ? 1000 : 1;
    return is_one_of(text, "s ms");
}

static bool fits(Part part, const char *word)
{
    double number;
    Easing easing;
    switch (part) {
    case PART_DURATION:
    case PART_DELAY:
        return parse_time(word, &number);
    case PART_EASING:
        return easing_parse_css(word, &easing) || strchr(word, '(');
    case PART_ITERATIONS:
        return equal(word, "infinite") || parse_number(word, &number);
    case PART_DIRECTION:
        return is_one_of(word, "normal reverse alternate alternate-reverse");
    case PART_FILL:
        return is_one_of(word, "none forwards backwards both");
    case PART_STATE:
        return is_one_of(word, "running paused");
    default:
        return true;
    }
}

/* Each word goes to the first part that it fits and that is still empty. Returns false if two are
 * left for the name. */
static bool expand_shorthand(Pool *pool, Strings items, Strings lists[PART_COUNT])
{
    bool clear = true;
    for (Part part = 0; part < PART_COUNT; part++)
        lists[part] = (Strings){POOL_NEW(pool, const char *, items.count), items.count};
    for (size_t i = 0; i < items.count; i++) {
        const Strings words = css_split(pool, items.items[i], ' ');
        for (size_t w = 0; w < words.count; w++) {
            Part part = 0;
            while (part < PART_NAME && (lists[part].items[i] || !fits(part, words.items[w])))
                part++;
            clear &= !lists[part].items[i];
            lists[part].items[i] = words.items[w];
        }
    }
    return clear;
}

bool animation_shorthand_is_clear(Pool *pool, const char *value)
{
    Strings lists[PART_COUNT];
    return expand_shorthand(pool, css_split(pool, value, ','), lists);
}

static void gather(Pool *pool, const Cascade *cascade, const Node *element, bool important,
                   Strings lists[PART_COUNT])
{
    for (DeclarationCursor cursor = cascade_walk(cascade, element); cascade_next(&cursor);) {
        const Declaration *declaration = cursor.declaration;
        if (cursor.applies == APPLIES_SOMETIMES || declaration->important != important ||
            !starts_with(declaration->name, "animation"))
            continue;
        const Strings items =
            css_split(pool, cascade_resolve(cascade, pool, element, declaration->value), ',');
        if (equal(declaration->name, "animation"))
            expand_shorthand(pool, items, lists);
        for (Part part = 0; part < PART_COUNT; part++) {
            if (equal(declaration->name, longhands[part]))
                lists[part] = items;
        }
    }
}

static Playback playback_of(const Rule *keyframes, const char *const words[PART_COUNT])
{
    Playback playback = {
        keyframes,
        .reverse = strstr(words[PART_DIRECTION], "reverse"),
        .alternate = strstr(words[PART_DIRECTION], "alternate"),
        .fills_backwards = is_one_of(words[PART_FILL], "backwards both"),
        .fills_forwards = is_one_of(words[PART_FILL], "forwards both"),
        .paused = equal(words[PART_STATE], "paused"),
    };
    if (!parse_time(words[PART_DURATION], &playback.duration) || playback.duration < 0)
        playback.duration = 0;
    if (!parse_time(words[PART_DELAY], &playback.delay))
        playback.delay = 0;
    if (!parse_number(words[PART_ITERATIONS], &playback.iterations) || playback.iterations < 0)
        playback.iterations = equal(words[PART_ITERATIONS], "infinite") ? INFINITY : 1;
    if (!easing_parse_css(words[PART_EASING], &playback.easing))
        easing_parse_css("ease", &playback.easing);
    return playback;
}

Playback *playbacks_read(Pool *pool, const Cascade *cascade, const Node *element)
{
    if (!cascade->keyframes.count)
        return nullptr;
    Strings lists[PART_COUNT] = {};
    gather(pool, cascade, element, false, lists);
    gather(pool, cascade, element, true, lists);
    Playback *first = nullptr, **link = &first;
    for (size_t i = 0; i < lists[PART_NAME].count; i++) {
        const char *words[PART_COUNT];
        for (Part part = 0; part < PART_COUNT; part++) {
            const char *word =
                lists[part].count ? lists[part].items[i % lists[part].count] : nullptr;
            words[part] = word ? word : "";
        }
        const Rule *keyframes =
            table_get(&cascade->keyframes, words[PART_NAME], strlen(words[PART_NAME]));
        if (!keyframes)
            continue;
        *link = POOL_NEW(pool, Playback, 1);
        **link = playback_of(keyframes, words);
        link = &(*link)->next;
    }
    return first;
}

bool playback_progress(const Playback *playback, double seconds, double *progress)
{
    const double elapsed = (playback->paused ? 0 : seconds) - playback->delay;
    const bool before = elapsed < 0;
    const bool after =
        !before && !(playback->duration > 0 && elapsed / playback->duration < playback->iterations);
    if ((before && !playback->fills_backwards) || (after && !playback->fills_forwards))
        return false;
    double done = before ? 0 : elapsed / playback->duration;
    if (after)
        done = isfinite(playback->iterations) ? playback->iterations : 1;
    const double iteration = after ? fmax(ceil(done) - 1, 0) : floor(done);
    const bool backwards = playback->reverse != (playback->alternate && fmod(iteration, 2) == 1);
    *progress = backwards ? 1 - (done - iteration) : done - iteration;
    return true;
}

const char *frame_get(const Rule *frame, const char *property)
{
    for (size_t i = frame->declarations.count; i--;) {
        const Declaration *declaration = &frame->declarations.items[i];
        if (!declaration->important && equal(declaration->name, property))
            return declaration->value;
    }
    return nullptr;
}

bool playback_span(const Playback *playback, const char *property, double progress, Span *span)
{
    const char *timing = nullptr;
    double start = 0, end = 1;
    *span = (Span){};
    for (const Rule *frame = playback->keyframes->children; frame; frame = frame->next) {
        for (size_t i = 0; i < frame->offset_count; i++) {
            const double offset = frame->offsets[i];
            const char *value =
                offset >= start && offset <= end ? frame_get(frame, property) : nullptr;
            if (value && offset <= progress && offset < 1) {
                start = offset;
                span->from = value;
                timing = frame_get(frame, longhands[PART_EASING]);
            } else if (value) {
                end = offset;
                span->to = value;
            }
        }
    }
    Easing easing;
    if (!timing || !easing_parse_css(timing, &easing))
        easing = playback->easing;
    span->weight = easing_apply(&easing, (progress - start) / (end - start));
    return span->from || span->to;
}
