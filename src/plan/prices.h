/* The one trade behind every lossy choice: a change is made when the squared error that it adds is
 * less than `rate` times the bytes that it saves. Error is summed over a frame's pixels, and
 * averaged over the frames and the colour channels. */
#ifndef SVGOPT_PLAN_PRICES_H
#define SVGOPT_PLAN_PRICES_H

#include "svgopt/svgopt.h"

typedef struct {
    float rate;
    float digit;       /* bytes for a character of a number: less than one once compressed */
    float markup;      /* and for a character that every layer repeats */
    float box;         /* bytes that a square pixel of a path's bounding box is worth in playing */
    float recolouring; /* error that a millisecond of colour animation is worth in playing */
} Prices;

/* Typical lengths in characters, for choices made before there is any text. */
constexpr float LAYER_MARKUP = 92.f;
constexpr float STILL_MARKUP = 26.f;
constexpr float STEP_DIGITS = 8.f; /* for one more value of a stepped path, with its time */
constexpr float VERTEX_DIGITS = 5.6f;

/* The typical error of a pixel through which the page shows, when it should not. */
constexpr float HOLE_ERROR = 18000.f;

static inline Prices prices_for(SvgoptSizeKind kind, float rate)
{
    const bool raw = kind == SVGOPT_SIZE_RAW;
    return (Prices){.rate = rate, .digit = raw ? 1 : .42f, .markup = raw ? 1 : .13f};
}

#endif
