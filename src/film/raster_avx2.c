/* The kernels of raster.c, half a cell at a time. They give the same bits. */
#include "base/cpu.h"
#include "film/raster.h"

#ifdef CPU_AVX2_KERNEL
#include <immintrin.h>

enum {
    HALF = CELL_SAMPLES / 2,
};

/* Two of a strip's rows of samples, spread over the lanes of half a cell. */
typedef struct {
    __m256 left, right, nearness;
} HalfStrip;

typedef struct {
    __m256 nearness, inside, winning;
} HalfCell;

CPU_AVX2_KERNEL static __m256 spread(Float4 rows, int half)
{
    return _mm256_set_m128(_mm_set1_ps(rows[2 * half + 1]), _mm_set1_ps(rows[2 * half]));
}

CPU_AVX2_KERNEL static HalfStrip half_strip(const Strip *strip, int half)
{
    return (HalfStrip){spread(strip->left, half), spread(strip->right, half),
                       spread(strip->nearness, half)};
}

CPU_AVX2_KERNEL static __m256 sample_positions(int cell)
{
    return _mm256_set1_ps((float)(cell * CELL_SIDE)) +
           _mm256_setr_ps(.5f, 1.5f, 2.5f, 3.5f, .5f, 1.5f, 2.5f, 3.5f);
}

CPU_AVX2_KERNEL static HalfCell compare(const HalfStrip *half, __m256 x, __m256 rise, __m256 held)
{
    const __m256 nearness = half->nearness + rise;
    const __m256 size = _mm256_andnot_ps(_mm256_set1_ps(-0.f), nearness);
    const __m256 inside = _mm256_and_ps(_mm256_cmp_ps(x, half->left, _CMP_GE_OQ),
                                        _mm256_cmp_ps(x, half->right, _CMP_LT_OQ));
    const __m256 wins = _mm256_cmp_ps(nearness + size * RASTER_TIE, held, _CMP_GE_OQ);
    return (HalfCell){nearness, inside, _mm256_and_ps(inside, wins)};
}

CPU_AVX2_KERNEL static void draw(const Strip *strip, Cell *row)
{
    const HalfStrip halves[2] = {half_strip(strip, 0), half_strip(strip, 1)};
    const __m256 id = _mm256_castsi256_ps(_mm256_set1_epi32((int)strip->id));
    const float origin_x = strip->origin_x, per_x = strip->per_x;
    __m256 x = sample_positions(strip->first);
    for (int cell = strip->first, end = strip->end; cell < end; cell++, x += (float)CELL_SIDE) {
        const __m256 rise = per_x * (x - origin_x);
        for (size_t i = 0; i < 2; i++) {
            float *nearness = row[cell].nearness + i * HALF;
            float *ids = (float *)row[cell].id + i * HALF;
            const __m256 held = _mm256_loadu_ps(nearness);
            const HalfCell found = compare(&halves[i], x, rise, held);
            _mm256_storeu_ps(nearness, _mm256_blendv_ps(held, found.nearness, found.winning));
            _mm256_storeu_ps(ids, _mm256_blendv_ps(_mm256_loadu_ps(ids), id, found.winning));
        }
    }
}

CPU_AVX2_KERNEL static uint16_t to_mask(__m256 upper, __m256 lower)
{
    return (uint16_t)(_mm256_movemask_ps(upper) | _mm256_movemask_ps(lower) << HALF);
}

CPU_AVX2_KERNEL static void test(const Strip *strip, const Cell *row, uint16_t *inside,
                                 uint16_t *winning)
{
    const HalfStrip halves[2] = {half_strip(strip, 0), half_strip(strip, 1)};
    __m256 x = sample_positions(strip->first);
    for (int cell = strip->first; cell < strip->end; cell++, x += (float)CELL_SIDE) {
        const __m256 rise = strip->per_x * (x - strip->origin_x);
        const float *held = row[cell].nearness;
        const HalfCell upper = compare(&halves[0], x, rise, _mm256_loadu_ps(held));
        const HalfCell lower = compare(&halves[1], x, rise, _mm256_loadu_ps(held + HALF));
        inside[cell] = to_mask(upper.inside, lower.inside);
        winning[cell] = to_mask(upper.winning, lower.winning);
    }
}

RasterKernels raster_kernels_avx2()
{
    return (RasterKernels){draw, test};
}
#endif
