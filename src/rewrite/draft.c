#include "rewrite/draft.h"

#include "rewrite/caveats.h"
#include "svg/player.h"
#include "svg/snapshot.h"
#include "svg/svgz.h"

#include <math.h>

enum {
    CHECKED_FRAMES = 8,
    FAST_CHECKED_FRAMES = 4,
    LARGEST_PICTURE = 4096,
    LARGE_FILE = 20000000,
    CROWDED_FRAME = 10000000, /* bytes of one still, past which librsvg needs over 500 MB */
};

static bool is_too_crowded(const Original *original)
{
    if (original->text.size < CROWDED_FRAME)
        return false;
    Arena *scratch = arena_create(original->job->arena);
    Moment moment = moment_create(scratch, player_timeline(&original->footage));
    moment_seek(&moment, 0);
    const size_t size = snapshot_write(&moment).size;
    arena_destroy(scratch);
    return size > CROWDED_FRAME;
}

static void draw_proofs(Original *original)
{
    const Extent extent = player_extent(&original->footage);
    const double side = fmax(extent.width, extent.height);
    const double scale = fmin(fmax(side, LEAST_PICTURE), LARGEST_PICTURE) / side;
    const size_t frames = original->job->options->fast || original->text.size > LARGE_FILE
                              ? FAST_CHECKED_FRAMES
                              : CHECKED_FRAMES;
    const Timeline *timeline = player_timeline(&original->footage);
    const bool still = !timeline->animation_count && extent.seconds == 0;
    original->proofs =
        likeness_draw(original->job, &original->footage, (int)fmax(round(extent.width * scale), 1),
                      (int)fmax(round(extent.height * scale), 1),
                      extent.seconds > 0 ? extent.seconds : 1, still ? 1 : frames);
}

bool original_open(Job *job, const char *name, Bytes file, Original *original)
{
    const SvgoptOptions *options = job->options;
    const bool lossy = options->budget || options->quality > 0;
    Arena *arena = arena_create(job->arena);
    *original = (Original){.job = job, .name = name};
    if (!svgz_unpack(job, job->arena, name, file, &original->text) ||
        !player_open(job, arena, name, original->text, &original->footage) ||
        !job_progress(job, "checking", 0))
        return false;
    if (!lossy && !options->no_check && is_too_crowded(original))
        job_warn(job, "%s: one frame is over 10 MB, so the result is not checked", name);
    else if (lossy || !options->no_check)
        draw_proofs(original);
    if (player_has_failed(&original->footage)) {
        job_warn(job, "%s: the player cannot draw it, so the result is not checked", name);
        original->proofs.count = 0;
    }
    caveats_report(original);
    if (!lossy) {
        arena_destroy(arena);
        original->footage = (Footage){};
    }
    return true;
}

Draft draft_of_original(const Original *original)
{
    return (Draft){original->text, {{NAN, NAN, 0}, NAN, NAN, NAN}};
}

bool draft_run(const Original *original, PassSet chosen, double tolerance, Draft *draft)
{
    Job *job = original->job;
    Arena *scratch = arena_create(job->arena);
    Document document;
    if (!document_read(job, scratch, original->name, original->text, &document) ||
        !passes_run(job, &document, chosen, tolerance))
        return false;
    const Bytes svg = document_write(scratch, &document);
    *draft = draft_of_original(original);
    if (svg.size < original->text.size)
        draft->svg = (Bytes){arena_string(job->arena, svg.data, svg.size), svg.size};
    arena_destroy(scratch);
    return true;
}

bool draft_check(Original *original, Draft *draft)
{
    Job *job = original->job;
    if (draft->svg.data == original->text.data) {
        draft->likeness =
            (Likeness){{FIDELITY_MAX_DB, FIDELITY_MAX_DB, 0}, FIDELITY_MAX_DB, FIDELITY_MAX_DB, 0};
        return true;
    }
    if (!original->proofs.count)
        return true;
    if (!job_progress(job, "checking", 0))
        return false;
    Arena *scratch = arena_create(job->arena);
    Footage footage;
    const bool opened = player_open(job, scratch, original->name, draft->svg, &footage);
    if (opened)
        draft->likeness = likeness_measure(job, &original->proofs, &footage);
    arena_destroy(scratch);
    return opened;
}
