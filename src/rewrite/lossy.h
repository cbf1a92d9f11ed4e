/* Trades fidelity for bytes, by letting things move further and further. */
#ifndef SVGOPT_REWRITE_LOSSY_H
#define SVGOPT_REWRITE_LOSSY_H

#include "rewrite/draft.h"

/* `best` comes in as the rewrite that looks the same, made by `chosen`. It goes out meeting the
 * job's budget and quality. */
bool lossy_search(Original *original, PassSet chosen, Draft *best);

#endif
