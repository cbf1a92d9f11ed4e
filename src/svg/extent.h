/* How long a document plays, and how fast. */
#ifndef SVGOPT_SVG_EXTENT_H
#define SVGOPT_SVG_EXTENT_H

#include "svg/timeline.h"

typedef struct {
    double width, height; /* in pixels, as an <img> shows it */
    double seconds;       /* the longest loop, or until the last animation ends; 0 for a still */
    double fps;           /* of its fastest run of evenly spaced discrete keys; 0 if it has none */
} Extent;

Extent timeline_extent(Arena *arena, const Timeline *timeline);

#endif
