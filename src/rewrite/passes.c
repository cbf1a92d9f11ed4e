#include "rewrite/passes.h"

enum {
    MAX_ROUNDS = 8,
};

const Pass passes[] = {
    {"metadata", drop_metadata, NEEDS_INSIGHT},   {"prefixes", drop_prefixed, NEEDS_INSIGHT},
    {"styles", rewrite_styles, NEEDS_INSIGHT},    {"unseen", drop_unseen_keys, NEEDS_INSIGHT},
    {"keys", thin_keys, NEEDS_NOTHING},           {"constants", fold_constants, NEEDS_INSIGHT},
    {"timing", shorten_timing, NEEDS_INSIGHT},    {"keyframes", thin_keyframes, NEEDS_INSIGHT},
    {"twins", share_keyframes, NEEDS_INSIGHT},    {"hidden", drop_hidden, NEEDS_STRUCTURE},
    {"values", shorten_values, NEEDS_INSIGHT},    {"defaults", drop_defaults, NEEDS_INSIGHT},
    {"names", shorten_names, NEEDS_INSIGHT},      {"tracks", share_tracks, NEEDS_STRUCTURE},
    {"repeats", share_repeats, NEEDS_STRUCTURE},  {"shapes", convert_shapes, NEEDS_STRUCTURE},
    {"hoist", hoist_attributes, NEEDS_STRUCTURE}, {"groups", collapse_groups, NEEDS_STRUCTURE},
    {"order", order_attributes, NEEDS_INSIGHT},
};

const size_t pass_count = COUNT_OF(passes);

/* An edit always brings a new node or string, so addresses are enough to notice one. */
static uint64_t fingerprint(const Document *document)
{
    const uint64_t odd = 0x9e3779b97f4a7c15U;
    uint64_t print = 0;
    for (const Node *node = document->top; node; node = node_following(node, document->top)) {
        print = (print * odd + (uintptr_t)node->parent) * odd + (uintptr_t)node->text;
        for (size_t i = 0; i < node->attribute_count; i++)
            print = (print * odd + (uintptr_t)node->attributes[i].value) * odd +
                    node->attributes[i].attr;
    }
    return print;
}

static bool may_run(const Pass *pass, const Survey *survey)
{
    return pass->needs == NEEDS_NOTHING ||
           (!survey->opaque && (pass->needs == NEEDS_INSIGHT || !survey->rigid));
}

bool passes_run(Job *job, Document *document, PassSet chosen, double tolerance)
{
    Arena *scratch = nullptr;
    Survey survey;
    uint64_t print = fingerprint(document);
    for (size_t i = 0; i < pass_count; i++) {
        if (!job_progress(job, "rewriting", (double)i / (double)pass_count))
            return false;
        for (int round = 0; (chosen >> i & 1) && round < MAX_ROUNDS; round++) {
            if (!scratch) {
                scratch = arena_create(document->pool.arena);
                survey_make(scratch, document, tolerance, &survey);
                survey.weighs_packing =
                    !job->options->budget || job->options->budget_of != SVGOPT_SIZE_RAW;
            }
            if (may_run(&passes[i], &survey))
                passes[i].run(&survey);
            const uint64_t before = print;
            print = fingerprint(document);
            if (print == before)
                break;
            arena_destroy(scratch);
            scratch = nullptr;
        }
    }
    arena_destroy(scratch);
    return true;
}
