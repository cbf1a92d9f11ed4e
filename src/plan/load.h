/* The cost of playing an animation, as a share of the most that every engine keeps up with: 30
 * frames a second on two cores with no GPU. */
#ifndef SVGOPT_PLAN_LOAD_H
#define SVGOPT_PLAN_LOAD_H

#include "plan/plan.h"

/* What is drawn in an average frame, and how many animation elements there are in all. */
typedef struct {
    float vertices;
    float box_area; /* of the paths' bounding boxes, in square pixels */
    float animations;
} Workload;

float load_of(Workload workload);

float load_of_plan(const Plan *plan);

/* The `recolouring` price that leaves the plan no more colour animations than play smoothly. */
float load_price_recolouring(Arena *arena, const Plan *plan);

/* Whether so many vertices could make a file stutter, if their paths were spread wide. */
bool load_needs_compact_paths(float vertices);

#endif
