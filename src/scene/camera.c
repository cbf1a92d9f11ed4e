#include "scene/camera.h"

constexpr double FILL = 0.95;
constexpr double NEAR_SHARE = 0.01; /* of the distance to the target */
/* With no perspective the eye's distance does not show, so it stands well clear of the model. */
constexpr int ORTHOGRAPHIC_STANDOFF = 4;

static double half_view(const Viewpoint *viewpoint)
{
    return tan(radians(viewpoint->fov / 2));
}

Camera camera_at(const Viewpoint *viewpoint)
{
    const double a = radians(fmod(viewpoint->azimuth, 360)), e = radians(viewpoint->elevation);
    const double distance = viewpoint->distance;
    const double standoff = distance + (viewpoint->orthographic ? ORTHOGRAPHIC_STANDOFF : 0);
    Camera camera = {
        .right = {{(float)cos(a), 0, (float)-sin(a)}},
        .back = {{(float)(sin(a) * cos(e)), (float)sin(e), (float)(cos(a) * cos(e))}},
        .zoom = (float)(0.5 / half_view(viewpoint) / (viewpoint->orthographic ? distance : 1)),
        .near = (float)(NEAR_SHARE * distance),
        .orthographic = viewpoint->orthographic,
    };
    camera.up = glms_vec3_cross(camera.back, camera.right);
    camera.eye = glms_vec3_add(viewpoint->target, glms_vec3_scale(camera.back, (float)standoff));
    return camera;
}

double camera_fit(const Viewpoint *viewpoint, Window window, const vec3s *points, size_t count)
{
    const Camera camera = camera_at(viewpoint);
    const double reach = FILL * half_view(viewpoint);
    const vec3s across = glms_vec3_divs(camera.right, (float)(reach * window.width));
    const vec3s up = glms_vec3_divs(camera.up, (float)(reach * window.height));
    const vec3s back = viewpoint->orthographic ? glms_vec3_zero() : camera.back;

    /* A point needs the largest of four distances, one for each side of the view. Each is a dot
     * product, and the four share a vector. */
    vec4s sides[3], most = glms_vec4_zero();
    for (int k = 0; k < 3; k++)
        sides[k] = glms_vec4_adds((vec4s){{across.raw[k], -across.raw[k], up.raw[k], -up.raw[k]}},
                                  back.raw[k]);
    for (size_t i = 0; i < count; i++) {
        const vec3s point = glms_vec3_sub(points[i], viewpoint->target);
        vec4s needs = glms_vec4_scale(sides[0], point.x);
        needs = glms_vec4_add(needs, glms_vec4_scale(sides[1], point.y));
        needs = glms_vec4_add(needs, glms_vec4_scale(sides[2], point.z));
        most = glms_vec4_maxv(most, needs);
    }
    return glms_vec4_max(most);
}

double camera_fit_ball(const Viewpoint *viewpoint, Window window, double radius)
{
    const double reach = FILL * half_view(viewpoint) * fmin(window.width, window.height);
    return radius / (viewpoint->orthographic ? reach : sin(atan(reach)));
}

float camera_view_height(const Camera *camera, vec3s point)
{
    const float depth = glms_vec3_dot(glms_vec3_sub(camera->eye, point), camera->back);
    return (camera->orthographic ? 1 : fmaxf(depth, camera->near)) / camera->zoom;
}

vec3s camera_direction_from(const Camera *camera, vec3s point)
{
    return camera->orthographic ? camera->back
                                : glms_vec3_normalize(glms_vec3_sub(camera->eye, point));
}
