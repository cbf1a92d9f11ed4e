/* svgopt_compare() */
#include "api/call.h"
#include "api/frames.h"
#include "api/source.h"
#include "fidelity/explain.h"
#include "svg/player.h"

#include <math.h>
#include <sys/stat.h>

enum {
    DEFAULT_CHECKED_FRAMES = 96,
    MAX_CHECKED_SIDE = 8192,
};

typedef struct {
    const SvgoptInput *input, *candidate;
    SvgoptCompareOptions how;
    SvgoptReport *report;
} CompareCall;

static bool is_folder(const SvgoptInput *input)
{
    struct stat status;
    return !input->data && input->path && stat(input->path, &status) == 0 &&
           S_ISDIR(status.st_mode);
}

/* A folder of frames leaves `svg` empty. */
static bool open_candidate(Job *job, const SvgoptInput *candidate, const SvgoptFilm *film,
                           Bytes *svg, Footage *footage)
{
    if (is_folder(candidate))
        return frames_open(job, candidate->path, film, footage);
    SvgoptInput loaded;
    if (!call_read_input(job, candidate, &loaded))
        return false;
    if (!loaded.data)
        return job_fail(job, SVGOPT_BAD_OPTION, "there is nothing to compare");
    *svg = (Bytes){loaded.data, loaded.size};
    return player_open(job, job->arena, loaded.path, *svg, footage);
}

static bool set_up(Job *job, const Source *source, const SvgoptCompareOptions *how,
                   FidelitySetup *setup)
{
    const double scale = how->scale == 0 ? 1 : how->scale;
    const SvgoptFilm *film = &source->film;
    const double width = ceil(film->width * scale), height = ceil(film->height * scale);
    if (!(scale > 0 && fmax(width, height) <= MAX_CHECKED_SIDE))
        return job_fail(job, SVGOPT_BAD_OPTION,
                        "the scale must be positive, and give at most %d pixels on a side",
                        MAX_CHECKED_SIDE);
    *setup =
        (FidelitySetup){.width = (int)width,
                        .height = (int)height,
                        .fps = film->fps,
                        .frame_count = film->frame_count,
                        .checked_frames = how->frames > 0 ? how->frames : DEFAULT_CHECKED_FRAMES,
                        .caption_height = (int)(source->caption_height * scale),
                        .background = source->background};
    return true;
}

static bool compare(Job *job, void *context)
{
    const CompareCall *call = context;
    Source source;
    Bytes svg = {"", 0};
    Footage candidate;
    FidelitySetup setup;
    Fidelity fidelity;
    if (!source_open(job, call->input, &source))
        return false;
    if (source.is_svg && !is_folder(call->candidate))
        source.background = (Rgba){}; /* only its frames are given one, never its rewrite */
    if (!set_up(job, &source, &call->how, &setup) ||
        !open_candidate(job, call->candidate, &source.film, &svg, &candidate) ||
        !fidelity_measure(job, &setup, &source.reference, &candidate, &fidelity))
        return false;
    *call->report = svg.size ? call_report(job, svg, fidelity)
                             : (SvgoptReport){.psnr = fidelity.psnr, .worst = fidelity.worst};
    if (call->how.explanation)
        *call->how.explanation = (SvgoptExplanation){
            explain_bytes(svg), explain_error(job, &setup, &source.reference, &candidate),
            fidelity.worst_seconds};
    if (!call->how.picture)
        return true;
    const Image picture =
        explain_picture(job->arena, &setup, &source.reference, &candidate, fidelity.worst_seconds);
    return file_write(job, call->how.picture, image_encode_png(job->arena, &picture));
}

SvgoptStatus svgopt_compare(const SvgoptInput *input, const SvgoptOptions *options,
                            const SvgoptInput *candidate, const SvgoptCompareOptions *how,
                            SvgoptReport *report, SvgoptDiagnostic *diagnostic)
{
    *report = (SvgoptReport){};
    CompareCall call = {input, candidate, how ? *how : (SvgoptCompareOptions){}, report};
    return call_run(options, diagnostic, compare, &call);
}
