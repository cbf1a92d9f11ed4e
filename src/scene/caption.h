/* A model's cues as a line of real text under the picture, with the current word picked out. */
#ifndef SVGOPT_SCENE_CAPTION_H
#define SVGOPT_SCENE_CAPTION_H

#include "scene/timeline.h"

/* Sets the scene's caption and its height, if the model has cues. The scene's size must be set. */
bool caption_add(Job *job, const Model *model, const Timeline *timeline, Scene *scene);

#endif
