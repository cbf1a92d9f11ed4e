/* Placing a camera. */
#ifndef SVGOPT_SCENE_CAMERA_H
#define SVGOPT_SCENE_CAMERA_H

#include "scene/scene.h"

/* A camera as users describe one. Angles are in degrees. */
typedef struct {
    vec3s target;
    double azimuth, elevation, distance;
    double fov; /* vertical; with no perspective, the view is as tall as it would be at `target` */
    bool orthographic;
} Viewpoint;

Camera camera_at(const Viewpoint *viewpoint);

/* The least distance at which every point is within 95% of the half-view. `aspect` is the picture's
 * width over its height. */
double camera_fit(const Viewpoint *viewpoint, double aspect, const vec3s *points, size_t count);

static inline double radians(double degrees)
{
    return degrees * (M_PI / 180);
}

#endif
