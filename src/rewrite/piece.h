/* An element as a thing and a place, so that the same thing is known again somewhere else. */
#ifndef SVGOPT_REWRITE_PIECE_H
#define SVGOPT_REWRITE_PIECE_H

#include "rewrite/survey.h"

enum {
    PIECE_PLACES = 6, /* a place counts in millionths, so that offsets compare exactly */
};

/* Whether a <use> of the node would draw and play as the node does. */
bool piece_is_shareable(const Survey *survey, const Node *node);

/* Whether moving the element by its x and y is the same as moving a <use> of it; and where it is.
 */
bool piece_locate(const Survey *survey, const Node *element, int64_t at[2]);
/* Whether the x or y of a <use> is exact enough to put the element at `place`. */
bool piece_suits_use(const Survey *survey, const Node *element, double place);
void piece_move(Document *document, Node *element, const int64_t at[2]);

/* The element as text; without its place, if it is `movable`. */
void piece_describe(Text *out, const Node *element, bool movable);

#endif
