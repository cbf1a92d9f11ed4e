/* Gives a model a motion, a camera and a light. */
#ifndef SVGOPT_SCENE_STAGE_H
#define SVGOPT_SCENE_STAGE_H

#include "scene/model.h"

/* The model must last as long as the scene. */
bool stage_model(Job *job, const Model *model, const SvgoptSceneOptions *options, Scene *scene);

#endif
