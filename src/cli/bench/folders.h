/* The benchmark's own files. A call that fails says why in `diagnostic`. */
#ifndef SVGOPT_CLI_BENCH_FOLDERS_H
#define SVGOPT_CLI_BENCH_FOLDERS_H

#include "svgopt/svgopt.h"

bool folders_make(const char *folder, SvgoptDiagnostic *diagnostic);
/* With everything in it. Links are not followed. */
void folders_remove(const char *folder);

/* Replaces the file in one step. */
bool folders_write(const char *folder, const char *name, const char *data, size_t size,
                   SvgoptDiagnostic *diagnostic);

/* Always false. */
[[gnu::format(printf, 2, 3)]]
bool diagnose(SvgoptDiagnostic *diagnostic, const char *format, ...);

#endif
