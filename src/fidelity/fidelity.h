/* How close one moving picture is to another. */
#ifndef SVGOPT_FIDELITY_FIDELITY_H
#define SVGOPT_FIDELITY_FIDELITY_H

#include "base/footage.h"

/* PSNR in dB over the pixels that the reference touches: the mean over time, and the worst frame.
 */
typedef struct {
    double psnr, worst;
    double worst_seconds; /* when that frame is */
} Fidelity;

typedef struct {
    int width, height;
    double fps;
    int frame_count;
    int checked_frames; /* how many of them to draw, spread over the whole length */
    int caption_height; /* so many rows at the bottom are left out */
    /* The result's own opaque background, which the reference lacks. If all zero, the pictures are
     * compared over white and over black, and the lower score counts. */
    Rgba background;
} FidelitySetup;

bool fidelity_measure(Job *job, const FidelitySetup *setup, const Footage *reference,
                      const Footage *result, Fidelity *fidelity);

/* For a mean squared error in 8-bit levels. Equal pictures give FIDELITY_MAX_DB. */
double fidelity_decibels(double mean_square);
constexpr double FIDELITY_MAX_DB = 99.0;

/* How many frames are checked, and the time of each. */
int fidelity_checked_count(const FidelitySetup *setup);
double fidelity_checked_seconds(const FidelitySetup *setup, int index);

/* Puts a reference frame on the setup's background. */
void fidelity_add_background(const FidelitySetup *setup, Image *frame);

#endif
