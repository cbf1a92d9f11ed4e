/* Baked polygon animation, such as sorted slots or a drawing for each frame, encoded anew: its
 * polygons are followed from frame to frame, and go through the optimiser as a model does. */
#ifndef SVGOPT_REWRITE_BAKED_BAKED_H
#define SVGOPT_REWRITE_BAKED_BAKED_H

#include "plan/search.h"

/* Aims for the job's budget and quality. `input` is from player_open(), and the fidelity is against
 * it. The result's data is nullptr if the input is something else, if more than its polygons would
 * be lost, or if the aim is out of reach. Fails only if the job cannot go on. */
bool baked_encode(Job *job, const Footage *input, Encoding *result);

#endif
