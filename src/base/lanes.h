/* Four floats at once, in whatever vector unit every processor of the target has. */
#ifndef SVGOPT_BASE_LANES_H
#define SVGOPT_BASE_LANES_H

#include "base/image.h"

#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef float Float4 [[gnu::vector_size(16)]];
typedef int32_t Int4 [[gnu::vector_size(16)]];

static inline Float4 lanes_all(float value)
{
    return (Float4){value, value, value, value};
}

/* `mask` is the result of a comparison. */
static inline Float4 lanes_select(Int4 mask, Float4 yes, Float4 no)
{
    return (Float4)((mask & (Int4)yes) | (~mask & (Int4)no));
}

static inline Float4 lanes_min(Float4 a, Float4 b)
{
#ifdef __SSE2__
    return _mm_min_ps(a, b);
#else
    return lanes_select(a < b, a, b);
#endif
}

static inline Float4 lanes_max(Float4 a, Float4 b)
{
#ifdef __SSE2__
    return _mm_max_ps(a, b);
#else
    return lanes_select(a > b, a, b);
#endif
}

static inline float lanes_least(Float4 lanes)
{
    lanes = lanes_min(lanes, (Float4){lanes[2], lanes[3], lanes[0], lanes[1]});
    return lanes_min(lanes, lanes_all(lanes[1]))[0];
}

static inline float lanes_greatest(Float4 lanes)
{
    lanes = lanes_max(lanes, (Float4){lanes[2], lanes[3], lanes[0], lanes[1]});
    return lanes_max(lanes, lanes_all(lanes[1]))[0];
}

static inline Float4 lanes_clamp(Float4 lanes, Float4 low, Float4 high)
{
    return lanes_min(lanes_max(lanes, low), high);
}

/* One bit for each lane of a comparison. */
static inline unsigned lanes_bits(Int4 mask)
{
#ifdef __SSE2__
    return (unsigned)_mm_movemask_ps((Float4)mask);
#else
    return (unsigned)((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
#endif
}

static inline float lanes_sum(Float4 lanes)
{
    return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
}

static inline Float4 lanes_from_rgba(Rgba colour)
{
#ifdef __SSE2__
    int32_t packed;
    memcpy(&packed, &colour, sizeof packed);
    const __m128i zero = _mm_setzero_si128();
    return _mm_cvtepi32_ps(
        _mm_unpacklo_epi16(_mm_unpacklo_epi8(_mm_cvtsi32_si128(packed), zero), zero));
#else
    return (Float4){colour.r, colour.g, colour.b, colour.a};
#endif
}

/* Rounds, and clamps to 0..255. */
static inline Rgba lanes_to_rgba(Float4 colour)
{
#ifdef __SSE2__
    const __m128i words = _mm_packs_epi32(_mm_cvttps_epi32(colour + .5f), _mm_setzero_si128());
    const int32_t packed = _mm_cvtsi128_si32(_mm_packus_epi16(words, words));
    Rgba result;
    memcpy(&result, &packed, sizeof result);
    return result;
#else
    const Float4 c = lanes_min(lanes_max(colour + .5f, lanes_all(0)), lanes_all(255));
    return (Rgba){(uint8_t)c[0], (uint8_t)c[1], (uint8_t)c[2], (uint8_t)c[3]};
#endif
}

/* A premultiplied colour, or a sum of them, made opaque. Its alpha must not be zero. */
static inline Float4 lanes_opaque(Float4 colour)
{
    return colour * (255 / colour[3]);
}

/* Composites premultiplied colours on a scale of 0 to 255. */
static inline Float4 lanes_over(Float4 upper, Float4 lower)
{
    return upper + lower * (1 - lanes_all(upper[3]) * (1.f / 255));
}

#endif
