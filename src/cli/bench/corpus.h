/* The inputs that a benchmark's operands name. */
#ifndef SVGOPT_CLI_BENCH_CORPUS_H
#define SVGOPT_CLI_BENCH_CORPUS_H

#include "cli/settings.h"

#include <glib.h>

/* Files as they are named, and the models, heightmaps and SVGs below each folder in name order.
 * Hidden files, links to folders and benchmarks' own output are passed over. */
GPtrArray *corpus_find(const Settings *settings);

#endif
