#include "api/call.h"

#include "base/sizes.h"

#include <math.h>

typedef struct {
    bool (*body)(Job *job, void *context);
    void *context;
} Call;

const char *svgopt_version()
{
    return SVGOPT_VERSION;
}

static bool check_options(Job *job)
{
    const SvgoptOptions *options = job->options;
    if (!isfinite(options->quality) || options->quality < 0)
        return job_fail(job, SVGOPT_BAD_OPTION, "the quality must be a positive number of dB");
    if ((unsigned)options->budget_of > SVGOPT_SIZE_ZSTD)
        return job_fail(job, SVGOPT_BAD_OPTION, "the budget must be of raw, gzip or zstd bytes");
    if ((unsigned)options->poster > SVGOPT_POSTER_NONE)
        return job_fail(job, SVGOPT_BAD_OPTION, "the poster must be rough, full or none");
    return true;
}

static bool check_and_run(Job *job, void *context)
{
    const Call *call = context;
    return check_options(job) && call->body(job, call->context);
}

SvgoptStatus call_run(const SvgoptOptions *options, SvgoptDiagnostic *diagnostic,
                      bool (*body)(Job *job, void *context), void *context)
{
    static const SvgoptOptions defaults = {};
    return job_run(options ? options : &defaults, diagnostic, check_and_run,
                   &(Call){body, context});
}

bool call_read_input(Job *job, const SvgoptInput *input, SvgoptInput *loaded)
{
    const char *name = input->path ? input->path : FILE_UNNAMED;
    Bytes contents = {};
    if (input->data && input->size > FILE_MAX_SIZE)
        return job_fail(job, SVGOPT_BAD_INPUT, "%s: larger than the limit of %d MB", name,
                        FILE_MAX_SIZE / 1000000);
    if (input->data)
        contents = (Bytes){arena_string(job->arena, input->data, input->size), input->size};
    else if (input->path && !file_read(job, job->arena, input->path, &contents))
        return false;
    *loaded = (SvgoptInput){.path = name, .data = contents.data, .size = contents.size};
    return true;
}

typedef struct {
    Arena *arena;
    Bytes svg;
    size_t sizes[2];
} Weighing;

static void weigh(void *context, size_t index, unsigned)
{
    Weighing *weighing = context;
    weighing->sizes[index] =
        sizes_measure(weighing->arena, weighing->svg, index ? SVGOPT_SIZE_ZSTD : SVGOPT_SIZE_GZIP);
}

SvgoptReport call_report(Job *job, Bytes svg, Fidelity fidelity)
{
    Weighing weighing = {.arena = job->arena, .svg = svg};
    workers_run(job->workers, 2, weigh, &weighing);
    return (SvgoptReport){.bytes = svg.size,
                          .gzip = weighing.sizes[0],
                          .zstd = weighing.sizes[1],
                          .psnr = fidelity.psnr,
                          .worst = fidelity.worst};
}
