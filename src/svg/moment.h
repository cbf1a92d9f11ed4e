/* A document at one time: every element's animated values.
 *
 *     Moment moment = moment_create(arena, &timeline);
 *     moment_seek(&moment, 1.5);
 *     const char *points = moment_value(&moment, polygon, ATTR_POINTS);
 *
 * A moment belongs to one thread, and what it returns lasts until its next seek. */
#ifndef SVGOPT_SVG_MOMENT_H
#define SVGOPT_SVG_MOMENT_H

#include "svg/schedule.h"
#include "svg/transform.h"

typedef struct {
    const Timeline *timeline;
    double seconds;
    Pool pool; /* emptied by each seek */
    Arena *arena, *schedule_arena;
    Schedule schedule;
} Moment;

Moment moment_create(Arena *arena, const Timeline *timeline);
void moment_seek(Moment *moment, double seconds);

/* The element's own value, from animations, CSS or its attribute; nullptr if it has none. */
const char *moment_value(Moment *moment, const Node *element, Attr attr);
/* The same for an attribute that has no Attr. */
const char *moment_value_named(Moment *moment, const Node *element, const char *name);
/* Or else the inherited value, or else the initial one, which may be nullptr. */
const char *moment_computed(Moment *moment, const Node *element, Attr attr);

/* From the element's space to its parent's: transform, transform-origin and motion. */
Matrix moment_transform(Moment *moment, const Node *element);

#endif
