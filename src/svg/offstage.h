/* Spares the player what lies far outside the picture. Terminal recordings lay all their frames
 * in one long strip and slide it past, and drawing all of it takes twenty times as long. */
#ifndef SVGOPT_SVG_OFFSTAGE_H
#define SVGOPT_SVG_OFFSTAGE_H

#include "svg/moment.h"

/* How an element's children map to the picture. */
typedef struct {
    bool known;
    Matrix to_picture;
    double viewport[2];
} Stage;

Stage stage_of_picture(const Timeline *timeline);
Stage stage_enter(Moment *moment, const Stage *outer, const Node *element);

/* By a rough estimate with a wide margin, so it is no ground for changing a file. */
bool stage_hides(Moment *moment, const Stage *stage, const Node *element);

#endif
