/* Where an animation's bytes go, and where its error is. */
#ifndef SVGOPT_FIDELITY_EXPLAIN_H
#define SVGOPT_FIDELITY_EXPLAIN_H

#include "fidelity/fidelity.h"

SvgoptByteBreakdown explain_bytes(Bytes svg);

SvgoptErrorBreakdown explain_error(Job *job, const FidelitySetup *setup, const Footage *reference,
                                   const Footage *result);

/* The reference, the result and their magnified difference side by side: on a white page above,
 * and on a black one below. */
Image explain_picture(Arena *arena, const FidelitySetup *setup, const Footage *reference,
                      const Footage *result, double seconds);

#endif
