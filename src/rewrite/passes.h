/* The rewrites, in the order in which they run. Each is safe alone, and in any order. */
#ifndef SVGOPT_REWRITE_PASSES_H
#define SVGOPT_REWRITE_PASSES_H

#include "rewrite/survey.h"

typedef enum {
    NEEDS_NOTHING,   /* it minds scripts and unknown CSS itself */
    NEEDS_INSIGHT,   /* no script and no unknown CSS */
    NEEDS_STRUCTURE, /* that, and leave to add, move and remove elements */
} Needs;

typedef struct {
    const char *name;
    void (*run)(Survey *survey);
    Needs needs;
} Pass;

extern const Pass passes[];
extern const size_t pass_count;

/* Bit i stands for passes[i]. */
typedef uint32_t PassSet;
#define ALL_PASSES ((PassSet) - 1)

/* Runs each pass until it changes nothing more. `tolerance` is in pixels. */
bool passes_run(Job *job, Document *document, PassSet chosen, double tolerance);

void drop_metadata(Survey *survey);
void drop_prefixed(Survey *survey);
void rewrite_styles(Survey *survey);
void drop_unseen_keys(Survey *survey);
void thin_keys(Survey *survey);
void fold_constants(Survey *survey);
void shorten_timing(Survey *survey);
void thin_keyframes(Survey *survey);
void share_keyframes(Survey *survey);
void drop_hidden(Survey *survey);
void shorten_values(Survey *survey);
void drop_defaults(Survey *survey);
void shorten_names(Survey *survey);
void collapse_groups(Survey *survey);
void share_tracks(Survey *survey);
void share_repeats(Survey *survey);
void convert_shapes(Survey *survey);
void hoist_attributes(Survey *survey);
void order_attributes(Survey *survey);

#endif
