/* JSON scene files: several models and a camera, each with keys. */
#ifndef SVGOPT_SCENE_SCENE_FILE_SCENE_FILE_H
#define SVGOPT_SCENE_SCENE_FILE_SCENE_FILE_H

#include "scene/reading.h"

ModelReader scene_file_read;

#endif
