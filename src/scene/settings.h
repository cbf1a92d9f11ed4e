/* The defaults and the limits of the scene options. */
#ifndef SVGOPT_SCENE_SETTINGS_H
#define SVGOPT_SCENE_SETTINGS_H

#include "base/job.h"

constexpr double DEFAULT_DURATION = 4.0;
constexpr double DEFAULT_FPS = 24.0;
constexpr double MIN_DURATION = 0.01;
constexpr double MAX_DURATION = 600.0;

enum {
    MAX_PICTURE_SIDE = 4096,
    MAX_FRAMES = 14400,
};

/* Fails, naming the option, on a value that is out of range. */
bool settings_check(Job *job, const SvgoptSceneOptions *options);

/* Fills in all that is still unset, except the duration. `moves` says whether the model does. */
void settings_complete(SvgoptSceneOptions *options, bool moves);

static inline void suggest(SvgoptNumber *number, double value)
{
    if (!number->given)
        *number = (SvgoptNumber){true, value};
}

static inline bool has_light(const SvgoptSceneOptions *options)
{
    return options->light[0] != 0 || options->light[1] != 0 || options->light[2] != 0;
}

#endif
