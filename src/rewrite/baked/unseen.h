/* Where vertices go while no patch shows them. */
#ifndef SVGOPT_REWRITE_BAKED_UNSEEN_H
#define SVGOPT_REWRITE_BAKED_UNSEEN_H

#include "rewrite/baked/knit.h"

/* Replaces every NAN among the fabric's positions. Keys are fitted to whole stretches of time, so a
 * vertex that stopped where it vanished would bend the part of its path that shows. */
void unseen_fill(Arena *arena, const Reel *reel, const Links *links, Fabric *fabric);

#endif
