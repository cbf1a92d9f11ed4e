/* What drives each element of a document: SMIL animations, CSS rules and CSS animations.
 * It describes the document as it was when built. */
#ifndef SVGOPT_SVG_TIMELINE_H
#define SVGOPT_SVG_TIMELINE_H

#include "svg/animation.h"
#include "svg/keyframes.h"

typedef struct {
    Animation *animations; /* those that aim at the node */
    Animation *own;        /* of an animation element */
    Playback *playbacks;
    bool is_used; /* a <use> draws it */
} Drivers;

typedef struct {
    Document *document;
    Cascade cascade;
    Table ids; /* from an id to the first Node that has it */
    Animation *animations;
    size_t animation_count;
    Drivers *drivers;     /* by node index */
    double width, height; /* in pixels, as an <img> shows it */
} Timeline;

/* Numbers the document's nodes. */
void timeline_build(Arena *arena, Document *document, Timeline *timeline);

/* nullptr if there is none. */
Node *timeline_find(const Timeline *timeline, const char *id);
Node *timeline_follow_href(const Timeline *timeline, const Node *node);

static inline const Drivers *timeline_drivers(const Timeline *timeline, const Node *node)
{
    return &timeline->drivers[node->index];
}

static inline Animation *timeline_animation(const Timeline *timeline, const Node *element)
{
    return timeline->drivers[element->index].own;
}

/* The element's own value under any animation, from CSS or its attribute; nullptr if it has none.
 */
const char *timeline_base(const Timeline *timeline, Pool *pool, const Node *element, Attr attr);

/* x, y, width and height. */
bool parse_view_box(Pool *pool, const Node *element, double box[4]);
/* A length in pixels, where 100% is `whole`. Fails for units that depend on the font. */
bool parse_length(const char *text, double whole, double *pixels);

#endif
