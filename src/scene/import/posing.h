/* Where a rig's vertices are at a given time. */
#ifndef SVGOPT_SCENE_IMPORT_POSING_H
#define SVGOPT_SCENE_IMPORT_POSING_H

#include "scene/import/rig.h"

/* `clip` may be nullptr for the rest pose; `seconds` counts from its start. `world` is applied
 * last. Scratch space comes from `arena`, and is given back. */
void rig_pose(Arena *arena, const Rig *rig, const Clip *clip, double seconds, mat4s world,
              vec3s *positions);

#endif
