/* Whether a document holds anything that drawing it anew would lose. */
#ifndef SVGOPT_REWRITE_BAKED_VET_H
#define SVGOPT_REWRITE_BAKED_VET_H

#include "svg/timeline.h"

/* The CSS properties of the root that are carried over. */
#define VET_BOX_PROPERTIES "background background-color width height max-width"

/* True only for shapes in groups, with nothing that the user can act on or have read out except on
 * the root. The values of their attributes are not looked at. */
bool vet_only_shapes(const Timeline *timeline);

#endif
