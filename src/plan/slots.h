/* The film with no optimiser: in every frame the faces are sorted by depth, and polygon number i
 * takes on the shape and colour of the i-th. */
#ifndef SVGOPT_PLAN_SLOTS_H
#define SVGOPT_PLAN_SLOTS_H

#include "scene/scene.h"

/* The text is in the job's arena. */
bool slots_write(Job *job, const Scene *scene, Bytes *svg);

#endif
