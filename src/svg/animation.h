/* One SMIL animation element: what it drives, and through which keys. */
#ifndef SVGOPT_SVG_ANIMATION_H
#define SVGOPT_SVG_ANIMATION_H

#include "base/scan.h"
#include "svg/easing.h"
#include "svg/timing.h"
#include "svg/value.h"

typedef enum {
    CALC_DISCRETE,
    CALC_LINEAR,
    CALC_PACED,
    CALC_SPLINE,
} CalcMode;

typedef enum {
    KEYS_VALUES, /* also from and to, and the one key of a <set> */
    KEYS_TO,     /* from the value underneath; the first key is nullptr */
    KEYS_BY,     /* the second key is added to the first, which is nullptr for nothing */
} KeyStyle;

typedef struct Animation Animation;
struct Animation {
    Node *element;
    Node *target;    /* nullptr if there is none */
    Animation *next; /* of the same target, in document order */
    Attr attr;       /* ATTR_OTHER for <animateMotion> too */
    const char *name;
    const char *type; /* of an <animateTransform>; else nullptr */
    ValueKind kind;
    Timing timing;

    KeyStyle style;
    CalcMode mode;
    Strings keys;    /* with keyPoints, those; for a motion path alone, 0 and 1 */
    double *times;   /* one for each key; nullptr if evenly spread */
    Easing *splines; /* one for each pair of keys, in spline mode */
    bool additive, accumulates;
    bool valid; /* if not, browsers ignore it or differ, and the player ignores it */
};

/* Fills in all but `target` and `next`. */
void animation_parse(Pool *pool, Node *element, Animation *animation);

bool animation_parse_key(Pool *pool, const Animation *animation, const char *key, Value *value);
/* As a fraction of the duration. Not for paced mode. */
double animation_key_time(const Animation *animation, size_t key);

#endif
