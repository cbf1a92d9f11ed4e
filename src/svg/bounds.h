/* The rectangle that an element's geometry fills at one time. */
#ifndef SVGOPT_SVG_BOUNDS_H
#define SVGOPT_SVG_BOUNDS_H

#include "svg/moment.h"

#include <math.h>

typedef struct {
    double low[2], high[2];
} Box;

constexpr Box BOX_EMPTY = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

void box_add_points(Box *box, const Value *points);
Box box_union(Box a, Box b);
Box box_transform(Box box, Matrix matrix);

/* In the element's own space, without its stroke. Fails for text, and for relative units. */
bool moment_bounds(Moment *moment, const Node *element, Box *box);

/* The width and height that percentages refer to inside an element's nearest viewport. */
void moment_viewport(Moment *moment, const Node *element, double size[2]);

#endif
