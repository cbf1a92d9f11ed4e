/* Rounds and respells attributes: lengths, outlines, colours and transforms. */
#include "rewrite/passes.h"
#include "rewrite/precision.h"

#include <math.h>

/* A matrix as the simplest single step. */
static Value simplest_step(Pool *pool, Matrix matrix)
{
    Value step = transform_of_matrix(pool, matrix);
    const bool upright = fabs(matrix.b) + fabs(matrix.c) < 1e-12;
    if (matrix_is_identity(matrix))
        return (Value){"", step.numbers, 0};
    if (upright && matrix.a == 1 && matrix.d == 1)
        return (Value){"t", step.numbers + 4, 2};
    if (upright && matrix.e == 0 && matrix.f == 0) {
        step.numbers[1] = matrix.d;
        return (Value){"s", step.numbers, 2};
    }
    return step;
}

/* CSS animations and transitions start from the attribute, function by function. */
static const char *merge_steps(Survey *survey, const Node *element, const Precision *precision,
                               const char *text)
{
    Value list;
    if (!has_plain_placement(survey, element) ||
        !transform_parse(&survey->pool, text, SYNTAX_ATTRIBUTE, &list))
        return text;
    Value step = simplest_step(&survey->pool, transform_matrix(&list));
    for (size_t i = 0; i < step.count; i++) {
        if (!isfinite(step.numbers[i]))
            return text;
    }
    precision_round(&survey->pool, precision, &step);
    Text out = {.arena = survey->pool.arena};
    transform_write(&out, &step, EXACT_PLACES, SYNTAX_ATTRIBUTE);
    return out.length < strlen(text) ? out.data : text;
}

static const char *shortened(Survey *survey, const Node *element, Attr attr, const char *text)
{
    const ValueKind kind = attr_info[attr].kind;
    const bool is_outline = kind == KIND_PATH || kind == KIND_POINTS;
    if (!attr || kind == KIND_WORD || is_built_upon(survey, element, attr) ||
        (is_outline && (is_styled(survey, element, attr) || node_role(element) != ROLE_SHAPE)))
        return text;
    if ((kind == KIND_LENGTH || kind == KIND_NUMBERS) &&
        (!strpbrk(text, ".p") || strchr(text, '(')))
        return text;
    const Precision precision = precision_of(survey, element, attr);
    text = respell(&survey->pool, &precision, text);
    return attr == ATTR_TRANSFORM ? merge_steps(survey, element, &precision, text) : text;
}

static void shorten(Survey *survey, Node *element)
{
    if (node_role(element) == ROLE_ANIMATION || element->tag == TAG_OTHER)
        return;
    for (size_t i = element->attribute_count; i--;) {
        const Attribute attribute = element->attributes[i];
        const char *text = shortened(survey, element, attribute.attr, attribute.value);
        if (attribute.attr == ATTR_TRANSFORM && !*text)
            node_remove_attribute(element, i);
        else if (text != attribute.value)
            node_set(survey->document, element, attribute.attr, text);
    }
}

void shorten_values(Survey *survey)
{
    survey_each(survey, shorten);
}
