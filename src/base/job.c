#include "base/job.h"

#include <locale.h>
#include <stdarg.h>
#include <stdio.h>

typedef struct {
    Job job;
    bool (*body)(Job *job, void *context);
    void *context;
} Run;

static void start(void *context)
{
    Run *run = context;
    run->job.arena = arena_create(nullptr);
    run->job.workers = workers_create(run->job.arena, run->job.options->threads);
    run->body(&run->job, run->context);
}

SvgoptStatus job_run(const SvgoptOptions *options, SvgoptDiagnostic *diagnostic,
                     bool (*body)(Job *job, void *context), void *context)
{
    Run run = {{.options = options}, body, context};
    const locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    const locale_t callers = uselocale(plain);
    if (!plain || !arena_guard(start, &run))
        job_record_failure(&run.job, SVGOPT_NO_MEMORY, "out of memory");
    arena_destroy(run.job.arena);
    uselocale(callers);
    if (plain)
        freelocale(plain);
    if (diagnostic)
        *diagnostic = run.job.diagnostic;
    return run.job.status;
}

void job_record_failure(Job *job, SvgoptStatus status, const char *format, ...)
{
    if (job->status != SVGOPT_OK)
        return;
    job->status = status;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(job->diagnostic.message, sizeof job->diagnostic.message, format, arguments);
    va_end(arguments);
}

void job_warn(Job *job, const char *format, ...)
{
    if (!job->options->warning)
        return;
    SvgoptDiagnostic warning;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(warning.message, sizeof warning.message, format, arguments);
    va_end(arguments);
    job->options->warning(job->options->user, warning.message);
}

bool job_progress(Job *job, const char *stage, double done)
{
    const SvgoptOptions *options = job->options;
    if (options->progress && !options->progress(options->user, stage, done))
        return job_fail(job, SVGOPT_CANCELLED, "cancelled");
    return true;
}
