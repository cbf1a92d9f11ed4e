/* The depth-buffer rasteriser. It works on rows of cells, each of 4×4 samples. */
#ifndef SVGOPT_FILM_RASTER_H
#define SVGOPT_FILM_RASTER_H

#include "base/job.h"
#include "base/lanes.h"
#include "base/number.h"

#include <float.h>

enum {
    CELL_SIDE = 4,
    CELL_SAMPLES = CELL_SIDE * CELL_SIDE,
    CELL_FULL_MASK = (1 << CELL_SAMPLES) - 1,
};

constexpr uint32_t NO_FACET = UINT32_MAX;

/* Nearness within this ratio counts as equal, and then the later facet wins. */
constexpr float RASTER_TIE = 2e-6f;

/* Samples run along rows. A mask has one bit for each. */
typedef struct {
    float nearness[CELL_SAMPLES];
    uint32_t id[CELL_SAMPLES];
} Cell;

/* A triangle on the grid, measured in samples. */
typedef struct {
    float x[3], y[3]; /* from top to bottom */
    float slopes[3];  /* of x, along the edges from corner 0 to 2, 0 to 1 and 1 to 2 */
    float origin_x, origin_y;
    float nearness, per_x, per_y; /* at the origin, and its slopes */
    int16_t top, bottom;          /* rows of cells; `bottom` is past the last */
    uint32_t id;
} Facet;

/* A facet within one row of cells. The lanes are its four rows of samples. */
typedef struct {
    Float4 left, right;
    Float4 nearness; /* at `origin_x` */
    float origin_x, per_x;
    int first, end; /* cells */
    uint32_t id;
} Strip;

typedef struct {
    /* Puts the strip in the samples where it is nearest. */
    void (*draw)(const Strip *strip, Cell *row);
    /* For each of the strip's cells: which samples it holds, and in which of them it would win. */
    void (*test)(const Strip *strip, const Cell *row, uint16_t *inside, uint16_t *winning);
} RasterKernels;

RasterKernels raster_kernels(const Job *job);
RasterKernels raster_kernels_avx2();

void raster_clear(Cell *cells, size_t count);

static inline Strip raster_strip(const Facet *facet, int row, int row_length)
{
    const Float4 y = (float)(row * CELL_SIDE) + (Float4){.5f, 1.5f, 2.5f, 3.5f};
    /* Facets that share an edge compute the same crossings, so no sample falls between them. */
    const Float4 tall = facet->x[0] + (y - facet->y[0]) * facet->slopes[0];
    const Float4 bent =
        lanes_select(y < facet->y[1], facet->x[0] + (y - facet->y[0]) * facet->slopes[1],
                     facet->x[1] + (y - facet->y[1]) * facet->slopes[2]);
    const Int4 within = (y >= facet->y[0]) & (y < facet->y[2]);
    const Float4 left = lanes_select(within, lanes_min(tall, bent), lanes_all(FLT_MAX));
    const Float4 right = lanes_select(within, lanes_max(tall, bent), lanes_all(-FLT_MAX));
    return (Strip){
        .left = left,
        .right = right,
        .nearness = facet->nearness + (y - facet->origin_y) * facet->per_y,
        .origin_x = facet->origin_x,
        .per_x = facet->per_x,
        .first = (int)clamp_float(lanes_least(left) / CELL_SIDE, 0, (float)row_length),
        .end = (int)clamp_float(lanes_greatest(right) / CELL_SIDE + 1, 0, (float)row_length),
        .id = facet->id,
    };
}

static inline bool raster_wins(float nearness, float held)
{
    return nearness + __builtin_fabsf(nearness) * RASTER_TIE >= held;
}

static inline float raster_sample_x(int cell, int sample)
{
    return (float)(cell * CELL_SIDE + sample % CELL_SIDE) + .5f;
}

static inline float raster_nearness(const Strip *strip, int cell, int sample)
{
    return strip->nearness[sample / CELL_SIDE] +
           strip->per_x * (raster_sample_x(cell, sample) - strip->origin_x);
}

/* The mask of the samples that a facet holds. */
static inline unsigned raster_held_by(const Cell *cell, uint32_t facet)
{
    Int4 id[CELL_SIDE];
    memcpy(id, cell->id, sizeof id);
    unsigned mask = 0;
    for (int row = 0; row < CELL_SIDE; row++)
        mask |= lanes_bits(id[row] == (int32_t)facet) << row * CELL_SIDE;
    return mask;
}

static inline int raster_count(unsigned mask)
{
    mask -= mask >> 1 & 0x5555;
    mask = (mask & 0x3333) + (mask >> 2 & 0x3333);
    mask = (mask + (mask >> 4)) & 0x0f0f;
    return (int)((mask + (mask >> 8)) & 0x1f);
}

#endif
