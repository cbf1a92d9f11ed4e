/* The SVG elements that draw and time a plan's layers. */
#ifndef SVGOPT_PLAN_ELEMENTS_H
#define SVGOPT_PLAN_ELEMENTS_H

#include "base/text.h"
#include "plan/plan.h"

enum {
    ID_LENGTH = 2,
};

typedef struct {
    Text text;
    const Plan *plan;
    char clock[ID_LENGTH + 1]; /* its id, or empty if no layer needs one */
    int lead_ms;               /* by which the clock starts before the loop */
} Writer;

void write_clock(Writer *w);
void write_swell(Writer *w);
void write_layers(Writer *w);

void write_colour(Text *text, Rgba colour);
void write_seconds(Text *text, int ms);

#endif
