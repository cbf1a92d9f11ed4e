/* Squared error on a page that may be white or black: the mean of the two. */
#ifndef SVGOPT_FILM_PAGE_H
#define SVGOPT_FILM_PAGE_H

#include "base/lanes.h"

/* A premultiplied colour, or a difference of two, as it shows on mid grey; and half its alpha. */
static inline Float4 page_neutral(Float4 colour)
{
    return colour - lanes_all(colour[3]) * .5f;
}

/* The error per channel, from the squares of a neutral difference. */
static inline float page_error(Float4 squares)
{
    return (squares[0] + squares[1] + squares[2]) * (1.f / 3) + squares[3];
}

static inline float page_distance(Float4 a, Float4 b)
{
    const Float4 difference = page_neutral(a - b);
    return page_error(difference * difference);
}

#endif
