#include "rewrite/precision.h"

#include "rewrite/outline.h"

#include <math.h>

/* A move this much smaller very rarely tips text onto the next pixel. */
constexpr int SNAP_DIVISOR = 256;
/* A move of one pixel looks about as wrong as this many levels of a colour. */
constexpr int LEVELS_PER_PIXEL = 12;
constexpr int MAX_LEVELS = 24;
/* In sizes of the picture: how far from its origin a transform's content may be. */
constexpr int LEVER = 2;

static bool has(const Survey *survey, const Node *element, Attr attr, const char *words)
{
    return (!survey->is_set[attr] && is_one_of(attr_info[attr].initial, words)) ||
           is_one_of(fixed_value(survey, element, attr), words);
}

static bool is_dashed(const Survey *survey, const Node *element)
{
    return !has(survey, element, ATTR_STROKE_DASHARRAY, "none");
}

/* With caps, the least sliver of a dash is a whole dot. */
static bool has_capped_dashes(const Survey *survey, const Node *element)
{
    return is_dashed(survey, element) && !has(survey, element, ATTR_STROKE_LINECAP, "butt");
}

static void limit_outline(const Survey *survey, const Node *element, Precision *precision)
{
    const bool marked = has_markers(survey);
    precision->keeps_corners = marked || precision->tolerance == 0;
    if (marked || has_capped_dashes(survey, element))
        precision->tolerance = 0;
    precision->straightness = survey->tolerance > CAUTIOUS_TOLERANCE ? precision->tolerance : 0;
    if (has(survey, element, ATTR_STROKE, "none") ||
        (has(survey, element, ATTR_STROKE_LINECAP, "round") &&
         has(survey, element, ATTR_STROKE_LINEJOIN, "round")))
        return;
    const char *width = survey->opaque ? node_get(element, ATTR_STROKE_WIDTH)
                                       : fixed_value(survey, element, ATTR_STROKE_WIDTH);
    if (!parse_pixels(width, &precision->corner_width))
        precision->corner_width = survey->picture / facts_of(survey, element)->zoom / 50;
}

/* The error of each dash adds to that of the ones before it. */
static double dash_count(Survey *survey, const Node *element)
{
    const char *outline = node_get(element, ATTR_D);
    double dash;
    Value path;
    if (!parse_pixels(fixed_value(survey, element, ATTR_STROKE_DASHARRAY), &dash) || dash <= 0 ||
        !outline || !is_plain(survey, element, ATTR_D) ||
        !path_parse(&survey->pool, outline, &path))
        return INFINITY;
    return fmax(path_length(&survey->pool, &path) / dash, 1);
}

static double stroke_tolerance(Survey *survey, const Node *element, Attr attr, double tolerance)
{
    if (node_role(element) != ROLE_SHAPE || survey->is_set[ATTR_VECTOR_EFFECT])
        return 0;
    if (attr == ATTR_STROKE_WIDTH)
        return tolerance / 2;
    if (has_capped_dashes(survey, element) || node_get(element, ATTR_PATH_LENGTH))
        return 0;
    return attr == ATTR_STROKE_DASHARRAY ? tolerance / dash_count(survey, element) : tolerance;
}

Precision precision_of(Survey *survey, const Node *element, Attr attr)
{
    const Facts *facts = facts_of(survey, element);
    const double pixels = survey->tolerance / (facts->snaps ? SNAP_DIVISOR : 1);
    const double levels = fmin(survey->tolerance * LEVELS_PER_PIXEL, MAX_LEVELS);
    Precision precision = {.kind = attr_info[attr].kind};
    if (attr == ATTR_STROKE_WIDTH || attr == ATTR_STROKE_DASHARRAY ||
        attr == ATTR_STROKE_DASHOFFSET) {
        precision.tolerance = stroke_tolerance(survey, element, attr, pixels / facts->zoom);
    } else if (precision.kind == KIND_COLOUR || precision.kind == KIND_OPACITY) {
        precision.tolerance = precision.kind == KIND_COLOUR ? levels : levels / 255;
    } else if (attr == ATTR_TRANSFORM && isfinite(facts->zoom)) {
        precision.tolerance = pixels / fmax(facts->zoom, facts->outer_zoom);
        precision.turn =
            pixels / (LEVER * survey->picture) * fmin(facts->zoom / facts->outer_zoom, 1);
        precision.viewport = survey->is_set[ATTR_TRANSFORM_BOX] ? INFINITY : facts->viewport;
    } else if (precision.kind == KIND_LENGTH && element->tag != TAG_SVG &&
               element->tag != TAG_SYMBOL) {
        precision.tolerance = pixels / facts->zoom;
        if (node_role(element) == ROLE_SHAPE && has_capped_dashes(survey, element))
            precision.tolerance = 0;
    } else if (precision.kind == KIND_PATH || precision.kind == KIND_POINTS) {
        precision.tolerance = pixels / facts->zoom;
        limit_outline(survey, element, &precision);
    }
    return precision;
}

Precision precision_combine(Precision a, Precision b)
{
    return (Precision){a.kind,
                       fmin(a.tolerance, b.tolerance),
                       fmin(a.turn, b.turn),
                       fmax(a.viewport, b.viewport),
                       fmin(a.straightness, b.straightness),
                       fmax(a.corner_width, b.corner_width),
                       a.keeps_corners || b.keeps_corners};
}

static double step_tolerance(const Precision *precision, TransformStep step, size_t i, double turn)
{
    if (step == STEP_PERCENT)
        return precision->tolerance > 0 ? precision->tolerance * 100 / precision->viewport : 0;
    if (transform_is_distance(step, i))
        return precision->tolerance;
    if (step == STEP_SKEW_X || step == STEP_SKEW_Y)
        return turn;
    return step == STEP_ROTATE ? turn * 180 / M_PI : turn;
}

/* A long translation in the list lengthens the lever of its other steps. */
static double turn_tolerance(const Precision *precision, const Value *list)
{
    double turn = precision->turn;
    const double *number = list->numbers;
    for (const char *step = list->form; *step; step++) {
        for (size_t i = 0; i < transform_arity((TransformStep)*step); i++, number++) {
            if (transform_is_distance((TransformStep)*step, i) && *number != 0)
                turn = fmin(turn, precision->tolerance / fabs(*number));
        }
    }
    return turn;
}

double *precision_tolerances(Pool *pool, const Precision *precision, const Value *value)
{
    double *tolerances = POOL_NEW(pool, double, value->count), *next = tolerances;
    if (precision->kind == KIND_TRANSFORM) {
        const double turn = turn_tolerance(precision, value);
        for (const char *step = value->form; *step; step++) {
            for (size_t i = 0; i < transform_arity((TransformStep)*step); i++)
                *next++ = step_tolerance(precision, (TransformStep)*step, i, turn);
        }
    } else if (value_is_unitless(precision->kind, value) &&
               !(precision->kind == KIND_PATH && strchr(value->form, 'A'))) {
        for (size_t i = 0; i < value->count; i++)
            tolerances[i] = precision->kind == KIND_COLOUR && i == 3 ? precision->tolerance / 255
                                                                     : precision->tolerance;
    }
    return tolerances;
}

/* To three digits, if that is near enough. */
static void round_colour(const Precision *precision, double rgba[4])
{
    double coarse[3];
    for (int i = 0; i < 3; i++) {
        coarse[i] = round(rgba[i] / 0x11) * 0x11;
        if (fabs(coarse[i] - rgba[i]) > precision->tolerance)
            return;
    }
    memcpy(rgba, coarse, sizeof coarse);
}

void precision_round(Pool *pool, const Precision *precision, Value *value)
{
    if (precision->kind == KIND_COLOUR) {
        round_colour(precision, value->numbers);
        return;
    }
    const double *tolerances = precision_tolerances(pool, precision, value);
    for (size_t i = 0; i < value->count; i++) {
        const double rounded = round_to(value->numbers[i], places_for(tolerances[i]));
        /* A size of nothing is not a small size: it hides the stroke too. */
        value->numbers[i] =
            rounded == 0 && precision->kind == KIND_LENGTH ? value->numbers[i] : rounded;
    }
}

int precision_path_places(Pool *pool, const Precision *precision, const Value *path)
{
    return outline_places(pool, path, precision->tolerance, precision->corner_width);
}

const char *respell(Pool *pool, const Precision *precision, const char *text)
{
    Value value;
    const bool is_transform = precision->kind == KIND_TRANSFORM;
    if (is_transform ? !transform_parse(pool, text, SYNTAX_ATTRIBUTE, &value)
                     : !value_parse(pool, precision->kind, text, &value))
        return text;
    Text out = {.arena = pool->arena};
    if (precision->kind == KIND_PATH) {
        const int places = precision_path_places(pool, precision, &value);
        if (!precision->keeps_corners)
            value = outline_simplify(
                pool, &value, fmin(precision->straightness, 5 * pow(10, -places)) / 2, places);
        path_write(&out, &value, places, PATH_SHORTEST);
    } else {
        precision_round(pool, precision, &value);
        value_write(&out, precision->kind, &value, EXACT_PLACES);
    }
    return out.length < strlen(text) ? out.data : text;
}
