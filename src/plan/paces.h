/* The kinds of timeline on offer. The functions add them from coarse to fine. */
#ifndef SVGOPT_PLAN_PACES_H
#define SVGOPT_PLAN_PACES_H

#include "plan/glimpse.h"
#include "plan/pacing.h"

/* Segments of one length, with a swell where it helps. None if there is a cut. */
void paces_add_even(Job *job, Arena *arena, const Glimpse *glimpse, Paces *paces);

/* Segments that follow the motion, and end at its cuts. */
void paces_add_uneven(Job *job, Arena *arena, const Glimpse *glimpse, Paces *paces);

/* A segment for each picture that differs from the last, if much of the scene is at rest. */
void paces_add_stepped(Arena *arena, const Glimpse *glimpse, Paces *paces);

#endif
