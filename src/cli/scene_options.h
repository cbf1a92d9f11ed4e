/* The options that stage a scene. */
#ifndef SVGOPT_CLI_SCENE_OPTIONS_H
#define SVGOPT_CLI_SCENE_OPTIONS_H

#include "cli/option.h"

/* Each table fills an SvgoptSceneOptions, and has a row in `option_groups`. */
extern const Option scene_options[], motion_options[], camera_options[], look_options[],
    terrain_options[], cube_options[];

#endif
