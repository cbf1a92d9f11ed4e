/* Finds the word that the user probably meant. */
#ifndef SVGOPT_CLI_SPELLING_H
#define SVGOPT_CLI_SPELLING_H

#include <stddef.h>

/* Start one as `Spelling spelling = {.typed = word}`. */
typedef struct {
    const char *typed;
    const char *best; /* nullptr until a word comes close */
    size_t distance;
} Spelling;

void spelling_consider(Spelling *spelling, const char *word);

#endif
