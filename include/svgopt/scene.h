/* How a model is staged: picture size, timing, camera, light and look. */
#ifndef SVGOPT_SCENE_H
#define SVGOPT_SCENE_H

#include <stdbool.h>

/* All zero is the default for every field. */
typedef struct {
    int width, height; /* in pixels; 512 by default */
    double duration;   /* of the loop, in seconds */
    double fps;
} SvgoptSceneOptions;

#endif
