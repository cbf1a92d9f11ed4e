/* The last word on a result: its bytes, played back and compared with the reference. */
#ifndef SVGOPT_PLAN_CHECK_H
#define SVGOPT_PLAN_CHECK_H

#include "fidelity/fidelity.h"
#include "scene/scene.h"

/* Looks at `frames` frames, spread over the scene. */
bool check_svg(Job *job, const Scene *scene, const Footage *reference, Bytes svg, int frames,
               Fidelity *fidelity);

#endif
