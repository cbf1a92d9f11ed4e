/* Rounds the frames of CSS animations, drops those that add nothing, and joins equal ones. */
#include "rewrite/passes.h"
#include "rewrite/precision.h"
#include "rewrite/sheets.h"
#include "rewrite/thinning.h"

#include <math.h>
#include <stdlib.h>

/* What all the elements that play one @keyframes can bear. */
typedef struct {
    Precision precision[ATTR_COUNT];
    bool eased;
} Audience;

static void add_player(Survey *survey, Table *audiences, const Node *element,
                       const Playback *playback)
{
    const Rule *keyframes = playback->keyframes;
    void **slot = table_slot(audiences, keyframes->prelude, strlen(keyframes->prelude));
    const bool first = !*slot;
    Audience *audience = *slot = first ? POOL_NEW(&survey->pool, Audience, 1) : *slot;
    audience->eased |= !easing_is_linear(&playback->easing);
    for (DeclarationCursor cursor = cascade_walk(&survey->timeline.cascade, element);
         cascade_next(&cursor);)
        audience->eased |=
            (cursor.applies != APPLIES_ALWAYS || strstr(cursor.declaration->value, "var(")) &&
            starts_with(cursor.declaration->name, "animation");
    for (Attr attr = 1; attr < ATTR_COUNT; attr++) {
        if (!keyframes->sets[attr])
            continue;
        const Precision own = precision_of(survey, element, attr);
        audience->precision[attr] = first ? own : precision_combine(own, audience->precision[attr]);
    }
}

/* A length keeps its unit, which some browsers insist on. */
static bool parse_declared(Pool *pool, const Declaration *declaration, Value *value)
{
    const ValueKind kind = attr_info[declaration->attr].kind;
    if (kind == KIND_TRANSFORM)
        return transform_parse(pool, declaration->value, SYNTAX_CSS, value);
    return declaration->attr &&
           (kind == KIND_LENGTH || kind == KIND_OPACITY || kind == KIND_COLOUR) &&
           value_parse(pool, kind, declaration->value, value) && value_is_unitless(kind, value);
}

/* translateX() and translate() interpolate as one function, so respelling keeps lists matched. */
static void round_declaration(Pool *pool, const Audience *audience, Declaration *declaration)
{
    const Precision *precision = &audience->precision[declaration->attr];
    Value value;
    if (!parse_declared(pool, declaration, &value))
        return;
    precision_round(pool, precision, &value);
    Text out = {.arena = pool->arena};
    if (precision->kind == KIND_TRANSFORM)
        transform_write(&out, &value, EXACT_PLACES, SYNTAX_CSS);
    else
        value_write(&out, precision->kind, &value, EXACT_PLACES);
    if (precision->kind == KIND_LENGTH && strstr(declaration->value, "px") && value.numbers[0] != 0)
        text_add(&out, "px");
    if (out.length < strlen(declaration->value) &&
        (precision->kind != KIND_LENGTH || value.count == 1))
        declaration->value = out.data;
}

/* The frames of one @keyframes, one for each offset. A key's text is its whole block. */
typedef struct {
    Key *keys;
    size_t count;
    Table blocks;        /* from a key's text to a Rule that has it */
    const Rule *pattern; /* if all frames set the same properties, the first */
    double *tolerances;  /* if they are all numbers of one form too */
} Frames;

static bool set_the_same(const Rule *a, const Rule *b)
{
    for (size_t i = 0; i < a->declarations.count && a->declarations.count == b->declarations.count;
         i++) {
        if (!equal(a->declarations.items[i].name, b->declarations.items[i].name) ||
            a->declarations.items[i].important || b->declarations.items[i].important)
            return false;
    }
    return a->declarations.count == b->declarations.count;
}

/* CSS takes a matrix apart, and multiplies a colour by its alpha, before it interpolates. */
static bool is_linear(ValueKind kind, const Value *value)
{
    return kind == KIND_COLOUR ? value->numbers[3] == 1
                               : kind != KIND_TRANSFORM || !strchr(value->form, STEP_MATRIX);
}

/* All of a frame's numbers as one value. Its form is nullptr if they do not interpolate plainly. */
static Value gather_numbers(Pool *pool, const Audience *audience, const Rule *frame,
                            double **tolerances)
{
    ARRAY(double) numbers = {}, limits = {};
    const char *form = "";
    for (size_t i = 0; i < frame->declarations.count; i++) {
        const Declaration *declaration = &frame->declarations.items[i];
        Value value;
        if (!parse_declared(pool, declaration, &value) ||
            !is_linear(attr_info[declaration->attr].kind, &value))
            return (Value){};
        const double *own =
            precision_tolerances(pool, &audience->precision[declaration->attr], &value);
        for (size_t n = 0; n < value.count; n++) {
            ARRAY_PUSH(pool->arena, &numbers, value.numbers[n]);
            ARRAY_PUSH(pool->arena, &limits, own[n] / 2);
        }
        form = pool_printf(pool, "%s;%s", form, value.form);
    }
    *tolerances = limits.items;
    return (Value){form, numbers.items, numbers.count};
}

static int compare_times(const void *left, const void *right)
{
    const Key *a = left, *b = right;
    return (a->time > b->time) - (a->time < b->time);
}

static Frames read_frames(Pool *pool, const Audience *audience, Rule *keyframes)
{
    Frames frames = {.blocks = {.arena = pool->arena}, .pattern = keyframes->children};
    ARRAY(Key) keys = {};
    bool uniform = true;
    for (Rule *frame = keyframes->children; frame; frame = frame->next) {
        Key key = {.value = gather_numbers(pool, audience, frame, &frames.tolerances)};
        for (size_t i = 0; i < frame->declarations.count; i++)
            round_declaration(pool, audience, &frame->declarations.items[i]);
        Text block = {.arena = pool->arena};
        css_write_declarations(&block, frame->declarations);
        key.text = block.data;
        *table_slot(&frames.blocks, block.data, block.length) = frame;
        for (size_t i = 0; i < frame->offset_count; i++) {
            key.time = frame->offsets[i];
            ARRAY_PUSH(pool->arena, &keys, key);
        }
        if (frames.pattern && !set_the_same(frames.pattern, frame))
            frames.pattern = nullptr;
        uniform &= key.value.form && keys.count && value_matches(&key.value, &keys.items[0].value);
    }
    if (keys.count)
        qsort(keys.items, keys.count, sizeof *keys.items, compare_times);
    frames.keys = keys.items;
    frames.count = keys.count;
    frames.tolerances = uniform && frames.pattern ? frames.tolerances : nullptr;
    return frames;
}

/* Frames at one offset cascade, so offsets that differ must stay apart. 0 if two are equal. */
static double least_gap(const Frames *frames)
{
    double gap = 1;
    for (size_t i = 1; i < frames->count; i++)
        gap = fmin(gap, frames->keys[i].time - frames->keys[i - 1].time);
    return gap;
}

static void write_frames(Pool *pool, const Frames *frames, double tolerance, Rule *keyframes)
{
    Table offsets = {.arena = pool->arena};
    Rule **link = &keyframes->children;
    for (const Key *key = frames->keys; key < frames->keys + frames->count; key++) {
        Rule *frame = table_get(&frames->blocks, key->text, strlen(key->text));
        void **slot = table_slot(&offsets, key->text, strlen(key->text));
        Text *list = *slot;
        if (list) {
            text_add_char(list, ',');
        } else {
            list = *slot = POOL_NEW(pool, Text, 1);
            list->arena = pool->arena;
            *link = frame;
            link = &frame->next;
        }
        if (key->time < 1)
            text_add_number(list, key->time * 100, places_for(tolerance * 100));
        text_add(list, key->time < 1 ? "%" : "to");
        frame->prelude = list->data;
    }
    *link = nullptr;
}

static void thin(Survey *survey, Rule *rule, void *audiences)
{
    const Audience *audience = rule->kind == RULE_KEYFRAMES
                                   ? table_get(audiences, rule->prelude, strlen(rule->prelude))
                                   : nullptr;
    if (!audience)
        return;
    Pool *pool = &survey->pool;
    Frames frames = read_frames(pool, audience, rule);
    if (!frames.count || least_gap(&frames) < CUT_TOLERANCE)
        return;
    double tolerance = CUT_TOLERANCE / 10;
    if (frames.tolerances && !audience->eased) {
        frames.count = thin_lines(pool, frames.keys, frames.count, frames.tolerances);
        if (frames.keys[0].time == 0 && frames.keys[frames.count - 1].time == 1)
            tolerance = time_tolerance(frames.keys, frames.count, frames.tolerances);
    }
    if (frames.pattern)
        frames.count = thin_holds(frames.keys, frames.count);
    write_frames(pool, &frames, fmin(tolerance, least_gap(&frames) / 4), rule);
}

static bool is_unplayed(Survey *survey, const Rule *rule, void *audiences)
{
    return rule->kind == RULE_KEYFRAMES && !survey->document->fragment &&
           !table_get(audiences, rule->prelude, strlen(rule->prelude));
}

void thin_keyframes(Survey *survey)
{
    if (!survey->timeline.cascade.keyframes.count || !keyframes_are_traceable(survey))
        return;
    Table audiences = {.arena = survey->pool.arena};
    const Node *root = survey->document->root;
    for (const Node *node = root; node; node = node_following(node, root)) {
        for (const Playback *playback = timeline_drivers(&survey->timeline, node)->playbacks;
             playback; playback = playback->next)
            add_player(survey, &audiences, node, playback);
    }
    sheets_each_rule(survey, thin, &audiences);
    if (!survey->timeline.cascade.structural)
        sheets_remove(survey, is_unplayed, &audiences);
    sheets_store(survey);
}
