/* What one call into the library carries: its options, memory, threads and outcome. */
#ifndef SVGOPT_BASE_JOB_H
#define SVGOPT_BASE_JOB_H

#include "base/arena.h"
#include "base/workers.h"
#include "svgopt/svgopt.h"

typedef struct {
    const SvgoptOptions *options;
    Arena *arena; /* lasts as long as the job */
    Workers *workers;
    SvgoptStatus status;
    SvgoptDiagnostic diagnostic;
} Job;

/* Runs `body` in the C locale and frees all that it allocated. `body` returns false only after
 * job_fail(). `diagnostic` may be nullptr. */
SvgoptStatus job_run(const SvgoptOptions *options, SvgoptDiagnostic *diagnostic,
                     bool (*body)(Job *job, void *context), void *context);

/* The rest are for the job's own thread, not for workers. */

/* Keeps the first failure, which is the cause of any later one. */
[[gnu::format(printf, 3, 4)]]
void job_record_failure(Job *job, SvgoptStatus status, const char *format, ...);
/* For `return job_fail(...)`. A macro, so that analysers see that it is false. */
#define job_fail(...) (job_record_failure(__VA_ARGS__), false)

[[gnu::format(printf, 2, 3)]]
void job_warn(Job *job, const char *format, ...);

/* Fails if the user has cancelled. */
bool job_progress(Job *job, const char *stage, double done);

#endif
