/* A moving picture that can be drawn at any time: a scene's reference, or an SVG as it plays. */
#ifndef SVGOPT_BASE_FOOTAGE_H
#define SVGOPT_BASE_FOOTAGE_H

#include "base/image.h"

/* Some of a frame's rows: `first`, `first + step`, and so on. */
typedef struct {
    int first, step;
} Rows;

/* A frame's error counts against the model's area in it, but against no less than this share of the
 * mean area. Otherwise one frame of a sheet seen edge-on would outweigh all the others. */
constexpr float LEAST_AREA_SHARE = 1.f / 50;

constexpr Rows ALL_ROWS = {0, 1};

/* How many of `rows` lie above row `y`. */
static inline int rows_above(Rows rows, int y)
{
    return (y - rows.first + rows.step - 1) / rows.step;
}

typedef struct Footage Footage;
struct Footage {
    /* Overwrites at least `rows` of `frame`, stretching the picture to the frame's size. Workers
     * may call this at once, each with its own number; the job's thread is worker 0. */
    void (*draw)(const Footage *footage, unsigned worker, double seconds, Rows rows, Image *frame);
    void *source;
};

#endif
