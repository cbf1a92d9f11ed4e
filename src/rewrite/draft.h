/* One attempt at rewriting a file, and how like the original it came out. */
#ifndef SVGOPT_REWRITE_DRAFT_H
#define SVGOPT_REWRITE_DRAFT_H

#include "fidelity/likeness.h"
#include "rewrite/passes.h"

typedef struct {
    Job *job;
    const char *name;
    Bytes text;
    Footage footage; /* kept only under a budget or a quality, as it is large */
    Proofs proofs;   /* none if there is to be no check */
} Original;

typedef struct {
    Bytes svg;         /* never larger than the original */
    Likeness likeness; /* NAN until it is checked */
} Draft;

bool original_open(Job *job, const char *name, Bytes file, Original *original);

/* The original, unchanged. */
Draft draft_of_original(const Original *original);
bool draft_run(const Original *original, PassSet chosen, double tolerance, Draft *draft);
/* Leaves NAN if there are no proofs. */
bool draft_check(Original *original, Draft *draft);

#endif
