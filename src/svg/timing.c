#include "svg/timing.h"

#include "base/scan.h"
#include "svg/value.h"

#include <math.h>

enum {
    CLOCK_PLACES = 6, /* no browser keeps less than a microsecond */
};

/* SMIL numbers have no sign and no exponent. */
static bool scan_unsigned(const char **at, double *number)
{
    return scan_number(at, *at + strspn(*at, "0123456789."), number);
}

bool clock_parse(const char *text, double *seconds)
{
    if (!text)
        return false;
    const char *at = skip_spaces(text);
    if (!scan_unsigned(&at, seconds))
        return false;
    if (*at == ':') {
        double part;
        for (int i = 0; i < 2 && scan_word(&at, ":"); i++) {
            if (strspn(at, "0123456789") != 2 || !scan_unsigned(&at, &part) || part >= 60)
                return false;
            *seconds = *seconds * 60 + part;
        }
    } else if (scan_word(&at, "ms")) {
        *seconds /= 1000;
    } else if (scan_word(&at, "min")) {
        *seconds *= 60;
    } else if (scan_word(&at, "h")) {
        *seconds *= 3600;
    } else {
        scan_word(&at, "s");
    }
    return !*skip_spaces(at) && *seconds < 1e12;
}

void clock_write(Text *out, double seconds)
{
    text_add_number(out, seconds, CLOCK_PLACES);
}

static bool parse_offset(const char *text, double *seconds)
{
    const bool negative = *text == '-';
    if (!clock_parse(text + (negative || *text == '+'), seconds))
        return false;
    *seconds *= negative ? -1 : 1;
    return true;
}

/* Up to the first full stop that is not escaped, or nullptr if there is none. */
static const char *scan_id(Pool *pool, const char **cursor)
{
    char *id = pool_alloc(pool, strlen(*cursor) + 1, 1), *end = id;
    for (const char *at = *cursor; *at && !strchr("+( ", *at); *end++ = *at++) {
        if (*at == '.') {
            if (!is_letter(at[1]))
                break;
            *cursor = at + 1;
            return id;
        }
        at += *at == '\\' && at[1];
    }
    return nullptr;
}

static Cue parse_cue(Pool *pool, const char *text)
{
    Cue cue = {.kind = CUE_OFFSET};
    if (parse_offset(text, &cue.offset))
        return cue;
    cue = (Cue){CUE_EVENT, .id = scan_id(pool, &text)};
    const char *end = text;
    while (is_letter(*end))
        end++;
    if (*end == '(' && strchr(end, ')'))
        end = strchr(end, ')') + 1;
    cue.event = pool_string(pool, text, (size_t)(end - text));
    end = skip_spaces(end);
    if (!is_letter(*text) || (*end && (!strchr("+-", *end) || !parse_offset(end, &cue.offset))))
        cue.kind = CUE_INVALID;
    else if (cue.id && equal(cue.event, "begin"))
        cue.kind = CUE_BEGIN;
    else if (cue.id && equal(cue.event, "end"))
        cue.kind = CUE_END;
    else if (cue.id && scan_word(&text, "repeat(") && scan_unsigned(&text, &cue.iteration))
        cue.kind = CUE_REPEAT;
    return cue;
}

Cues cues_parse(Pool *pool, const char *text)
{
    const Strings parts = split(pool, text, ';');
    const Cues cues = {POOL_NEW(pool, Cue, parts.count), parts.count};
    for (size_t i = 0; i < parts.count; i++)
        cues.items[i] = parse_cue(pool, parts.items[i]);
    return cues;
}

static void write_id(Text *out, const char *id)
{
    for (; *id; id++)
        text_printf(out, strchr("+(. \\", *id) ? "\\%c" : "%c", *id);
    text_add_char(out, '.');
}

void cues_write(Text *out, Cues cues)
{
    text_add(out, "");
    for (const Cue *cue = cues.items; cue < cues.items + cues.count; cue++) {
        if (cue > cues.items)
            text_add_char(out, ';');
        if (cue->id)
            write_id(out, cue->id);
        if (cue->event)
            text_add(out, cue->event);
        const double offset = round_to(cue->offset, CLOCK_PLACES);
        if (cue->event && offset > 0)
            text_add_char(out, '+');
        if (!cue->event || offset != 0)
            clock_write(out, offset);
    }
}

/* Browsers read a hyphen in an id as the start of an offset, and some ignore escapes. */
static bool cues_are_valid(Cues cues, const char *text)
{
    for (size_t i = 0; i < cues.count; i++) {
        const Cue *cue = &cues.items[i];
        if (cue->kind == CUE_INVALID || (cue->id && (!*cue->id || strchr(cue->id, '-'))))
            return false;
    }
    return cues.count > 0 && !strchr(text, '\\');
}

/* NAN if the attribute is absent or invalid. */
static double read_span(const Node *node, Attr attr, bool *valid)
{
    const char *text = node_get(node, attr);
    double span;
    if (equal(text, "indefinite") && attr != ATTR_MIN)
        return INFINITY;
    const bool parsed =
        attr == ATTR_REPEAT_COUNT ? parse_number(text, &span) : clock_parse(text, &span);
    if (parsed && span > 0)
        return span;
    *valid &= !text;
    return NAN;
}

Timing timing_parse(Pool *pool, const Node *animation)
{
    const char *begin = node_get(animation, ATTR_BEGIN), *end = node_get(animation, ATTR_END);
    const char *restart = node_get(animation, ATTR_RESTART);
    Timing timing = {
        .begins = cues_parse(pool, begin ? begin : "0"),
        .ends = cues_parse(pool, end ? end : ""),
        .freeze = equal(node_get(animation, ATTR_FILL), "freeze"),
    };
    if (is_one_of(restart, "never whenNotActive"))
        timing.restart = equal(restart, "never") ? RESTART_NEVER : RESTART_WHEN_NOT_ACTIVE;
    timing.valid = timing.cues_valid = (!begin || cues_are_valid(timing.begins, begin)) &&
                                       (!end || cues_are_valid(timing.ends, end));

    /* fmin() and fmax() pass over a NAN. */
    timing.duration = fmin(read_span(animation, ATTR_DUR, &timing.valid), INFINITY);
    timing.active = fmin(timing.duration * read_span(animation, ATTR_REPEAT_COUNT, &timing.valid),
                         read_span(animation, ATTR_REPEAT_DUR, &timing.valid));
    if (isnan(timing.active))
        timing.active = timing.duration;
    timing.min = fmax(read_span(animation, ATTR_MIN, &timing.valid), 0);
    timing.max = fmin(read_span(animation, ATTR_MAX, &timing.valid), INFINITY);
    if (timing.min > timing.max) {
        timing.min = 0;
        timing.max = INFINITY;
    }
    return timing;
}
