/* A scene is a mesh, a light and a camera as functions of time. Every source makes one, and nothing
 * downstream knows which source did. */
#ifndef SVGOPT_SCENE_SCENE_H
#define SVGOPT_SCENE_SCENE_H

#include "base/image.h"

#include <cglm/struct.h>

/* A point's sRGB colour and opacity are the product of `colour`, the texel and the corner tints. */
typedef struct {
    vec4s colour;
    const Image *texture; /* or nullptr; sampled nearest, wrapping, with v = 0 at the bottom row */
    bool unlit;
} Material;

typedef struct {
    uint32_t vertex[3];
    uint32_t material;
} Triangle;

/* Triangles have two sides. At equal depth, the later one wins. */
typedef struct {
    vec3s *positions; /* at rest; centred on the origin and of about unit size */
    Triangle *triangles;
    vec2s *uv;   /* three for each triangle, or nullptr */
    Rgba *tints; /* three for each triangle, or nullptr */
    Material *materials;
    size_t vertex_count, triangle_count, material_count;
} Mesh;

/* A point p lies at (p - eye)·right, (p - eye)·up, and depth (eye - p)·back. It shows that many
 * times zoom / depth picture heights from the centre; with no perspective, that many times zoom. */
typedef struct {
    vec3s eye, right, up, back;
    float zoom;
    float near; /* what is at a smaller depth is clipped; above 0 */
    bool orthographic;
} Camera;

/* A lit face has its colour times ambient + diffuse · n·direction, where n is its own normal turned
 * towards the viewer. Each channel is then clamped. */
typedef struct {
    vec3s direction;
    float ambient, diffuse;
} Light;

/* A triangle with this lift is not drawn. Its vertices still have meaningful positions. */
constexpr float LIFT_HIDDEN = -INFINITY;

/* The scene at one time. */
typedef struct {
    Camera camera;
    vec3s *positions; /* one for each vertex */
    /* One for each triangle: how much nearer it counts in the depth test than it is. Keeps lines on
     * top of their faces, and gives flat drawings their order. */
    float *lift;
    /* One for each triangle, from 0 to 1: what an unlit one has in place of light. nullptr for
     * all 1.
     */
    const float *brightness;
} Pose;

static inline float pose_brightness(const Pose *pose, uint32_t triangle)
{
    return pose->brightness ? pose->brightness[triangle] : 1;
}

typedef struct Scene Scene;
struct Scene {
    Mesh mesh;
    /* Sets the camera and whatever moves; `pose` arrives with the rest positions and no lift. Any
     * time from 0 to `duration` inclusive may be asked for, from several threads at once. At
     * `duration` it gives the end of the motion, which need not be the start again. */
    void (*pose)(const Scene *scene, double seconds, Pose *pose);
    const void *source; /* for `pose` */
    Light light;

    int width, height;
    double duration;   /* in seconds; a whole number of milliseconds */
    double fps;        /* frame k is at k / fps */
    bool plays_once;   /* and then holds its last state */
    bool motionless;   /* if it is known that every frame is the same */
    Rgba background;   /* opaque, or all zero for none */
    const char *title; /* or nullptr */
    /* SVG markup in pixel coordinates, or nullptr. It goes on top of the picture, within the bottom
     * `caption_height` rows, and is no part of the reference or of the fidelity. */
    const char *caption;
    int caption_height;
};

/* How many frames start before the end. */
static inline int scene_frame_count(const Scene *scene)
{
    const double rounding = 0.0006; /* to whole milliseconds, which must not add a frame */
    return (int)fmax(1, ceil((scene->duration - rounding) * scene->fps));
}

#endif
