/* Everywhere that a shape ever is. */
#ifndef SVGOPT_REWRITE_SWEEP_H
#define SVGOPT_REWRITE_SWEEP_H

#include "rewrite/survey.h"
#include "svg/bounds.h"

/* In the root's space, with the stroke. Fails for motion other than by keys of its geometry and
 * by translations. */
bool sweep_shape(Survey *survey, const Node *shape, Box *box);

#endif
