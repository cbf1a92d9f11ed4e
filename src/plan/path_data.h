/* A layer's outline as SVG path data. */
#ifndef SVGOPT_PLAN_PATH_DATA_H
#define SVGOPT_PLAN_PATH_DATA_H

#include "base/text.h"
#include "plan/plan.h"

void path_data_write(Text *text, const Layer *layer, int key);

#endif
