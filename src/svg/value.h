/* Attribute values as numbers, so that they can be interpolated, compared and respelt. */
#ifndef SVGOPT_SVG_VALUE_H
#define SVGOPT_SVG_VALUE_H

#include "base/pool.h"
#include "base/text.h"
#include "svg/vocabulary.h"

/* Two values of one kind and one form interpolate number by number. */
typedef struct {
    /* Of a path, its commands in capitals, with absolute coordinates. Of a transform, a
     * TransformStep for each function. Of other kinds, the text around the numbers. */
    const char *form;
    double *numbers;
    size_t count;
} Value;

enum {
    EXACT_PLACES = 9, /* more decimals than any browser keeps */
};

/* Fails for a word, and for text that is not wholly valid. */
bool value_parse(Pool *pool, ValueKind kind, const char *text, Value *value);
/* Whether the value has numbers with no unit, and nothing else. */
bool value_is_unitless(ValueKind kind, const Value *value);
bool value_matches(const Value *a, const Value *b);
/* `a` and `b` must match. */
Value value_blend(Pool *pool, ValueKind kind, const Value *a, double a_weight, const Value *b,
                  double b_weight);
void value_write(Text *out, ValueKind kind, const Value *value, int places);

double round_to(double number, int places);
/* The fewest decimals at which rounding moves a number by at most `tolerance`. */
int places_for(double tolerance);

#endif
