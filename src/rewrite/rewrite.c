#include "rewrite/rewrite.h"

#include "rewrite/lossy.h"
#include "svg/svgz.h"

/* Stricter than the 40 and 24 dB that define "the same", as browsers smooth edges more coarsely
 * than the player does. */
constexpr int SAME_FRAME_DB = 48;
constexpr int SAME_TILE_DB = 34;
constexpr double SAME_DRIFT = .08;
constexpr double FINE_TOLERANCE = CAUTIOUS_TOLERANCE / 10;

enum {
    SNIFFED_BYTES = 1 << 16,
};

bool rewrite_recognises(Arena *arena, Bytes file)
{
    if (svgz_is_packed(file))
        svgz_unpack_start(arena, file, SNIFFED_BYTES, &file);
    /* Dropping all but ASCII passes over byte-order marks, and reads UTF-16. */
    char *start = ARENA_NEW(arena, char, SNIFFED_BYTES + 1), *end = start;
    for (size_t i = 0; i < file.size && i < SNIFFED_BYTES; i++) {
        if (file.data[i] && (unsigned char)file.data[i] < 0x80)
            *end++ = file.data[i];
    }
    const char *first = skip_spaces(start);
    return *first == '<' && (is_letter(first[1]) || first[1] == '?' || first[1] == '!') &&
           !strstr(start, "<COLLADA");
}

static bool choose_passes(Job *job, PassSet *chosen)
{
    const char *list = job->options->rewrites;
    *chosen = list ? 0 : ALL_PASSES;
    Pool pool = {.arena = job->arena};
    const Strings names = split(&pool, list ? list : "", ',');
    for (size_t n = 0; n < names.count; n++) {
        Text known = {.arena = job->arena};
        size_t i = 0;
        for (; i < pass_count && !equal(passes[i].name, names.items[n]); i++)
            text_printf(&known, "%s%s", i ? ", " : "", passes[i].name);
        if (i == pass_count)
            return job_fail(job, SVGOPT_BAD_OPTION, "there is no rewrite \"%s\"; there are %s",
                            names.items[n], known.data);
        *chosen |= (PassSet)1 << i;
    }
    return true;
}

static bool fails(const Draft *draft)
{
    return draft->likeness.worst_frame < SAME_FRAME_DB ||
           draft->likeness.worst_tile < SAME_TILE_DB || draft->likeness.drift > SAME_DRIFT;
}

/* Adds the rewrites one at a time, and leaves out each that spoils the picture. */
static bool drop_failing(Original *original, PassSet *chosen, Draft *best)
{
    PassSet kept = 0;
    *best = draft_of_original(original);
    if (!draft_check(original, best))
        return false;
    for (size_t i = 0; i < pass_count; i++) {
        const PassSet more = kept | (*chosen & (PassSet)1 << i);
        Draft draft;
        if (more == kept)
            continue;
        if (!draft_run(original, more, FINE_TOLERANCE, &draft) || !draft_check(original, &draft))
            return false;
        if (fails(&draft)) {
            job_warn(original->job, "%s: the rewrite \"%s\" changed the picture, and was dropped",
                     original->name, passes[i].name);
        } else {
            kept = more;
            *best = draft;
        }
    }
    *chosen = kept;
    return true;
}

static bool find_same(Original *original, PassSet *chosen, Draft *best)
{
    static const double tolerances[] = {UNSEEN_TOLERANCE, CAUTIOUS_TOLERANCE, FINE_TOLERANCE};
    /* With no check to catch a visible change, leave more room. */
    for (size_t i = original->proofs.count ? 0 : 1; i < COUNT_OF(tolerances); i++) {
        if (!draft_run(original, *chosen, tolerances[i], best) || !draft_check(original, best))
            return false;
        if (!fails(best))
            return true;
    }
    return drop_failing(original, chosen, best);
}

bool rewrite_svg(Job *job, const char *name, Bytes file, Rewritten *result)
{
    Original original;
    PassSet chosen;
    Draft best;
    if (!choose_passes(job, &chosen) || !original_open(job, name, file, &original) ||
        !find_same(&original, &chosen, &best) || !lossy_search(&original, chosen, &best))
        return false;

    *result = (Rewritten){best.svg, best.likeness.fidelity};
    return true;
}
