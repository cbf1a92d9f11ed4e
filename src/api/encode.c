/* svgopt_encode(), and what becomes of its result. */
#include "api/call.h"
#include "base/sizes.h"
#include "film/reference.h"
#include "plan/search.h"
#include "rewrite/rewrite.h"
#include "scene/load.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MOTIONLESS_FRAMES = 8, /* each is sampled at other points, which finds thin faces */
};

typedef struct {
    const SvgoptInput *input;
    SvgoptResult *result;
} EncodeCall;

static bool encode_scene(Job *job, const SvgoptInput *input, Encoding *encoding)
{
    Scene scene;
    if (!scene_load(job, input, &scene))
        return false;
    if (scene.motionless)
        scene.fps = fmin(scene.fps, MOTIONLESS_FRAMES / scene.duration);
    const Footage reference = reference_footage(job, &scene);
    return search_encode(job, &scene, &reference, encoding);
}

static bool encode_input(Job *job, const SvgoptInput *input, Encoding *encoding)
{
    const Bytes file = {input->data, input->size};
    if (!rewrite_recognises(job->arena, file))
        return encode_scene(job, input, encoding);
    Rewritten rewritten;
    if (!rewrite_svg(job, input->path, file, &rewritten))
        return false;
    *encoding = (Encoding){.svg = rewritten.svg, .fidelity = rewritten.fidelity};
    return true;
}

static bool encode(Job *job, void *context)
{
    const EncodeCall *call = context;
    SvgoptInput input;
    Encoding encoding;
    if (!job_progress(job, "reading", 0) || !call_read_input(job, call->input, &input) ||
        !encode_input(job, &input, &encoding))
        return false;

    const SvgoptReport report = call_report(job, encoding.svg, encoding.fidelity);
    char *svg = calloc(report.bytes + 1, 1); /* outlives the job's arena */
    if (!svg)
        arena_out_of_memory();
    *call->result = (SvgoptResult){memcpy(svg, encoding.svg.data, report.bytes), report};
    return true;
}

SvgoptStatus svgopt_encode(const SvgoptInput *input, const SvgoptOptions *options,
                           SvgoptResult *result, SvgoptDiagnostic *diagnostic)
{
    *result = (SvgoptResult){};
    return call_run(options, diagnostic, encode, &(EncodeCall){input, result});
}

void svgopt_result_free(SvgoptResult *result)
{
    free(result->svg);
    *result = (SvgoptResult){};
}

typedef struct {
    Bytes svg;
    const char *path;
} SaveCall;

static bool save(Job *job, void *context)
{
    const SaveCall *call = context;
    if (!call->svg.data)
        return job_fail(job, SVGOPT_BAD_OPTION, "%s: there is no result to save", call->path);
    const char *suffix = strrchr(call->path, '.');
    const bool packed = suffix && strcasecmp(suffix, ".svgz") == 0;
    return file_write(job, call->path, packed ? sizes_gzip(job->arena, call->svg) : call->svg);
}

SvgoptStatus svgopt_save(const SvgoptResult *result, const char *path, SvgoptDiagnostic *diagnostic)
{
    return call_run(&(SvgoptOptions){.threads = 1}, diagnostic, save,
                    &(SaveCall){{result->svg, result->report.bytes}, path});
}
