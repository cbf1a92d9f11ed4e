/* For each region, which others should be drawn after it, within its window and a little beyond. */
#ifndef SVGOPT_PLAN_DUTIES_H
#define SVGOPT_PLAN_DUTIES_H

#include "plan/overlap.h"

enum {
    DUTY_ALWAYS = -1,
};

/* A region that should be drawn after another, if the other's window holds the segment. */
typedef struct {
    uint32_t upper;
    int segment; /* DUTY_ALWAYS for the window as it was at first */
    float error, hole;
} Duty;

typedef struct {
    ARRAY(Duty) list;
    Window reach; /* they are known within this */
} Duties;

Duties *duties_find(Arena *arena, const Cast *cast, const Regions *regions,
                    const Overlaps *overlaps);

/* For two regions that become one, with that window. */
void duties_absorb(Arena *arena, const Timeline *timeline, Duties *duties, const Duties *absorbed,
                   Window window);

static inline bool duty_applies(const Timeline *timeline, const Duty *duty, Window window)
{
    return duty->segment == DUTY_ALWAYS || window_holds(timeline, window, duty->segment);
}

#endif
