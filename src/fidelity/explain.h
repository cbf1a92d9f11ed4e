/* Where an animation's bytes go, and where its error is. */
#ifndef SVGOPT_FIDELITY_EXPLAIN_H
#define SVGOPT_FIDELITY_EXPLAIN_H

#include "fidelity/fidelity.h"

/* The five sizes add up to the file's. */
typedef struct {
    size_t motion; /* the values of animations */
    size_t stills; /* outlines that do not move, such as the poster's */
    size_t timing;
    size_t paint;
    size_t markup;       /* all the rest */
    size_t shapes, keys; /* counts */
} ByteBreakdown;

ByteBreakdown explain_bytes(Bytes svg);

/* Shares of the squared error, by what the reference shows there. They add up to 1, or are all 0.
 */
typedef struct {
    double outline; /* against the page */
    double edges;   /* between colours */
    double areas;   /* of one colour, or empty: a wrong colour, order or hole */
} ErrorBreakdown;

ErrorBreakdown explain_error(Job *job, const FidelitySetup *setup, const Footage *reference,
                             const Footage *result);

/* The reference, the result and their magnified difference side by side: on a white page above,
 * and on a black one below. */
Image explain_picture(Arena *arena, const FidelitySetup *setup, const Footage *reference,
                      const Footage *result, double seconds);

#endif
