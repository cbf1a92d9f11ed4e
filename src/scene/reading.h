/* Reading a model, in whichever format it is. */
#ifndef SVGOPT_SCENE_READING_H
#define SVGOPT_SCENE_READING_H

#include "scene/assets.h"
#include "scene/model.h"

typedef struct Reading Reading;
typedef bool ModelReader(Reading *reading, Model *model);

typedef struct {
    const char *name;
    const char *suffix;
    ModelReader *read;
} Format;

struct Reading {
    Job *job;
    const char *path;
    Bytes file; /* `data` is nullptr for a model that the options describe */
    /* The user's. A reader may fill in what they leave unset, to stage its model well. */
    SvgoptSceneOptions options;
    bool is_part; /* of a scene file */

    /* Set by reading_run(), for the reader. */
    const Format *format;
    Assets assets;
};

bool reading_run(Reading *reading, Model *model);

/* For `return reading_fail(...)`: the file is bad, because of `problem`. */
#define reading_fail(reading, problem)                                                             \
    job_fail((reading)->job, SVGOPT_BAD_INPUT, "%s: %s", (reading)->path, problem)

#endif
