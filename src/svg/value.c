#include "svg/value.h"

#include "base/colour.h"
#include "base/scan.h"
#include "svg/path.h"
#include "svg/transform.h"

#include <math.h>

/* Stands for a number in a form. XML text cannot hold it. */
constexpr char HOLE = '\1';

static const double powers_of_ten[EXACT_PLACES + 1] = {1,   1e1, 1e2, 1e3, 1e4,
                                                       1e5, 1e6, 1e7, 1e8, 1e9};

double round_to(double number, int places)
{
    return round(number * powers_of_ten[places]) / powers_of_ten[places];
}

int places_for(double tolerance)
{
    int places = 0;
    while (places < EXACT_PLACES && !(tolerance * powers_of_ten[places] >= .5))
        places++;
    return places;
}

static bool parse_numbers(Pool *pool, const char *at, bool drop_pixels, Value *value)
{
    const size_t length = strlen(at);
    const char *end = at + length;
    char *form = pool_alloc(pool, length + 1, 1);
    *value = (Value){form, POOL_NEW(pool, double, length / 2 + 1), 0};
    for (at = skip_spaces(at); *at;) {
        if (scan_number(&at, end, &value->numbers[value->count])) {
            value->count++;
            *form++ = HOLE;
            if (drop_pixels)
                scan_word(&at, "px");
        } else if (is_space(*at) || *at == ',') {
            const bool comma = *skip_spaces(at) == ',';
            at = skip_separator(at);
            if (*at || comma)
                *form++ = *at && drop_pixels ? ' ' : (char)(comma ? ',' : ' ');
        } else {
            const char *word_end = skip_name(at + 1);
            if (*at != '#' && !is_name_character(*at))
                word_end = at + 1;
            while (at < word_end)
                *form++ = *at++;
        }
    }
    return value->count > 0;
}

static bool parse_points(Pool *pool, const char *at, Value *value)
{
    const size_t length = strlen(at);
    const char *end = at + length;
    *value = (Value){"", POOL_NEW(pool, double, length / 2 + 1), 0};
    for (at = skip_spaces(at); *at; value->count++) {
        if (value->count)
            at = skip_separator(at);
        if (!scan_number(&at, end, &value->numbers[value->count]))
            return false;
        at = skip_spaces(at);
    }
    return value->count % 2 == 0;
}

bool value_parse(Pool *pool, ValueKind kind, const char *text, Value *value)
{
    switch (kind) {
    case KIND_WORD:
        return false;
    case KIND_COLOUR:
        *value = (Value){"", POOL_NEW(pool, double, 4), 4};
        return colour_read(text, value->numbers);
    case KIND_PATH:
        return path_parse(pool, text, value);
    case KIND_POINTS:
        return parse_points(pool, text, value);
    case KIND_TRANSFORM:
        return transform_parse(pool, text, SYNTAX_EITHER, value);
    default:
        return parse_numbers(pool, text, kind == KIND_LENGTH, value);
    }
}

bool value_is_unitless(ValueKind kind, const Value *value)
{
    static const char bare[] = {HOLE, ' ', ',', '\0'};
    return kind >= KIND_COLOUR || !value->form[strspn(value->form, bare)];
}

bool value_matches(const Value *a, const Value *b)
{
    return a->count == b->count && equal(a->form, b->form);
}

Value value_blend(Pool *pool, ValueKind kind, const Value *a, double a_weight, const Value *b,
                  double b_weight)
{
    const Value blend = {a->form, POOL_NEW(pool, double, a->count), a->count};
    for (size_t i = 0; i < a->count; i++)
        blend.numbers[i] = a->numbers[i] * a_weight + b->numbers[i] * b_weight;
    if (kind == KIND_COLOUR && a_weight + b_weight > 1)
        blend.numbers[3] = fmin(blend.numbers[3], 1);
    return blend;
}

static void write_numbers(Text *out, const Value *value, int places)
{
    const double *number = value->numbers;
    for (const char *at = value->form; *at; at++) {
        if (*at != HOLE) {
            text_add_char(out, *at);
            continue;
        }
        if (at > value->form && (at[-1] == HOLE || is_name_character(at[-1])))
            text_add_char(out, ' ');
        text_add_number(out, *number++, places);
    }
}

void value_write(Text *out, ValueKind kind, const Value *value, int places)
{
    text_add(out, "");
    if (kind == KIND_COLOUR) {
        colour_write(out, value->numbers);
    } else if (kind == KIND_PATH) {
        path_write(out, value, places, PATH_ABSOLUTE);
    } else if (kind == KIND_TRANSFORM) {
        transform_write(out, value, places, SYNTAX_ATTRIBUTE);
    } else if (kind == KIND_POINTS) {
        /* librsvg does not take a sign or a point for a separator here. */
        for (size_t i = 0; i < value->count; i++) {
            text_add(out, i ? " " : "");
            text_add_number(out, value->numbers[i], places);
        }
    } else {
        write_numbers(out, value, places);
    }
}
