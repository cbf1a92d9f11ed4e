/* How far the camera must stand from a model. */
#ifndef SVGOPT_SCENE_FRAMING_H
#define SVGOPT_SCENE_FRAMING_H

#include "scene/timeline.h"

/* The least distance that keeps all of the model in the window throughout the loop. */
double framing_distance(Job *job, const Model *model, const Timeline *timeline,
                        const Viewpoint *viewpoint, Window window);

#endif
