/* What a user should know of a rewrite: what was left alone, and what the check cannot see. */
#ifndef SVGOPT_REWRITE_CAVEATS_H
#define SVGOPT_REWRITE_CAVEATS_H

#include "rewrite/draft.h"

void caveats_report(const Original *original);

#endif
