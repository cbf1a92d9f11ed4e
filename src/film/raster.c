#include "film/raster.h"

#include "base/cpu.h"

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

RasterKernels raster_kernels([[maybe_unused]] const Job *job)
{
#ifdef CPU_AVX2_KERNEL
    if (cpu_use_avx2(job))
        return raster_kernels_avx2();
#endif
    return (RasterKernels){draw, test};
}
