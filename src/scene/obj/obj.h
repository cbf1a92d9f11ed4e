/* Wavefront OBJ models. */
#ifndef SVGOPT_SCENE_OBJ_OBJ_H
#define SVGOPT_SCENE_OBJ_OBJ_H

#include "scene/reading.h"

ModelReader obj_read;

#endif
