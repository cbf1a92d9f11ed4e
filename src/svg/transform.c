#include "svg/transform.h"

#include "base/array.h"
#include "base/scan.h"

#include <math.h>

enum {
    MAX_ARITY = 6,
};

typedef struct {
    const char *name;
    TransformStep step;
    TransformSyntax syntax;
    unsigned counts; /* bit n allows n arguments */
    size_t first;    /* which of the step's numbers the first argument is */
} Function;

/* The first row of each step is the one that is written. */
static const Function functions[] = {
    {"translate", STEP_TRANSLATE, SYNTAX_EITHER, 1 << 1 | 1 << 2, 0},
    {"scale", STEP_SCALE, SYNTAX_EITHER, 1 << 1 | 1 << 2, 0},
    {"rotate", STEP_ROTATE, SYNTAX_EITHER, 1 << 1 | 1 << 3, 0},
    {"skewX", STEP_SKEW_X, SYNTAX_EITHER, 1 << 1, 0},
    {"skewY", STEP_SKEW_Y, SYNTAX_EITHER, 1 << 1, 0},
    {"matrix", STEP_MATRIX, SYNTAX_EITHER, 1 << 6, 0},
    {"translate", STEP_PERCENT, SYNTAX_CSS, 1 << 1 | 1 << 2, 0},
    {"translateX", STEP_TRANSLATE, SYNTAX_CSS, 1 << 1, 0},
    {"translateY", STEP_TRANSLATE, SYNTAX_CSS, 1 << 1, 1},
    {"scaleX", STEP_SCALE, SYNTAX_CSS, 1 << 1, 0},
    {"scaleY", STEP_SCALE, SYNTAX_CSS, 1 << 1, 1},
};

size_t transform_arity(TransformStep step)
{
    if (step == STEP_TRANSLATE || step == STEP_PERCENT || step == STEP_SCALE)
        return 2;
    if (step == STEP_ROTATE)
        return 3;
    return step == STEP_MATRIX ? MAX_ARITY : 1;
}

bool transform_is_distance(TransformStep step, size_t i)
{
    return step == STEP_TRANSLATE || (step == STEP_ROTATE && i > 0) ||
           (step == STEP_MATRIX && i >= 4);
}

static const char *css_unit(TransformStep step)
{
    if (step == STEP_SCALE || step == STEP_MATRIX)
        return "";
    if (step == STEP_PERCENT)
        return "%";
    return step == STEP_TRANSLATE ? "px" : "deg";
}

static void set_identity(TransformStep step, double *numbers)
{
    for (size_t i = 0; i < transform_arity(step); i++)
        numbers[i] = step == STEP_SCALE || (step == STEP_MATRIX && (i == 0 || i == 3));
}

static bool scan_unit(const char **at, TransformStep step, TransformSyntax syntax, double *number)
{
    if (syntax == SYNTAX_ATTRIBUTE || scan_word(at, css_unit(step)))
        return true;
    const bool angle = equal(css_unit(step), "deg");
    if (angle && scan_word(at, "turn"))
        *number *= 360;
    else if (angle && scan_word(at, "rad"))
        *number *= 180 / M_PI;
    else
        return (syntax == SYNTAX_EITHER && step != STEP_PERCENT) || *number == 0;
    return true;
}

/* Stops at a closing bracket or the end of the text. */
static bool scan_arguments(const char **cursor, const char *end, const Function *function,
                           TransformSyntax syntax, double *numbers)
{
    const size_t most = transform_arity(function->step) - function->first;
    set_identity(function->step, numbers);
    size_t count = 0;
    const char *at = skip_spaces(*cursor);
    for (; *at && *at != ')'; at = skip_spaces(at), count++) {
        if (count == most || (count && syntax == SYNTAX_CSS && *at != ','))
            return false;
        if (count)
            at = skip_separator(at);
        double *number = &numbers[function->first + count];
        if (!scan_number(&at, end, number) || !scan_unit(&at, function->step, syntax, number))
            return false;
    }
    if (count == 1 && function->step == STEP_SCALE && function->syntax == SYNTAX_EITHER)
        numbers[1] = numbers[0];
    *cursor = at;
    const bool centred = function->step == STEP_ROTATE && count > 1;
    return (function->counts >> count & 1) && !(centred && syntax == SYNTAX_CSS);
}

static const Function *function_named(const char *name, size_t length, TransformSyntax syntax)
{
    for (const Function *row = functions; row < functions + COUNT_OF(functions); row++) {
        if (!strncmp(row->name, name, length) && !row->name[length])
            return syntax == SYNTAX_ATTRIBUTE && row->syntax == SYNTAX_CSS ? nullptr : row;
    }
    return nullptr;
}

bool transform_parse(Pool *pool, const char *text, TransformSyntax syntax, Value *list)
{
    size_t most = 0;
    const char *end = text;
    for (; *end; end++)
        most += *end == '(';
    char *form = pool_alloc(pool, most + 1, 1);
    *list = (Value){form, POOL_NEW(pool, double, most *MAX_ARITY), 0};
    if (syntax != SYNTAX_ATTRIBUTE && equal(text, "none"))
        return true;
    for (const char *at = skip_spaces(text); *at; at = skip_spaces(at + 1)) {
        if (list->count && syntax != SYNTAX_CSS)
            at = skip_separator(at);
        const char *name = at;
        at = skip_name(at);
        const Function *function = function_named(name, (size_t)(at - name), syntax);
        if (syntax != SYNTAX_CSS)
            at = skip_spaces(at);
        if (!function || !scan_word(&at, "("))
            return false;
        Function called = *function;
        if (called.step == STEP_TRANSLATE && syntax != SYNTAX_ATTRIBUTE &&
            at[strcspn(at, "%)")] == '%')
            called.step = STEP_PERCENT;
        if (!scan_arguments(&at, end, &called, syntax, list->numbers + list->count) || *at != ')')
            return false;
        *form++ = (char)called.step;
        list->count += transform_arity(called.step);
    }
    return true;
}

bool transform_parse_key(Pool *pool, const char *type, const char *text, Value *list)
{
    const Function *function = function_named(type, strlen(type), SYNTAX_ATTRIBUTE);
    if (!function || function->step == STEP_MATRIX)
        return false;
    const size_t arity = transform_arity(function->step);
    *list = (Value){pool_string(pool, &(char){(char)function->step}, 1),
                    POOL_NEW(pool, double, arity), arity};
    return scan_arguments(&text, text + strlen(text), function, SYNTAX_ATTRIBUTE, list->numbers) &&
           !*text;
}

static size_t needed_arguments(TransformStep step, const double *numbers, int places)
{
    if (step == STEP_MATRIX || transform_arity(step) == 1)
        return transform_arity(step);
    const double second = round_to(numbers[1], places);
    if (step == STEP_ROTATE)
        return second == 0 && round_to(numbers[2], places) == 0 ? 1 : 3;
    return second == (step == STEP_SCALE ? round_to(numbers[0], places) : 0) ? 1 : 2;
}

static void write_arguments(Text *out, TransformStep step, const double *numbers, int places,
                            TransformSyntax syntax)
{
    for (size_t i = 0, count = needed_arguments(step, numbers, places); i < count; i++) {
        if (i)
            text_add_char(out, syntax == SYNTAX_CSS ? ',' : ' ');
        text_add_number(out, numbers[i], places);
        if (step == STEP_PERCENT || (syntax == SYNTAX_CSS && round_to(numbers[i], places) != 0))
            text_add(out, css_unit(step));
    }
}

void transform_write(Text *out, const Value *list, int places, TransformSyntax syntax)
{
    text_add(out, syntax == SYNTAX_CSS && !list->count ? "none" : "");
    const double *numbers = list->numbers;
    for (const char *letter = list->form; *letter; letter++) {
        const TransformStep step = (TransformStep)*letter;
        const Function *function = functions;
        while (function->step != step)
            function++;
        text_add(out, function->name);
        if (syntax == SYNTAX_CSS && step == STEP_TRANSLATE && numbers[0] == 0 && numbers[1] != 0) {
            text_add(out, "Y(");
            write_arguments(out, step, (double[]){numbers[1], 0}, places, syntax);
        } else {
            text_add_char(out, '(');
            write_arguments(out, step, numbers, places, syntax);
        }
        text_add_char(out, ')');
        numbers += transform_arity(step);
    }
}

void transform_write_key(Text *out, const Value *list, int places)
{
    write_arguments(out, (TransformStep)*list->form, list->numbers, places, SYNTAX_ATTRIBUTE);
}

Value transform_identity(Pool *pool, const Value *like)
{
    const Value identity = {like->form, POOL_NEW(pool, double, like->count), like->count};
    double *numbers = identity.numbers;
    for (const char *step = like->form; *step; numbers += transform_arity((TransformStep)*step++))
        set_identity((TransformStep)*step, numbers);
    return identity;
}

void transform_resolve(Value *list, double width, double height)
{
    double *numbers = list->numbers;
    for (const char *step = list->form; *step; numbers += transform_arity((TransformStep)*step++)) {
        if (*step == STEP_PERCENT) {
            numbers[0] *= width / 100;
            numbers[1] *= height / 100;
        }
    }
}

Matrix transform_step_matrix(TransformStep step, const double *numbers)
{
    const double *n = numbers, angle = n[0] * M_PI / 180;
    switch (step) {
    case STEP_TRANSLATE:
    case STEP_PERCENT:
        return matrix_translation(n[0], n[1]);
    case STEP_SCALE:
        return (Matrix){n[0], 0, 0, n[1], 0, 0};
    case STEP_ROTATE: {
        const double c = cos(angle), s = sin(angle);
        return (Matrix){c, s, -s, c, n[1] - c * n[1] + s * n[2], n[2] - s * n[1] - c * n[2]};
    }
    case STEP_SKEW_X:
        return (Matrix){1, 0, tan(angle), 1, 0, 0};
    case STEP_SKEW_Y:
        return (Matrix){1, tan(angle), 0, 1, 0, 0};
    default:
        return (Matrix){n[0], n[1], n[2], n[3], n[4], n[5]};
    }
}

Matrix transform_matrix(const Value *list)
{
    Matrix matrix = MATRIX_IDENTITY;
    const double *numbers = list->numbers;
    for (const char *step = list->form; *step; numbers += transform_arity((TransformStep)*step++))
        matrix = matrix_multiply(matrix, transform_step_matrix((TransformStep)*step, numbers));
    return matrix;
}

Value transform_of_matrix(Pool *pool, Matrix matrix)
{
    const double numbers[] = {matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f};
    return (Value){"m", memcpy(POOL_NEW(pool, double, MAX_ARITY), numbers, sizeof numbers),
                   MAX_ARITY};
}

Matrix matrix_multiply(Matrix outer, Matrix inner)
{
    const Matrix m = outer, n = inner;
    return (Matrix){m.a * n.a + m.c * n.b,       m.b * n.a + m.d * n.b,
                    m.a * n.c + m.c * n.d,       m.b * n.c + m.d * n.d,
                    m.a * n.e + m.c * n.f + m.e, m.b * n.e + m.d * n.f + m.f};
}

Matrix matrix_translation(double x, double y)
{
    return (Matrix){1, 0, 0, 1, x, y};
}

double matrix_stretch(Matrix matrix)
{
    const Matrix m = matrix;
    return (hypot(m.a + m.d, m.b - m.c) + hypot(m.a - m.d, m.b + m.c)) / 2;
}

bool matrix_is_identity(Matrix matrix)
{
    const Matrix m = matrix;
    return fabs(m.a - 1) + fabs(m.b) + fabs(m.c) + fabs(m.d - 1) + fabs(m.e) + fabs(m.f) < 1e-10;
}
