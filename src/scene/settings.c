#include "scene/settings.h"

#include "base/array.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>

constexpr double ISOMETRIC_ELEVATION = 35.264389682754654; /* atan(1 / sqrt(2)) */

enum {
    DEFAULT_SIDE = 512,
};

static SvgoptNumber unless_zero(double value)
{
    return (SvgoptNumber){value != 0, value};
}

static bool check_ranges(Job *job, const SvgoptSceneOptions *options)
{
    const struct {
        const char *name;
        SvgoptNumber number;
        double least, most;
    } ranges[] = {
        {"size", unless_zero(options->width), 1, MAX_PICTURE_SIDE},
        {"size", unless_zero(options->height), 1, MAX_PICTURE_SIDE},
        {"duration", unless_zero(options->duration), MIN_DURATION, MAX_DURATION},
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
        {"speed", unless_zero(options->speed), 0.01, 100},
        {"stroke-width", unless_zero(options->stroke.width), 0.1, 50},
        {"crease", unless_zero(options->stroke.crease), 0.1, 180},
        {"noise", options->terrain.noise, 0, UINT32_MAX},
        {"grid", unless_zero(options->terrain.grid), 1, 512},
        {"relief", options->terrain.relief, 0, 20},
        {"cube-size", unless_zero(options->cube.size), 2, 7},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        const double value = ranges[i].number.value;
        if (ranges[i].number.given && !(value >= ranges[i].least && value <= ranges[i].most))
            return job_fail(job, SVGOPT_BAD_OPTION, "--%s must be from %.10g to %.10g, not %.10g",
                            ranges[i].name, ranges[i].least, ranges[i].most, value);
    }
    return true;
}

/* Whether XML can hold the text. */
static bool is_plain_text(const char *text)
{
    if (!g_utf8_validate(text, -1, nullptr))
        return false;
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        if ((character < ' ' && !g_ascii_isspace(character)) || character == '\f' ||
            (character | 1) == 0xFFFF)
            return false;
    }
    return true;
}

bool settings_check(Job *job, const SvgoptSceneOptions *options)
{
    if (options->title && !is_plain_text(options->title))
        return job_fail(job, SVGOPT_BAD_OPTION,
                        "--title must be UTF-8, with no control characters");
    return check_ranges(job, options);
}

static void complete(double *number, double value)
{
    if (*number == 0)
        *number = value;
}

void settings_complete(SvgoptSceneOptions *options, bool moves)
{
    if (!options->width)
        options->width = options->height ? options->height : DEFAULT_SIDE;
    if (!options->height)
        options->height = options->width;
    if (!options->motion)
        options->motion = moves ? SVGOPT_MOTION_STILL : SVGOPT_MOTION_ORBIT;
    complete(&options->fps, DEFAULT_FPS);
    complete(&options->speed, 1);
    complete(&options->fov, 30);
    complete(&options->distance, 1);
    complete(&options->stroke.width, 1.5);
    complete(&options->stroke.crease, 30);
    const bool isometric = options->view == SVGOPT_VIEW_ISOMETRIC;
    suggest(&options->turn, options->motion == SVGOPT_MOTION_SWING ? 30 : 360);
    suggest(&options->azimuth, isometric ? 45 : 30);
    suggest(&options->elevation, isometric ? ISOMETRIC_ELEVATION : 25);
    if (!has_light(options))
        memcpy(options->light, (double[]){1, 3, 2}, sizeof options->light);
    suggest(&options->ambient, 0.7);
    suggest(&options->diffuse, 0.3);
}
