/* A Rubik's cube that performs an algorithm. */
#ifndef SVGOPT_SCENE_CUBE_CUBE_H
#define SVGOPT_SCENE_CUBE_CUBE_H

#include "scene/reading.h"

ModelReader cube_read;

#endif
