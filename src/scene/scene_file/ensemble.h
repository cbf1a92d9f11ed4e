/* Several models as one, each placed by keys. */
#ifndef SVGOPT_SCENE_SCENE_FILE_ENSEMBLE_H
#define SVGOPT_SCENE_SCENE_FILE_ENSEMBLE_H

#include "base/array.h"
#include "scene/model.h"

typedef struct {
    double time;
    double value[3];
    SvgoptEasing easing; /* of the way to the next key */
    bool holds;          /* instead, the value stays until that key */
} Key;

/* In order of time. */
typedef ARRAY(Key) Keys;

enum {
    PART_POSITION,
    PART_ROTATION, /* in degrees: about Z, then X, then Y */
    PART_SCALE,
};

enum {
    CAMERA_POSITION,
    CAMERA_TARGET,
    CAMERA_FOV,
    KEYED_PROPERTIES,
};

typedef struct {
    const Model *model;
    Keys keys[KEYED_PROPERTIES];
} Part;

typedef struct {
    ARRAY(Part) parts;
    Keys camera[KEYED_PROPERTIES]; /* with no position, there is no camera */
    double duration;               /* 0 for as long as anything moves */
} Ensemble;

/* The ensemble must last as long as the model. Returns nullptr, or why there is no model. */
const char *ensemble_build(Arena *arena, const Ensemble *ensemble, Model *model);

#endif
