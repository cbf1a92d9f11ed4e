/* The account of a sweep: which changes are worth making, and what more could be saved. */
#ifndef SVGOPT_PLAN_REFINE_LEDGER_H
#define SVGOPT_PLAN_REFINE_LEDGER_H

#include "base/number.h"

#include <math.h>

enum {
    LEDGER_BINS = 32,
    LEDGER_BINS_PER_DOUBLING = 4,
};

typedef struct {
    float rate;
    /* Changes that add error stop once both are reached. */
    float bytes_to_save, error_to_spend;
    bool wary; /* whether a change that seems to cost nothing waits for a need to save too */
    float bytes_saved, error_added;
    float refused[LEDGER_BINS]; /* bytes, by how far above `rate` they would have cost */
} Ledger;

static inline bool ledger_allows(const Ledger *ledger, float error, float bytes)
{
    return error <= ledger->rate * bytes && ((ledger->wary ? error < 0 : error <= 0) ||
                                             ledger->bytes_saved < ledger->bytes_to_save ||
                                             ledger->error_added + error <= ledger->error_to_spend);
}

static inline bool ledger_accept(Ledger *ledger, float error, float bytes)
{
    if (!ledger_allows(ledger, error, bytes))
        return false;
    ledger->bytes_saved += bytes;
    ledger->error_added += error;
    return true;
}

static inline void ledger_refuse(Ledger *ledger, float error, float bytes)
{
    const float doublings = log2f(error / (ledger->rate * bytes));
    const float bin = doublings * LEDGER_BINS_PER_DOUBLING;
    if (bytes > 0 && bin < LEDGER_BINS)
        ledger->refused[(int)max_float(bin, 0)] += bytes;
}

#endif
