/* Which kernels this processor can run. */
#ifndef SVGOPT_BASE_CPU_H
#define SVGOPT_BASE_CPU_H

#include "base/job.h"

#ifdef __x86_64__
#define CPU_AVX2_KERNEL [[gnu::target("avx2")]]

static inline bool cpu_use_avx2(const Job *job)
{
    return !job->options->no_simd && __builtin_cpu_supports("avx2");
}
#endif

#endif
