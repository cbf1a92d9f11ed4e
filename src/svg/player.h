/* Plays SVG text: works out every animated value at a time, and draws that still picture. */
#ifndef SVGOPT_SVG_PLAYER_H
#define SVGOPT_SVG_PLAYER_H

#include "base/footage.h"

/* `name` is for messages. The footage lasts as long as `arena`. */
bool player_open(Job *job, Arena *arena, const char *name, Bytes svg, Footage *footage);

#endif
