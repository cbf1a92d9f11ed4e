/* The reference renderer: the scene as it should look. */
#ifndef SVGOPT_FILM_REFERENCE_H
#define SVGOPT_FILM_REFERENCE_H

#include "base/footage.h"
#include "scene/scene.h"

/* Depth-buffered pictures with 4×4 samples a pixel. The scene's background is left out, so that
 * alpha tells which pixels are the model's. */
Footage reference_footage(Job *job, const Scene *scene);

/* Whether it is such footage, which moves on between frames as a drawing per frame does not. */
bool reference_is_rendered(const Footage *footage);

#endif
