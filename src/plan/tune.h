#pragma once
#include <stdio.h>
#include <stdlib.h>
#define TUNE(name, value)                                                                          \
    ({                                                                                             \
        static float v_;                                                                           \
        static int k_;                                                                             \
        if (!k_) {                                                                                 \
            const char *e_ = getenv(#name);                                                        \
            v_ = e_ ? (float)atof(e_) : (float)(value);                                            \
            k_ = 1;                                                                                \
        }                                                                                          \
        v_;                                                                                        \
    })
#include <time.h>
static inline double now_ms(void)
{
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return (double)(t.tv_sec % 1000) * 1e3 + (double)t.tv_nsec / 1e6;
}
#define TRACE(...)                                                                                 \
    do {                                                                                           \
        if (TUNE(TRACE, 0)) {                                                                      \
            fprintf(stderr, "%.0f ", now_ms());                                                    \
            fprintf(stderr, __VA_ARGS__);                                                          \
        }                                                                                          \
    } while (0)
