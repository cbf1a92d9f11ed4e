/* The squared difference between two runs of premultiplied pixels. */
#ifndef SVGOPT_FIDELITY_DIFFERENCE_H
#define SVGOPT_FIDELITY_DIFFERENCE_H

#include "base/image.h"

/* Sums over red, green and blue. */
typedef struct {
    uint64_t over_white, over_black;
    uint64_t touched; /* pixels where the reference has any alpha */
} Difference;

/* Adds to `sum`. `count` is at most IMAGE_MAX_SIDE. */
typedef void DifferenceKernel(const Rgba *reference, const Rgba *result, size_t count,
                              Difference *sum);

DifferenceKernel difference_plain;
DifferenceKernel *difference_kernel(const Job *job);

#endif
