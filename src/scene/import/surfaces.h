/* Turns a rig's surfaces into materials. Ours always blend and repeat, so other alpha and wrap
 * modes are drawn into a copy of the texture. */
#ifndef SVGOPT_SCENE_IMPORT_SURFACES_H
#define SVGOPT_SCENE_IMPORT_SURFACES_H

#include "scene/assets.h"
#include "scene/builder.h"
#include "scene/import/rig.h"

/* The builder's faces have their surface as their material, and it has no materials yet. */
bool surfaces_apply(Assets *assets, const Rig *rig, Builder *builder);

#endif
