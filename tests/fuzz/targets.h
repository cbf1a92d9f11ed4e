/* One target for each parser of ours. libFuzzer searches them for faults, and a test replays
 * inputs/NAME/, which holds each one's seeds and whatever the fuzzer has found. */
#ifndef SVGOPT_TESTS_FUZZ_TARGETS_H
#define SVGOPT_TESTS_FUZZ_TARGETS_H

#include "base/file.h"

typedef struct {
    const char *name; /* nullptr ends the table */
    bool (*parse)(Job *job, Bytes text);
} FuzzTarget;

extern const FuzzTarget fuzz_targets[];

/* Returns whether the text was accepted. Aborts if what was read from it is not valid, or if it was
 * refused with no reason. */
bool fuzz_run(const FuzzTarget *target, Bytes text);

#endif
