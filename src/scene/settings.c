#include "scene/settings.h"

#include "base/array.h"

#include <math.h>

#define ISOMETRIC_ELEVATION 35.264389682754654 /* atan(1 / sqrt(2)) */

enum {
    DEFAULT_SIDE = 512,
};

static SvgoptNumber unless_zero(double value)
{
    return (SvgoptNumber){value != 0, value};
}

bool settings_check(Job *job, const SvgoptSceneOptions *options)
{
    const struct {
        const char *name;
        SvgoptNumber number;
        double least, most;
    } ranges[] = {
        {"size", unless_zero(options->width), 1, MAX_PICTURE_SIDE},
        {"size", unless_zero(options->height), 1, MAX_PICTURE_SIDE},
        {"duration", unless_zero(options->duration), 0.01, MAX_DURATION},
        {"fps", unless_zero(options->fps), 0.1, 240},
        {"turn", options->turn, -36000, 36000},
        {"azimuth", options->azimuth, -36000, 36000},
        {"elevation", options->elevation, -90, 90},
        {"fov", unless_zero(options->fov), 1, 150},
        {"distance", unless_zero(options->distance), 0.01, 100},
        {"light", unless_zero(options->light[0]), -1e6, 1e6},
        {"light", unless_zero(options->light[1]), -1e6, 1e6},
        {"light", unless_zero(options->light[2]), -1e6, 1e6},
        {"ambient", options->ambient, 0, 4},
        {"diffuse", options->diffuse, 0, 4},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        const double value = ranges[i].number.value;
        if (ranges[i].number.given && !(value >= ranges[i].least && value <= ranges[i].most))
            return job_fail(job, SVGOPT_BAD_OPTION, "--%s must be from %g to %g, not %g",
                            ranges[i].name, ranges[i].least, ranges[i].most, value);
    }
    return true;
}

void suggest_light(SvgoptSceneOptions *options, double x, double y, double z)
{
    double *light = options->light;
    if (light[0] == 0 && light[1] == 0 && light[2] == 0) {
        light[0] = x;
        light[1] = y;
        light[2] = z;
    }
}

void settings_complete(SvgoptSceneOptions *options, bool moves)
{
    if (!options->width)
        options->width = options->height ? options->height : DEFAULT_SIDE;
    if (!options->height)
        options->height = options->width;
    if (options->fps == 0)
        options->fps = DEFAULT_FPS;
    if (!options->motion)
        options->motion = moves ? SVGOPT_MOTION_STILL : SVGOPT_MOTION_ORBIT;
    if (options->fov == 0)
        options->fov = 30;
    if (options->distance == 0)
        options->distance = 1;
    const bool isometric = options->view == SVGOPT_VIEW_ISOMETRIC;
    suggest(&options->turn, options->motion == SVGOPT_MOTION_SWING ? 30 : 360);
    suggest(&options->azimuth, isometric ? 45 : 30);
    suggest(&options->elevation, isometric ? ISOMETRIC_ELEVATION : 25);
    suggest_light(options, 1, 3, 2);
    suggest(&options->ambient, 0.7);
    suggest(&options->diffuse, 0.3);
}
