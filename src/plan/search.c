/* What the options ask for, and what to say when it cannot be had. */
#include "plan/search.h"

#include "base/sizes.h"
#include "plan/attempt.h"
#include "plan/check.h"
#include "plan/poster.h"
#include "plan/pursuit.h"
#include "plan/slots.h"

constexpr double DEFAULT_QUALITY = 34.0;
constexpr int DEFAULT_BUDGET = 1000000;
constexpr double LEAST_QUALITY = 15.0;
/* Of its reserve; the animation may overrun into the rest. */
constexpr float LEAST_POSTER_SHARE = 1.f / 3;
constexpr float LEAST_POSTER_BYTES = 250.f; /* but not so far that no shape fits */

enum {
    REFERENCE_CHECKED_FRAMES = 12,
};

static bool is_too_rough(const Pursuit *p)
{
    return !p->best.arena || p->best.fidelity.psnr < LEAST_QUALITY;
}

/* Only for a search that had bytes to spare. */
static bool is_too_heavy(const Pursuit *p)
{
    return is_too_rough(p) && p->forecast.settings.least_merge_rate > 0;
}

static bool refuse_as_too_heavy(Job *job, const Pursuit *p)
{
    return job_fail(job, SVGOPT_UNREACHABLE,
                    "the scene has more moving detail than browsers play smoothly; the best that "
                    "plays has %.1f dB",
                    p->best.fidelity.psnr);
}

/* The user would like to know what budget will do, so that is searched for. It may be theirs. */
static bool seek_least_quality(Job *job, Pursuit *p, size_t budget)
{
    const float most_bytes = p->most_bytes;
    forecast_forget(&p->forecast);
    p->quality = LEAST_QUALITY + 1;
    p->goal.bytes = p->most_bytes = INFINITY;
    if (!pursue(p))
        return false;
    if (is_too_heavy(p))
        return refuse_as_too_heavy(job, p);
    return (p->best.bytes <= most_bytes && !is_too_rough(p)) ||
           job_fail(job, SVGOPT_UNREACHABLE,
                    "a budget of %zu bytes leaves less than %g dB; %.1f KB gives %.1f dB", budget,
                    LEAST_QUALITY, ceilf(p->best.bytes / 100) / 10, p->best.fidelity.psnr);
}

static bool accept_result(Job *job, Pursuit *p, size_t budget)
{
    const SvgoptOptions *options = job->options;
    const double psnr = p->best.fidelity.psnr;
    if (pursuit_reaches(p, &p->best))
        return true;
    if (p->best.arena && !options->budget && is_too_heavy(p))
        return refuse_as_too_heavy(job, p);
    if (!p->best.arena || (budget && is_too_rough(p)))
        return seek_least_quality(job, p, budget);
    if (!budget)
        return job_fail(job, SVGOPT_UNREACHABLE,
                        "no size reaches %g dB; the best is %.1f dB, in %.0f KB", options->quality,
                        psnr, ceilf(p->best.bytes / 1000));
    if (!options->budget)
        job_warn(job, "%g dB is out of reach within 1 MB; this is the best found, at %.1f dB",
                 DEFAULT_QUALITY, psnr);
    return true;
}

static bool optimise(Job *job, const Scene *scene, const Footage *reference, Encoding *encoding)
{
    const SvgoptOptions *options = job->options;
    const bool by_default = !options->budget && options->quality == 0;
    const size_t budget = by_default ? DEFAULT_BUDGET : options->budget;
    const double quality = by_default ? DEFAULT_QUALITY : options->quality;
    const Effort effort = effort_for_animation(scene, options->fast, quality > 0);

    if (!job_progress(job, "rendering", 0))
        return false;
    const Proofs proofs = attempt_take_proofs(job, job->arena, scene, reference, &effort);
    const Groundwork groundwork = prepare_groundwork(job->arena, scene, effort.most_faces);

    const bool rough_poster = options->poster == SVGOPT_POSTER_ROUGH;
    const float ceiling = budget ? nextafterf((float)budget, 0) : INFINITY; /* however it rounds */
    const float reserve = rough_poster ? poster_reserve(ceiling) : 0;
    const float most_bytes =
        ceiling - min_float(max_float(reserve * LEAST_POSTER_SHARE, LEAST_POSTER_BYTES), reserve);
    Pursuit p = {
        .reference = reference,
        .quality = quality,
        .goal = {.bytes = min_float(ceiling - reserve, most_bytes * (1 - effort.slack)),
                 .kind = options->budget_of,
                 .poster = rough_poster ? SVGOPT_POSTER_NONE : options->poster},
        .most_bytes = most_bytes,
        .forecast = {.job = job,
                     .effort = &effort,
                     .scene = scene,
                     .groundwork = &groundwork,
                     .proofs = &proofs},
    };
    if (!pursue(&p) || !accept_result(job, &p, budget))
        return false;

    /* Wherever the animation plays, the poster is hidden, so the check still holds. */
    *encoding = (Encoding){p.best.svg, p.best.fidelity};
    return !rough_poster || poster_add(&p.forecast, reference, &p.best.plan, ceiling,
                                       options->budget_of, &encoding->svg);
}

static bool write_reference(Job *job, const Scene *scene, const Footage *reference,
                            Encoding *encoding)
{
    const SvgoptOptions *options = job->options;
    if (!slots_write(job, scene, &encoding->svg) || !job_progress(job, "checking", 0) ||
        !check_svg(job, scene, reference, encoding->svg, REFERENCE_CHECKED_FRAMES,
                   &encoding->fidelity))
        return false;
    const size_t size =
        options->budget ? sizes_measure(job->arena, encoding->svg, options->budget_of) : 0;
    if (size > options->budget)
        return job_fail(job, SVGOPT_UNREACHABLE, "with no optimiser, this takes %zu bytes", size);
    if (!options->budget && encoding->fidelity.psnr < options->quality)
        return job_fail(job, SVGOPT_UNREACHABLE, "with no optimiser, this reaches %.1f dB",
                        encoding->fidelity.psnr);
    return true;
}

bool search_encode(Job *job, const Scene *scene, const Footage *reference, Encoding *encoding)
{
    return (job->options->reference ? write_reference : optimise)(job, scene, reference, encoding);
}
