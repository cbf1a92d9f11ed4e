/* A first look at how a scene moves and how large it shows. */
#ifndef SVGOPT_PREPARE_SURVEY_H
#define SVGOPT_PREPARE_SURVEY_H

#include "film/view.h"

enum {
    SURVEY_POSES = 12,
};

typedef struct {
    const Scene *scene;
    Camera cameras[SURVEY_POSES];
    const vec3s *poses[SURVEY_POSES]; /* spread over the time; they may share one array */
    /* A blend of every frame's pose. Points coincide or line up in it only if they always do. */
    vec3s *blend;
    bool *lifted; /* for each triangle: whether it ever has a lift */
    float pixels_per_unit;
} Survey;

Survey survey_scene(Arena *arena, const Scene *scene);

/* In pixels from the picture's centre. */
Projected survey_project(const Survey *survey, int pose, vec3s point);

#endif
