/* Wavefront OBJ models. */
#ifndef SVGOPT_SCENE_OBJ_OBJ_H
#define SVGOPT_SCENE_OBJ_OBJ_H

#include "scene/assets.h"
#include "scene/model.h"

bool obj_read(Assets *assets, Bytes file, const SvgoptSceneOptions *options, Model *model);

#endif
