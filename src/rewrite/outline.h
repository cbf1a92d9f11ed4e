/* Fewer and shorter commands for the same outline. */
#ifndef SVGOPT_REWRITE_OUTLINE_H
#define SVGOPT_REWRITE_OUTLINE_H

#include "svg/path.h"

/* Drops the corners that are within `tolerance` of a straight line, rounds to `places`, and uses
 * H, V, S and T where they fit. The result does not interpolate with other paths. With no
 * tolerance, sloping lines keep all their corners, as even an exact one changes how a browser
 * smooths them. */
Value outline_simplify(Pool *pool, const Value *path, double tolerance, int places);

/* Enough decimals to stay within `tolerance`. A stroke that is `corner_width` wide magnifies a
 * turn of a short segment, at its cap or its corner. */
int outline_places(Pool *pool, const Value *path, double tolerance, double corner_width);

#endif
