/* How exact each value must be to look the same, and its shortest spelling at that. */
#ifndef SVGOPT_REWRITE_PRECISION_H
#define SVGOPT_REWRITE_PRECISION_H

#include "rewrite/survey.h"
#include "svg/transform.h"

/* What one attribute of one element can bear. */
typedef struct {
    ValueKind kind;
    double tolerance;    /* in the value's own units; of a transform, for its distances */
    double turn;         /* of a transform: for its factors, and its angles in radians */
    double viewport;     /* of a transform: what 100% is at most */
    double straightness; /* of an outline: see outline_simplify() */
    double corner_width; /* of an outline: see outline_places() */
    bool keeps_corners;  /* of an outline: markers or measurements depend on them */
} Precision;

/* All zero but the kind keeps a value exact. */
Precision precision_of(Survey *survey, const Node *element, Attr attr);
/* What suits both. */
Precision precision_combine(Precision a, Precision b);

/* How far each of the value's numbers may move. */
double *precision_tolerances(Pool *pool, const Precision *precision, const Value *value);
/* Rounds the value's numbers in place. */
void precision_round(Pool *pool, const Precision *precision, Value *value);
int precision_path_places(Pool *pool, const Precision *precision, const Value *path);

/* For a value that interpolates with no other. Returns `text` unless it finds a shorter one. */
const char *respell(Pool *pool, const Precision *precision, const char *text);

#endif
