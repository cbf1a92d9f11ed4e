/* Transform lists, as attributes and as CSS, and their matrices. */
#ifndef SVGOPT_SVG_TRANSFORM_H
#define SVGOPT_SVG_TRANSFORM_H

#include "svg/value.h"

/* x' = a x + c y + e, and y' = b x + d y + f. */
typedef struct {
    double a, b, c, d, e, f;
} Matrix;

constexpr Matrix MATRIX_IDENTITY = {1, 0, 0, 1, 0, 0};

/* The letters of a parsed list's form. Each step has all its numbers, in pixels and degrees. */
typedef enum {
    STEP_TRANSLATE = 't',
    STEP_PERCENT = 'p', /* a CSS translation by percentages of a box */
    STEP_SCALE = 's',
    STEP_ROTATE = 'r',
    STEP_SKEW_X = 'x',
    STEP_SKEW_Y = 'y',
    STEP_MATRIX = 'm',
} TransformStep;

typedef enum {
    SYNTAX_ATTRIBUTE,
    SYNTAX_CSS,
    SYNTAX_EITHER,
} TransformSyntax;

/* Fails for calc(), mixed units and three dimensions too. */
bool transform_parse(Pool *pool, const char *text, TransformSyntax syntax, Value *list);
/* One key of an <animateTransform> of the given type. */
bool transform_parse_key(Pool *pool, const char *type, const char *text, Value *list);

void transform_write(Text *out, const Value *list, int places, TransformSyntax syntax);
void transform_write_key(Text *out, const Value *list, int places);

size_t transform_arity(TransformStep step);
/* Whether a step's number `i` is a distance, rather than a factor or an angle. */
bool transform_is_distance(TransformStep step, size_t i);
/* A list of the same form that does nothing. */
Value transform_identity(Pool *pool, const Value *like);

/* Turns percentages of a box into pixels. Until then, they count as pixels. */
void transform_resolve(Value *list, double width, double height);
Matrix transform_step_matrix(TransformStep step, const double *numbers);
Matrix transform_matrix(const Value *list);
Value transform_of_matrix(Pool *pool, Matrix matrix);

/* `inner` applies first. */
Matrix matrix_multiply(Matrix outer, Matrix inner);
Matrix matrix_translation(double x, double y);
/* The most that the matrix lengthens any line. */
double matrix_stretch(Matrix matrix);
bool matrix_is_identity(Matrix matrix);

#endif
