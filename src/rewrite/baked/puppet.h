/* A flat scene that acts out a baked animation. */
#ifndef SVGOPT_REWRITE_BAKED_PUPPET_H
#define SVGOPT_REWRITE_BAKED_PUPPET_H

#include "rewrite/baked/reel.h"
#include "scene/scene.h"

/* Fails if the reel's patches cannot be followed from frame to frame. */
bool puppet_make(Arena *arena, const Reel *reel, Scene *scene);

/* Whether the scene has the reel's own shapes and colours. It has no strokes, and of a change in a
 * patch's colour it has only the brightness. */
bool puppet_is_exact(const Scene *scene);

#endif
