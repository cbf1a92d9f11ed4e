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

/* The part of a picture that a model may fill, in picture heights. */
typedef struct {
    double width, height;
} Window;

/* The least distance at which every point is within the middle 95% of the window. */
double camera_fit(const Viewpoint *viewpoint, Window window, const vec3s *points, size_t count);

/* The same for a ball around the target. */
double camera_fit_ball(const Viewpoint *viewpoint, Window window, double radius);

/* How long a picture's height is, at the depth of `point`. */
float camera_view_height(const Camera *camera, vec3s point);
/* The unit vector from `point` towards the viewer. */
vec3s camera_direction_from(const Camera *camera, vec3s point);

static inline double radians(double degrees)
{
    return degrees * (M_PI / 180);
}

#endif
