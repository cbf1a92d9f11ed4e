/* The boundary of the library: what every public call does with its arguments. */
#ifndef SVGOPT_API_CALL_H
#define SVGOPT_API_CALL_H

#include "fidelity/fidelity.h"

/* Like job_run(), but checks the options first. They may be nullptr. */
SvgoptStatus call_run(const SvgoptOptions *options, SvgoptDiagnostic *diagnostic,
                      bool (*body)(Job *job, void *context), void *context);

/* Gives a copy of `input` that has a name, with its contents in memory and terminated. */
bool call_read_input(Job *job, const SvgoptInput *input, SvgoptInput *loaded);

SvgoptReport call_report(Job *job, Bytes svg, Fidelity fidelity);

#endif
