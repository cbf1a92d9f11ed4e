#include "film/raster.h"

#include "base/cpu.h"
#include "base/number.h"

#include <float.h>

void raster_clear(Cell *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        for (int sample = 0; sample < CELL_SAMPLES; sample++) {
            cells[i].nearness[sample] = -FLT_MAX;
            cells[i].id[sample] = NO_FACET;
        }
    }
}

/* Facets that share an edge compute the same crossings, so no sample falls between them. */
static Float4 crossings(const Facet *facet, int upper, int lower, Float4 y)
{
    const float slope = (facet->x[lower] - facet->x[upper]) /
                        max_float(facet->y[lower] - facet->y[upper], FLT_EPSILON);
    return facet->x[upper] + (y - facet->y[upper]) * slope;
}

Strip raster_strip(const Facet *facet, int row, int row_length)
{
    const Float4 y = (float)(row * CELL_SIDE) + (Float4){.5f, 1.5f, 2.5f, 3.5f};
    const Float4 tall = crossings(facet, 0, 2, y);
    const Float4 bent =
        lanes_select(y < facet->y[1], crossings(facet, 0, 1, y), crossings(facet, 1, 2, y));
    const Int4 within = (y >= facet->y[0]) & (y < facet->y[2]);
    const Float4 left = lanes_select(within, lanes_min(tall, bent), lanes_all(FLT_MAX));
    const Float4 right = lanes_select(within, lanes_max(tall, bent), lanes_all(-FLT_MAX));
    const float leftmost = min_float(min_float(left[0], left[1]), min_float(left[2], left[3]));
    const float rightmost = max_float(max_float(right[0], right[1]), max_float(right[2], right[3]));
    return (Strip){
        .left = left,
        .right = right,
        .nearness = facet->nearness + (y - facet->origin_y) * facet->per_y,
        .origin_x = facet->origin_x,
        .per_x = facet->per_x,
        .first = (int)clamp_float(leftmost / CELL_SIDE, 0, (float)row_length),
        .end = (int)clamp_float(rightmost / CELL_SIDE + 1, 0, (float)row_length),
        .id = facet->id,
    };
}

static bool holds(const Strip *strip, int cell, int sample)
{
    const float x = raster_sample_x(cell, sample);
    return x >= strip->left[sample / CELL_SIDE] && x < strip->right[sample / CELL_SIDE];
}

static void draw(const Strip *strip, Cell *row)
{
    for (int cell = strip->first; cell < strip->end; cell++) {
        for (int sample = 0; sample < CELL_SAMPLES; sample++) {
            const float nearness = raster_nearness(strip, cell, sample);
            if (holds(strip, cell, sample) && raster_wins(nearness, row[cell].nearness[sample])) {
                row[cell].nearness[sample] = nearness;
                row[cell].id[sample] = strip->id;
            }
        }
    }
}

static void test(const Strip *strip, const Cell *row, uint16_t *inside, uint16_t *winning)
{
    for (int cell = strip->first; cell < strip->end; cell++) {
        inside[cell] = winning[cell] = 0;
        for (int sample = 0; sample < CELL_SAMPLES; sample++) {
            if (!holds(strip, cell, sample))
                continue;
            inside[cell] |= 1 << sample;
            if (raster_wins(raster_nearness(strip, cell, sample), row[cell].nearness[sample]))
                winning[cell] |= 1 << sample;
        }
    }
}

RasterKernels raster_kernels(const Job *job)
{
#ifdef CPU_AVX2_KERNEL
    if (cpu_use_avx2(job))
        return raster_kernels_avx2();
#endif
    (void)job;
    return (RasterKernels){draw, test};
}
