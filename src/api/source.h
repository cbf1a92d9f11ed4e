/* Any input as the moving picture that results are measured against. */
#ifndef SVGOPT_API_SOURCE_H
#define SVGOPT_API_SOURCE_H

#include "fidelity/fidelity.h"

typedef struct {
    Footage reference;
    SvgoptFilm film;
    Rgba background;    /* opaque, or all zero; the reference lacks it */
    int caption_height; /* the rows at the bottom that the reference lacks */
    bool is_svg;
} Source;

bool source_open(Job *job, const SvgoptInput *input, Source *source);

#endif
