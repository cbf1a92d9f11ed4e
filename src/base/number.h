/* Decimal numbers as OBJ, SVG and CSS spell them, whatever the locale. */
#ifndef SVGOPT_BASE_NUMBER_H
#define SVGOPT_BASE_NUMBER_H

#include <stddef.h>

enum {
    NUMBER_MAX_LENGTH = 32,
    NUMBER_MAX_PLACES = 12,
};

/* Reads a finite number such as -1, .5, 2. or 1e-3 at `*cursor`, and moves past it. An `e` that
 * starts a unit, as in 1em, is left. On failure the cursor stays. */
bool number_scan(const char **cursor, const char *end, double *value);

/* Writes `value`, rounded to `places` decimals, with no needless zero: 2, .5, -.25. The text is
 * terminated, and its length is returned. */
size_t number_format(char out[NUMBER_MAX_LENGTH], double value, int places);

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

/* Unlike fminf() and fmaxf(), these compile to one instruction. */
static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

/* For values that fit an int. Plain x86-64 has no instruction for floorf(). */
static inline int floor_int(float value)
{
    const int whole = (int)value;
    return whole - (value < (float)whole);
}

static inline int ceil_int(float value)
{
    return -floor_int(-value);
}

static inline int round_int(float value)
{
    return floor_int(value + .5f);
}

/* NaN gives `low`. */
static inline float clamp_float(float value, float low, float high)
{
    return min_float(max_float(value, low), high);
}

#endif
