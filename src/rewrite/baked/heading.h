/* What a baked file says about itself, and how a page sizes it: all that outlives its polygons. */
#ifndef SVGOPT_REWRITE_BAKED_HEADING_H
#define SVGOPT_REWRITE_BAKED_HEADING_H

#include "svg/timeline.h"

typedef struct {
    Text notices;      /* comments */
    Text attributes;   /* of the root, but for its viewBox and what paints */
    Text descriptions; /* title, desc and metadata */
} Heading;

Heading heading_take(Arena *arena, const Timeline *timeline);

/* Puts the heading on a file from the optimiser, in place of its own. */
Bytes heading_apply(Arena *arena, const Heading *heading, Bytes svg);

/* No less than what that adds. */
static inline size_t heading_size(const Heading *heading)
{
    return heading->notices.length + heading->attributes.length + heading->descriptions.length;
}

#endif
