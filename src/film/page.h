/* Squared error on a page that may be white or black: a weighted mean of the two. */
#ifndef SVGOPT_FILM_PAGE_H
#define SVGOPT_FILM_PAGE_H

#include "base/lanes.h"

#include <math.h>

typedef Float4 Page;

static inline Page page_between(float white_share)
{
    return (Page){white_share, white_share, white_share,
                  1 - sqrtf(white_share * (1 - white_share))};
}

#define PAGE_EITHER lanes_all(.5f)

/* Turns a difference of premultiplied colours into one whose squares add up to the error. */
static inline Float4 page_view(Page page, Float4 difference)
{
    return difference - lanes_all(difference[3]) * page;
}

/* The error per channel, from those squares. */
static inline float page_error(Float4 squares)
{
    return (squares[0] + squares[1] + squares[2]) * (1.f / 3) + squares[3];
}

static inline float page_distance(Float4 a, Float4 b)
{
    const Float4 difference = page_view(PAGE_EITHER, a - b);
    return page_error(difference * difference);
}

#endif
