#include "rewrite/lossy.h"

#include "base/sizes.h"
#include "rewrite/baked/baked.h"

#include <math.h>

enum {
    /* A degree is a step of the tolerance. The last lets things move by about 40 pixels. */
    LAST_DEGREE = 22,
    DEGREES_PER_DOUBLING = 2,
    FINEST_DEGREE = -16,
    LEAST_USEFUL_DB = 15,
};

static bool try_degree(Original *original, PassSet chosen, int degree, Draft *draft)
{
    return draft_run(original, chosen,
                     UNSEEN_TOLERANCE * exp2((double)degree / DEGREES_PER_DOUBLING), draft);
}

static size_t weigh(const Original *original, const Draft *draft)
{
    const Job *job = original->job;
    return sizes_measure(job->arena, draft->svg, job->options->budget_of);
}

/* The smallest file that reaches the quality. The original always does. */
static bool meet_quality(Original *original, PassSet chosen, Draft *best, int *degree)
{
    const double quality = original->job->options->quality;
    int good = 0, bad = LAST_DEGREE + 1;
    if (!(best->likeness.fidelity.psnr >= quality)) {
        *best = draft_of_original(original);
        good = FINEST_DEGREE - 1;
        bad = 0;
    }
    while (bad - good > 1) {
        const int middle = good + (bad - good) / 2;
        Draft draft;
        if (!try_degree(original, chosen, middle, &draft) || !draft_check(original, &draft))
            return false;
        const bool reaches = draft.likeness.fidelity.psnr >= quality;
        *(reaches ? &good : &bad) = middle;
        if (reaches && weigh(original, &draft) < weigh(original, best))
            *best = draft;
    }
    *degree = good;
    return best->svg.data != original->text.data || draft_check(original, best);
}

static bool meet_budget(Original *original, PassSet chosen, int too_large, Draft *best)
{
    Job *job = original->job;
    const size_t budget = job->options->budget;
    size_t smallest = weigh(original, best);
    int fits = LAST_DEGREE + 1;
    while (fits - too_large > 1) {
        const int middle = too_large + (fits - too_large) / 2;
        Draft draft;
        if (!try_degree(original, chosen, middle, &draft))
            return false;
        const size_t size = weigh(original, &draft);
        smallest = size < smallest ? size : smallest;
        *(size <= budget ? &fits : &too_large) = middle;
        if (size <= budget)
            *best = draft;
    }
    if (fits > LAST_DEGREE)
        return job_fail(job, SVGOPT_UNREACHABLE,
                        "%s does not fit in %zu bytes; the smallest rewrite takes %zu",
                        original->name, budget, smallest);
    if (!draft_check(original, best))
        return false;
    if (best->likeness.fidelity.psnr < LEAST_USEFUL_DB)
        return job_fail(job, SVGOPT_UNREACHABLE,
                        "%s fits in %zu bytes only at %.1f dB, which is too poor to use",
                        original->name, budget, best->likeness.fidelity.psnr);
    return true;
}

static bool search_degrees(Original *original, PassSet chosen, Draft *best)
{
    const SvgoptOptions *options = original->job->options;
    int degree = 0;
    if (options->quality > 0 && !meet_quality(original, chosen, best, &degree))
        return false;
    return !options->budget || weigh(original, best) <= options->budget ||
           meet_budget(original, chosen, degree, best);
}

static bool is_better(const Original *original, const Draft *draft, const Draft *other)
{
    const double quality = original->job->options->quality;
    const double psnr = draft->likeness.fidelity.psnr, other_psnr = other->likeness.fidelity.psnr;
    if (quality > 0 && psnr >= quality && other_psnr >= quality)
        return weigh(original, draft) < weigh(original, other);
    return psnr > other_psnr;
}

bool lossy_search(Original *original, PassSet chosen, Draft *best)
{
    Job *job = original->job;
    const SvgoptOptions *options = job->options;
    if (options->quality == 0 && (!options->budget || weigh(original, best) <= options->budget))
        return true;
    Encoding encoding = {};
    if (!options->rewrites && !baked_encode(job, &original->footage, &encoding))
        return false;
    const bool found = search_degrees(original, chosen, best);
    if (!encoding.svg.data || (!found && job->status != SVGOPT_UNREACHABLE))
        return found;

    job->status = SVGOPT_OK;
    job->diagnostic = (SvgoptDiagnostic){};
    const Draft baked = {encoding.svg, {encoding.fidelity, NAN, NAN, NAN}};
    if (!found || is_better(original, &baked, best))
        *best = baked;
    return true;
}
