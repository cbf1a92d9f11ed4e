/* One attempt at rewriting a file, and how like the original it came out. */
#ifndef SVGOPT_REWRITE_DRAFT_H
#define SVGOPT_REWRITE_DRAFT_H

#include "fidelity/likeness.h"
#include "rewrite/passes.h"

/* In pixels: how far a default rewrite moves anything. */
#define UNSEEN_TOLERANCE .02

typedef struct {
    Job *job;
    const char *name;
    Bytes text;
    Footage footage;
    Proofs proofs; /* drawn when first needed */
} Original;

typedef struct {
    Bytes svg;         /* never larger than the original */
    Likeness likeness; /* NAN until it is checked */
} Draft;

bool original_open(Job *job, const char *name, Bytes file, Original *original);

/* The original, unchanged. */
Draft draft_of_original(const Original *original);
bool draft_run(const Original *original, PassSet chosen, double tolerance, Draft *draft);
/* Leaves NAN if the player cannot draw the original. */
bool draft_check(Original *original, Draft *draft);

#endif
