/* The optimiser: from a scene to the SVG text that best meets the job's budget and quality. */
#ifndef SVGOPT_PLAN_SEARCH_H
#define SVGOPT_PLAN_SEARCH_H

#include "fidelity/fidelity.h"
#include "scene/scene.h"

typedef struct {
    Bytes svg;         /* in the job's arena */
    Fidelity fidelity; /* of those bytes, as the player draws them */
} Encoding;

/* `reference` is what the result should look like: usually the scene's own reference footage. */
bool search_encode(Job *job, const Scene *scene, const Footage *reference, Encoding *encoding);

#endif
