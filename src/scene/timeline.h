/* How the loop's time drives the turn and the model's own motion. */
#ifndef SVGOPT_SCENE_TIMELINE_H
#define SVGOPT_SCENE_TIMELINE_H

#include "scene/model.h"

typedef struct {
    const SvgoptSceneOptions *options;
    double duration;
    double model_duration;
    double repeats; /* of the model's motion, in one loop */
} Timeline;

/* `options` must be complete, and last. */
bool timeline_create(Job *job, const Model *model, const SvgoptSceneOptions *options,
                     Timeline *timeline);

/* How many degrees the camera has gone round the model, as the model sees it. */
double timeline_turn(const Timeline *timeline, double seconds);

double timeline_model_seconds(const Timeline *timeline, double seconds);
/* The reverse: at what share of the loop the given repeat reaches `model_seconds`. */
double timeline_share(const Timeline *timeline, int repeat, double model_seconds);

#endif
