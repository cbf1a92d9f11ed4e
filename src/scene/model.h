/* What a source makes: a shape, and perhaps a motion of its own, with no camera or light yet. */
#ifndef SVGOPT_SCENE_MODEL_H
#define SVGOPT_SCENE_MODEL_H

#include "scene/camera.h"

#define MODEL_HAS_NO_SIZE "the model has no size: all its vertices are at one point"
#define MODEL_IS_NOT_FINITE "a vertex is not at a finite position"

enum {
    MODEL_MAX_TRIANGLES = 10000000,
};

/* A segment that is drawn at a fixed width on screen. */
typedef struct {
    uint32_t vertex[2];
    uint32_t material;
} Line;

/* An axis-aligned box in a source's own units, which may be too large or small for a float. */
typedef struct {
    double low[3], high[3];
} Bounds;

constexpr Bounds BOUNDS_EMPTY = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};

void bounds_add(Bounds *bounds, const double point[3]);

/* A point p of a mesh is at origin + p · unit in its source. */
typedef struct {
    double origin[3];
    double unit;
} Units;

/* The units in which `bounds` is centred, and its longest side runs from -1 to 1. */
Units units_fitting(const Bounds *bounds);
vec3s units_to_mesh(const Units *units, const double point[3]);
void units_to_source(const Units *units, vec3s position, double point[3]);

/* Turns a point so that `up` becomes the Y axis. */
void turn_upright(SvgoptUp up, double point[3]);

/* A word of a caption, and the part of the model's motion during which it stands out. */
typedef struct {
    const char *text;
    double start, end;
} Cue;

typedef struct Model Model;
struct Model {
    Mesh mesh;
    /* For each triangle, or nullptr: bit k is set if its edge from corner k only cuts up a polygon.
     */
    uint8_t *diagonals;
    Line *lines;
    size_t line_count;
    Units units;

    /* Sets every position, and the lift of any triangle that ever has one. Any thread may call
     * it. nullptr for a model that does not move. */
    void (*move)(const Model *model, double seconds, Pose *pose);
    /* For a model that brings a camera: changes the viewpoint to that. */
    void (*aim)(const Model *model, double seconds, Viewpoint *viewpoint);
    const void *source; /* for those two */
    double duration;    /* likewise */
    /* If not 0, the camera frames a ball of this radius, whatever the model does inside it. */
    double radius;

    const Cue *cues;
    size_t cue_count;
    const SvgoptClip *clips;
    size_t clip_count;
};

/* At rest, in the source's units. */
Bounds model_bounds(const Model *model);

/* Room for a pose, at rest and with no lift. */
Pose model_create_pose(Arena *arena, const Model *model);

/* Gives a moving model the units that fit all of its motion, and its first pose as its rest.
 * `move` must give positions in the model's units, whatever those are. Returns nullptr, or why
 * there are no such units. */
const char *model_fit_to_motion(Arena *arena, Model *model);

#endif
