/* Shared by the tests of rewriting. */
#ifndef SVGOPT_TESTS_REWRITE_COMMON_H
#define SVGOPT_TESTS_REWRITE_COMMON_H

#include "rewrite/draft.h"
#include "rewrite/rewrite.h"

#include "../svg/common.h"

#define LOOP " dur='2s' repeatCount='indefinite'"

static inline Rewritten rewritten(Fixture *fixture, Bytes file)
{
    Rewritten result = {{"", 0}, {0, 0, 0}};
    if (!rewrite_svg(&fixture->job, "in.svg", file, &result))
        fail_msg("%s", fixture->job.diagnostic.message);
    return result;
}

/* Runs the rewrites with no check to fall back on, and fails unless the result looks the same. */
static inline const char *rewrite_unguarded(Fixture *fixture, Bytes file, PassSet chosen)
{
    Original original;
    Draft draft;
    assert_true(original_open(&fixture->job, "in.svg", file, &original));
    assert_true(draft_run(&original, chosen, CAUTIOUS_TOLERANCE, &draft));
    assert_true(draft_check(&original, &draft));
    if (!(draft.likeness.worst_frame >= 40 && draft.likeness.worst_tile >= 24))
        fail_msg("%.1f dB, tile %.1f dB:\n%s\n%s", draft.likeness.worst_frame,
                 draft.likeness.worst_tile, file.data, draft.svg.data);
    assert_true(draft.svg.size <= file.size);
    return draft.svg.data;
}

/* With single quotes for double ones, to be compared with C strings. */
static inline const char *single_quoted(Fixture *fixture, const char *svg)
{
    char *copy = arena_string(fixture->job.arena, svg, strlen(svg));
    for (char *quote = copy; (quote = strchr(quote, '"'));)
        *quote = '\'';
    return copy;
}

#endif
