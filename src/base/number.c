#include "base/number.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static bool is_digit(const char *at, const char *end)
{
    return at < end && *at >= '0' && *at <= '9';
}

static double power_of_ten(int exponent)
{
    static const double exact[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    return exponent < (int)(sizeof exact / sizeof *exact) ? exact[exponent] : pow(10, exponent);
}

static int scan_sign(const char **at, const char *end)
{
    if (*at == end || (**at != '-' && **at != '+'))
        return 1;
    return *(*at)++ == '-' ? -1 : 1;
}

static int scan_exponent(const char **cursor, const char *end)
{
    const char *at = *cursor;
    if (at == end || (*at != 'e' && *at != 'E'))
        return 0;
    at++;
    const int sign = scan_sign(&at, end);
    int exponent = 0;
    for (; is_digit(at, end); *cursor = ++at)
        exponent = min_int(exponent * 10 + (*at - '0'), 100000);
    return sign * exponent;
}

bool number_scan(const char **cursor, const char *end, double *value)
{
    const uint64_t full = UINT64_MAX / 10 - 1;
    const char *at = *cursor;
    const int sign = scan_sign(&at, end);
    if (!is_digit(at, end) && !(at < end && *at == '.' && is_digit(at + 1, end)))
        return false;

    uint64_t mantissa = 0;
    int exponent = 0;
    for (; is_digit(at, end); at++) {
        if (mantissa < full)
            mantissa = mantissa * 10 + (uint64_t)(*at - '0');
        else
            exponent++;
    }
    if (at < end && *at == '.') {
        for (at++; is_digit(at, end); at++) {
            if (mantissa < full) {
                mantissa = mantissa * 10 + (uint64_t)(*at - '0');
                exponent--;
            }
        }
    }
    exponent += scan_exponent(&at, end);

    const double scale = power_of_ten(abs(exponent));
    const double size =
        exponent < 0 || !mantissa ? (double)mantissa / scale : (double)mantissa * scale;
    if (!isfinite(size))
        return false;
    *value = sign * size;
    *cursor = at;
    return true;
}

size_t number_format(char out[NUMBER_MAX_LENGTH], double value, int places)
{
    places = clamp_int(places, 0, NUMBER_MAX_PLACES);
    const double scaled = round(fabs(value) * power_of_ten(places));
    if (!(scaled < 1e18))
        return (size_t)snprintf(out, NUMBER_MAX_LENGTH, "%.17g", value);

    uint64_t digits = (uint64_t)scaled;
    for (; places > 0 && digits % 10 == 0; places--)
        digits /= 10;
    char reversed[NUMBER_MAX_LENGTH];
    size_t length = 0;
    do {
        reversed[length++] = (char)('0' + digits % 10);
        digits /= 10;
        if (--places == 0)
            reversed[length++] = '.';
    } while (digits || places > 0);
    if (value < 0 && scaled > 0)
        reversed[length++] = '-';

    for (size_t i = 0; i < length; i++)
        out[i] = reversed[length - 1 - i];
    out[length] = '\0';
    return length;
}
