#include "scene/model.h"

void bounds_add(Bounds *bounds, const double point[3])
{
    for (int axis = 0; axis < 3; axis++) {
        if (point[axis] < bounds->low[axis])
            bounds->low[axis] = point[axis];
        if (point[axis] > bounds->high[axis])
            bounds->high[axis] = point[axis];
    }
}

Units units_fitting(const Bounds *bounds)
{
    Units units = {0};
    for (int axis = 0; axis < 3; axis++) {
        /* Halved first, so that nothing overflows. */
        units.origin[axis] = bounds->low[axis] / 2 + bounds->high[axis] / 2;
        units.unit = fmax(units.unit, bounds->high[axis] / 2 - bounds->low[axis] / 2);
    }
    return units;
}

vec3s units_to_mesh(const Units *units, const double point[3])
{
    vec3s position;
    for (int axis = 0; axis < 3; axis++)
        position.raw[axis] = (float)((point[axis] - units->origin[axis]) / units->unit);
    return position;
}

void turn_upright(SvgoptUp up, double point[3])
{
    const double x = point[0], y = point[1], z = point[2];
    const double sign = up >= SVGOPT_UP_MINUS_X ? -1 : 1;
    if (up == SVGOPT_UP_X || up == SVGOPT_UP_MINUS_X) {
        point[0] = -sign * y;
        point[1] = sign * x;
    } else if (up == SVGOPT_UP_Z || up == SVGOPT_UP_MINUS_Z) {
        point[1] = sign * z;
        point[2] = -sign * y;
    } else {
        point[0] = sign * x;
        point[1] = sign * y;
    }
}
