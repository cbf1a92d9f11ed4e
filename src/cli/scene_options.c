#include "cli/scene_options.h"

#include "svgopt/svgopt.h"

#include <glib.h>

#define FIELD(name) .offset = offsetof(SvgoptSceneOptions, name)

static const char *parse_size(const Option *option, const char *text, void *field)
{
    SvgoptSceneOptions *scene = field;
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", 2);
    if (!sides[0] || option_integer(option, sides[0], &scene->width) ||
        option_integer(option, sides[1] ? sides[1] : sides[0], &scene->height))
        return "a size such as 640x480, of at most 4096 pixels on a side";
    return NULL;
}

const Option scene_options[] = {
    {"size", "WxH", "The picture's size in pixels (512x512)", parse_size, .low = 1, .high = 4096},
    {"duration", "S", "The length of the loop in seconds (4)", option_number, FIELD(duration),
     .low = 0.001, .high = 3600},
    {"fps", "N", "Reference frames a second (24)", option_number, FIELD(fps), .low = 0.01,
     .high = 240},
    {0},
};
