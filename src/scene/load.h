/* From the user's input to a scene. */
#ifndef SVGOPT_SCENE_LOAD_H
#define SVGOPT_SCENE_LOAD_H

#include "base/job.h"
#include "scene/scene.h"

/* Reads any input but an SVG, and stages it as the job's options say, in the job's arena. For an
 * input that is a file, `input->data` holds its contents; a cube or noise terrain has none. */
bool scene_load(Job *job, const SvgoptInput *input, Scene *scene);

/* Loads the input in the same way, and says what it holds. `info` points into the job's arena. */
bool scene_describe(Job *job, const SvgoptInput *input, SvgoptModelInfo *info);

#endif
