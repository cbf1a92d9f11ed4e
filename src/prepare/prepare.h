/* From a scene to a model: all the work that needs three dimensions or texels. */
#ifndef SVGOPT_PREPARE_PREPARE_H
#define SVGOPT_PREPARE_PREPARE_H

#include "film/model.h"
#include "prepare/simplify.h"

/* What is worked out once for a scene, whatever the detail. */
typedef struct {
    Survey survey;
    Draft draft;
} Groundwork;

typedef struct {
    size_t triangles;   /* to simplify a denser mesh towards */
    float pixels;       /* how far that may move its surface */
    float colour_error; /* the squared error that is not worth cutting a face for */
    size_t most_faces;
} Detail;

/* No Detail will ask for more than `most_faces`. */
Groundwork prepare_groundwork(Arena *arena, const Scene *scene, size_t most_faces);

/* `lossy` tells whether another Detail could give another model. */
Model prepare_model(Arena *arena, const Groundwork *groundwork, const Detail *detail, bool *lossy);

/* A face for each of the scene's triangles. */
Model prepare_uncut(Arena *arena, const Scene *scene);

#endif
