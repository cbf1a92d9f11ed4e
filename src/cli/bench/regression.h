/* Comparing svgopt's points with those of an earlier run. */
#ifndef SVGOPT_CLI_BENCH_REGRESSION_H
#define SVGOPT_CLI_BENCH_REGRESSION_H

#include "cli/bench/bench.h"

/* Names each point that has become worse. Fails if one has, or if the runs have none in common. */
bool regression_check(const json_t *earlier, const json_t *results);

#endif
