/* The formats that Assimp reads: glTF, GLB, FBX, COLLADA, STL and PLY. */
#ifndef SVGOPT_SCENE_IMPORT_IMPORT_H
#define SVGOPT_SCENE_IMPORT_IMPORT_H

#include "scene/reading.h"

ModelReader import_read;

#endif
