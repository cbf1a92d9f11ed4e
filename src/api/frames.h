/* Folders of numbered pictures: 0000.png, 0001.png and so on. */
#ifndef SVGOPT_API_FRAMES_H
#define SVGOPT_API_FRAMES_H

#include "base/footage.h"

/* Plays the pictures in `folder`, enlarged smoothly as browsers enlarge raster images. */
bool frames_open(Job *job, const char *folder, const SvgoptFilm *film, Footage *footage);

#endif
