/* Heights on a grid. */
#ifndef SVGOPT_SCENE_TERRAIN_HEIGHTS_H
#define SVGOPT_SCENE_TERRAIN_HEIGHTS_H

#include "base/file.h"

#include <math.h>
#include <stdint.h>

/* Heights are scaled to run from 0 to this. */
constexpr double HEIGHTS_TOP = 80.0;

enum {
    HEIGHTS_MAX_CELLS = 100000000,
};

/* Rows run from north to south. NaN stands for no data. */
typedef struct {
    int columns, rows;
    double cell_aspect; /* a cell's width over its depth */
    float *cells;
} Heights;

/* NaN outside the grid too. */
static inline float heights_at(const Heights *heights, int column, int row)
{
    const bool inside = column >= 0 && column < heights->columns && row >= 0 && row < heights->rows;
    return inside ? heights->cells[(size_t)row * (size_t)heights->columns + (size_t)column] : NAN;
}

/* The mean of the heights under each of `columns` by `rows` tiles, scaled. A tile that mostly
 * lacks data has none. Fails if they all do. */
bool heights_resample(Arena *arena, const Heights *source, int columns, int rows, Heights *tiles);

/* An ESRI ASCII grid. */
bool heights_read_grid(Job *job, Arena *arena, const char *path, Bytes file, Heights *heights);

/* Rolling hills that depend only on the seed. */
Heights heights_from_noise(Arena *arena, uint32_t seed, int side);
/* From 0 to 1, with no relation between neighbours. */
float noise_white(uint32_t seed, int x, int y);

#endif
