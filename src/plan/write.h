/* A plan as SVG text. */
#ifndef SVGOPT_PLAN_WRITE_H
#define SVGOPT_PLAN_WRITE_H

#include "base/text.h"
#include "plan/plan.h"

/* `poster` is a still plan for viewers that play no animation, or nullptr. With SVGOPT_POSTER_FULL
 * the plan's own first frame is used instead. */
Bytes write_plan(Arena *arena, const Plan *plan, SvgoptPoster kind, const Plan *poster);

/* What a rough poster adds to a file on this grid. */
Bytes write_poster(Arena *arena, const Plan *poster, float grid);

/* The root, with the scene's size, title and background. Units are `grid` pixels from the centre.
 */
void write_opening(Text *text, const Scene *scene, float grid);
void write_closing(Text *text, const Scene *scene, float grid);

#endif
