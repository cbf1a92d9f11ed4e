/* Plays SVG text: works out every animated value at a time, and draws that still picture. */
#ifndef SVGOPT_SVG_PLAYER_H
#define SVGOPT_SVG_PLAYER_H

#include "base/footage.h"
#include "svg/extent.h"

/* `svg` may be svgz, and `name` is for messages. The footage lasts as long as `arena`. */
bool player_open(Job *job, Arena *arena, const char *name, Bytes svg, Footage *footage);

/* The rest take footage from player_open(). */

const Timeline *player_timeline(const Footage *footage);
Extent player_extent(const Footage *footage);
/* Whether librsvg has refused a frame, which then came out blank. */
bool player_has_failed(const Footage *footage);

#endif
