/* Shrinks an SVG that another tool made. */
#ifndef SVGOPT_REWRITE_REWRITE_H
#define SVGOPT_REWRITE_REWRITE_H

#include "fidelity/fidelity.h"

typedef struct {
    Bytes svg;         /* plain text, in the job's arena */
    Fidelity fidelity; /* against the input, as the player draws both; NAN if it was not checked */
} Rewritten;

/* Whether the bytes start as XML does, plain or packed with gzip. No model does but COLLADA,
 * which is told apart by its root. */
bool rewrite_recognises(Arena *arena, Bytes file);

/* Meets the job's budget and quality; with neither, the result looks the same. What is left alone,
 * dropped or not checked is told through job_warn(). `name` is for messages. */
bool rewrite_svg(Job *job, const char *name, Bytes file, Rewritten *result);

#endif
