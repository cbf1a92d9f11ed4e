/* One encoder at one setting on one subject. */
#ifndef SVGOPT_CLI_BENCH_TRIAL_H
#define SVGOPT_CLI_BENCH_TRIAL_H

#include "cli/bench/peers.h"

typedef struct {
    const Peer *peer; /* nullptr for svgopt itself */
    const char *setting;
    size_t budget; /* svgopt's, or 0 for its default */
} Trial;

/* Gives the trial's point: the one that an earlier run left, if nothing has changed since. A trial
 * that gave no figures has an "error", and unless svgopt's budget was just too small, "failed". */
json_t *trial_run(const Subject *subject, const Trial *trial);

#endif
