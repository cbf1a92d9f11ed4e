/* What a source makes: a shape, and perhaps a motion of its own, with no camera or light yet. */
#ifndef SVGOPT_SCENE_MODEL_H
#define SVGOPT_SCENE_MODEL_H

#include "scene/scene.h"

/* A segment that is drawn at a fixed width on screen. */
typedef struct {
    uint32_t vertex[2];
    uint32_t material;
} Line;

/* An axis-aligned box in a source's own units, which may be too large or small for a float. */
typedef struct {
    double low[3], high[3];
} Bounds;

#define BOUNDS_EMPTY ((Bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

void bounds_add(Bounds *bounds, const double point[3]);

/* A point p of a mesh is at origin + p · unit in its source. */
typedef struct {
    double origin[3];
    double unit;
} Units;

/* The units in which `bounds` is centred, and its longest side runs from -1 to 1. */
Units units_fitting(const Bounds *bounds);
vec3s units_to_mesh(const Units *units, const double point[3]);

/* Turns a point so that `up` becomes the Y axis. */
void turn_upright(SvgoptUp up, double point[3]);

typedef struct Model Model;
struct Model {
    Mesh mesh;
    Line *lines;
    size_t line_count;
    Units units;

    /* Like Scene's `pose`, but leaves the camera alone. NULL for a model that does not move. */
    void (*move)(const Model *model, double seconds, Pose *pose);
    const void *source; /* for `move` */
    double duration;    /* of `move` */
};

#endif
