#include "fidelity/difference.h"

#include "base/cpu.h"

static uint64_t squared_length(int r, int g, int b)
{
    const int sum = r * r + g * g + b * b;
    return (uint64_t)sum;
}

void difference_plain(const Rgba *reference, const Rgba *result, size_t count, Difference *sum)
{
    for (size_t i = 0; i < count; i++) {
        const int r = result[i].r - reference[i].r, g = result[i].g - reference[i].g;
        const int b = result[i].b - reference[i].b, a = result[i].a - reference[i].a;
        sum->over_black += squared_length(r, g, b);
        sum->over_white += squared_length(r - a, g - a, b - a);
        sum->touched += reference[i].a != 0;
    }
}

#ifdef CPU_AVX2_KERNEL
#include <immintrin.h>

CPU_AVX2_KERNEL static __m256i load_widened(const Rgba *pixels)
{
    return _mm256_cvtepu8_epi16(_mm_loadu_si128((const __m128i *)pixels));
}

CPU_AVX2_KERNEL static uint64_t sum_lanes(__m256i lanes)
{
    uint32_t lane[8];
    _mm256_storeu_si256((__m256i *)lane, lanes);
    uint64_t sum = 0;
    for (int i = 0; i < 8; i++)
        sum += lane[i];
    return sum;
}

CPU_AVX2_KERNEL static void difference_avx2(const Rgba *reference, const Rgba *result, size_t count,
                                            Difference *sum)
{
    const __m256i colour_only = _mm256_set1_epi64x(0xffffffffffff);
    const __m256i alpha_one = _mm256_set1_epi64x(1LL << 48);
    __m256i white = _mm256_setzero_si256(), black = white, touched = white;
    size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        const __m256i wanted = load_widened(reference + i);
        const __m256i change = _mm256_sub_epi16(load_widened(result + i), wanted);
        const __m256i alpha = _mm256_shufflehi_epi16(_mm256_shufflelo_epi16(change, 0xff), 0xff);
        const __m256i on_white = _mm256_sub_epi16(change, alpha);
        const __m256i on_black = _mm256_and_si256(change, colour_only);
        const __m256i seen = _mm256_min_epi16(wanted, alpha_one);
        white = _mm256_add_epi32(white, _mm256_madd_epi16(on_white, on_white));
        black = _mm256_add_epi32(black, _mm256_madd_epi16(on_black, on_black));
        touched = _mm256_add_epi32(touched, _mm256_madd_epi16(seen, seen));
    }
    sum->over_white += sum_lanes(white);
    sum->over_black += sum_lanes(black);
    sum->touched += sum_lanes(touched);
    difference_plain(reference + i, result + i, count - i, sum);
}
#endif

DifferenceKernel *difference_kernel([[maybe_unused]] const Job *job)
{
#ifdef CPU_AVX2_KERNEL
    if (cpu_use_avx2(job))
        return difference_avx2;
#endif
    return difference_plain;
}
