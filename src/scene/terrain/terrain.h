/* Landscapes, from heightmaps, elevation grids or noise. */
#ifndef SVGOPT_SCENE_TERRAIN_TERRAIN_H
#define SVGOPT_SCENE_TERRAIN_TERRAIN_H

#include "scene/reading.h"

ModelReader terrain_read_image;
ModelReader terrain_read_grid;
ModelReader terrain_read_noise;

#endif
