/* One input of a benchmark. */
#ifndef SVGOPT_CLI_BENCH_SUBJECT_H
#define SVGOPT_CLI_BENCH_SUBJECT_H

#include "cli/bench/bench.h"

/* In a subject's folder: the SVG itself, or a small flipbook of a model's reference frames. */
#define SUBJECT_PREVIEW "preview.svg"

/* The subject must be closed even if this fails. */
bool subject_open(Subject *subject, const Settings *settings, const char *path,
                  SvgoptDiagnostic *diagnostic);
void subject_close(Subject *subject);

#endif
