/* Lines and outlines, as thin strips that face the camera. They are triangles like any others, so
 * they are hidden, ordered and optimised in the same way. */
#ifndef SVGOPT_SCENE_STROKES_H
#define SVGOPT_SCENE_STROKES_H

#include "scene/edges.h"

typedef struct {
    const Model *model;
    Edges edges;
    float half_width; /* in picture heights */
} Strokes;

/* `mesh` becomes the model's with the strips after it; their positions are not set yet. */
bool strokes_create(Job *job, const Model *model, const SvgoptSceneOptions *options,
                    Strokes *strokes, Mesh *mesh);

/* Places the strips, once the pose has its camera and the model's positions. */
void strokes_pose(const Strokes *strokes, Pose *pose);

#endif
