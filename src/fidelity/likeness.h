/* Whether two animations look the same: every frame, and every small tile of it. */
#ifndef SVGOPT_FIDELITY_LIKENESS_H
#define SVGOPT_FIDELITY_LIKENESS_H

#include "fidelity/fidelity.h"

/* Each is the worse of a white and a black page, in dB. */
typedef struct {
    Fidelity fidelity;
    double worst_frame; /* over the pixels that the original touches at any time */
    double worst_tile;
    /* Not in dB: the mean absolute error of the worst frame, in levels, over the same pixels.
     * Browsers move an edge in quarters of a pixel, and their squared error follows this. */
    double drift;
} Likeness;

/* The original's frames, drawn once to be compared with many results. */
typedef struct {
    const double *times;
    Image *frames;
    size_t count;
    size_t touched; /* pixels, in any frame */
} Proofs;

/* The times are spread over two loops, and never on a round number, where keys tend to lie. */
Proofs likeness_draw(Job *job, const Footage *original, int width, int height, double seconds,
                     size_t count);
Likeness likeness_measure(Job *job, const Proofs *proofs, const Footage *result);

#endif
