/* The depth-buffer rasteriser. It works on rows of cells, each of 4×4 samples. */
#ifndef SVGOPT_FILM_RASTER_H
#define SVGOPT_FILM_RASTER_H

#include "base/job.h"
#include "base/lanes.h"

enum {
    CELL_SIDE = 4,
    CELL_SAMPLES = CELL_SIDE * CELL_SIDE,
    CELL_FULL_MASK = (1 << CELL_SAMPLES) - 1,
};

#define NO_FACET UINT32_MAX

/* Nearness within this ratio counts as equal, and then the later facet wins. */
#define RASTER_TIE 2e-6f

/* Samples run along rows. A mask has one bit for each. */
typedef struct {
    float nearness[CELL_SAMPLES];
    uint32_t id[CELL_SAMPLES];
} Cell;

/* A triangle on the grid, measured in samples. */
typedef struct {
    float x[3], y[3]; /* from top to bottom */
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
RasterKernels raster_kernels_avx2(void);

void raster_clear(Cell *cells, size_t count);
Strip raster_strip(const Facet *facet, int row, int row_length);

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

static inline bool raster_is_uniform(const Cell *cell)
{
    Int4 id[CELL_SIDE];
    memcpy(id, cell->id, sizeof id);
    const int32_t first = id[0][0];
    const Int4 other = (id[0] ^ first) | (id[1] ^ first) | (id[2] ^ first) | (id[3] ^ first);
    uint64_t halves[2];
    memcpy(halves, &other, sizeof halves);
    return !(halves[0] | halves[1]);
}

#endif
