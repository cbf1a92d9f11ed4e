/* The reasons to cut a triangle. */
#ifndef SVGOPT_PREPARE_CUTS_H
#define SVGOPT_PREPARE_CUTS_H

#include "prepare/piece.h"

/* Where two triangles pass through each other, neither can be drawn first. Each piece must still be
 * its whole triangle, under the same number. */
void cut_crossings(Cutting *cutting);

/* Gives every piece a colour, cutting it while one colour leaves more than this squared error.
 * Returns whether any piece is still not plain. */
bool cut_colours(Cutting *cutting, float tolerance);

/* Long faces can overlap in a cycle, and those beside the camera have no place in the picture.
 * Their pieces are one family, to be joined again wherever that does no harm. */
void cut_large(Cutting *cutting);

#endif
