/* The library checks the ranges. Here a number need only be told from an option that is not set. */
#include "cli/scene_options.h"

#include "svgopt/svgopt.h"

#include <float.h>
#include <glib.h>
#include <limits.h>

#define FIELD(name) .offset = offsetof(SvgoptSceneOptions, name)

static const Option any_number = {.low = -DBL_MAX, .high = DBL_MAX};

static const char *parse_positive(const Option *, const char *text, void *field)
{
    return option_number(&(Option){.low = DBL_MIN, .high = DBL_MAX}, text, field)
               ? "a number above 0"
               : nullptr;
}

static const char *parse_count(const Option *, const char *text, void *field)
{
    return option_integer(&(Option){.low = 1, .high = INT_MAX}, text, field)
               ? "a whole number above 0"
               : nullptr;
}

/* An SvgoptNumber. */
static const char *parse_given(const Option *, const char *text, void *field)
{
    SvgoptNumber *number = field;
    number->given = true;
    return option_number(&any_number, text, &number->value) ? "a number" : nullptr;
}

/* Like option_choice(), for an enum whose 0 is a default that has no word. */
static const char *parse_override(const Option *option, const char *text, void *field)
{
    const char *expected = option_choice(option, text, field);
    *(int *)field += !expected;
    return expected;
}

static const char *parse_size(const Option *option, const char *text, void *field)
{
    SvgoptSceneOptions *scene = field;
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", 2);
    if (!sides[0] || parse_count(option, sides[0], &scene->width) ||
        parse_count(option, sides[1] ? sides[1] : sides[0], &scene->height))
        return "a size such as 640x480";
    return nullptr;
}

static const char *parse_direction(const Option *, const char *text, void *field)
{
    double *direction = field;
    g_auto(GStrv) parts = g_strsplit(text, ",", 0);
    bool valid = g_strv_length(parts) == 3, points = false;
    for (int k = 0; k < 3 && valid; k++) {
        valid = !option_number(&any_number, g_strstrip(parts[k]), &direction[k]);
        points |= direction[k] != 0;
    }
    return valid && points ? nullptr : "a direction such as 1,3,2";
}

const Option scene_options[] = {
    {"size", "WxH", "The picture's size in pixels (512x512)", parse_size, .offset = 0},
    {"background", "COLOUR", "Any CSS colour, or sky (none)", option_text, FIELD(background)},
    {"title", "TEXT", "The picture's accessible name", option_text, FIELD(title)},
    {"up", "x|y|z|-x|-y|-z", "The model's up axis (the file's, or y)", parse_override, FIELD(up)},
    {"colour-space", "srgb|linear", "How the model's colours are meant (by format)", parse_override,
     FIELD(colour_space)},
    {"assets", "DIR[:DIR]", "More folders that the model may open files in", option_text,
     FIELD(assets)},
    {0},
};

const Option motion_options[] = {
    {"motion", "orbit|spin|swing|still", "Move the camera, turn the model, or neither (orbit)",
     parse_override, FIELD(motion)},
    {"turn", "DEGREES", "How far to turn (360), or to swing each way (30)", parse_given,
     FIELD(turn)},
    {"clip", "NAME", "Which of the model's animations to play, or none", option_text, FIELD(clip)},
    {"duration", "S", "The length of the loop in seconds (4, or the clip's)", parse_positive,
     FIELD(duration)},
    {"speed", "N", "Play N times as fast (1)", parse_positive, FIELD(speed)},
    {"fps", "N", "Reference frames a second (24)", parse_positive, FIELD(fps)},
    {"easing", "linear|in|out|in-out", "How the motion starts and ends (linear)", option_choice,
     FIELD(easing)},
    {"once", nullptr, "Play once, and hold the last state", option_switch, FIELD(once)},
    {0},
};

const Option camera_options[] = {
    {"view", "perspective|orthographic|isometric", "The projection (perspective)", option_choice,
     FIELD(view)},
    {"azimuth", "DEGREES", "Where round the model the camera starts (30)", parse_given,
     FIELD(azimuth)},
    {"elevation", "DEGREES", "How far above the model it is (25)", parse_given, FIELD(elevation)},
    {"fov", "DEGREES", "Its vertical field of view (30)", parse_positive, FIELD(fov)},
    {"distance", "N", "N times the distance that just fits the model (1)", parse_positive,
     FIELD(distance)},
    {0},
};

const Option look_options[] = {
    {"light", "X,Y,Z", "The direction towards the light (1,3,2)", parse_direction, FIELD(light)},
    {"ambient", "N", "The light that every face gets (0.7)", parse_given, FIELD(ambient)},
    {"diffuse", "N", "The light that depends on its direction (0.3)", parse_given, FIELD(diffuse)},
    {"unlit", nullptr, "No lighting: plain colours", option_switch, FIELD(unlit)},
    {"stroke", "COLOUR", "Draw outlines", option_text, FIELD(stroke.colour)},
    {"stroke-width", "PX", "The width of outlines and lines (1.5)", parse_positive,
     FIELD(stroke.width)},
    {"stroke-edges", "creases|silhouettes|all", "Which edges to outline (creases and silhouettes)",
     option_choice, FIELD(stroke.edges)},
    {"crease", "DEGREES", "The least bend that makes a crease (30)", parse_positive,
     FIELD(stroke.crease)},
    {0},
};

const Option terrain_options[] = {
    {"noise", "SEED", "Make up a terrain, in place of INPUT", parse_given, FIELD(terrain.noise)},
    {"grid", "N", "Tiles along the longer side (32)", parse_count, FIELD(terrain.grid)},
    {"relief", "N", "Scale the heights; 1 is a fifth of that side", parse_given,
     FIELD(terrain.relief)},
    {"bands", "LIST", "Colours by height, 0 to 80, such as blue,10,tan,20,green", option_text,
     FIELD(terrain.bands)},
    {"smooth", nullptr, "A smooth surface rather than tiles", option_switch, FIELD(terrain.smooth)},
    {"tile-texture", nullptr, "Speckle each tile with 16x16 noise", option_switch,
     FIELD(terrain.textured)},
    {"grid-lines", nullptr, "Draw a black grid", option_switch, FIELD(terrain.grid_lines)},
    {0},
};

const Option cube_options[] = {
    {"cube", "MOVES", "Animate this algorithm, in place of INPUT", option_text, FIELD(cube.moves)},
    {"setup", "MOVES", "Start from the state that these moves leave", option_text,
     FIELD(cube.setup)},
    {"solve", nullptr, "Start from the state that the algorithm solves", option_switch,
     FIELD(cube.solve)},
    {"cube-size", "N", "Pieces along an edge, 2 to 7 (3)", parse_count, FIELD(cube.size)},
    {"scheme", "U,R,F,D,L,B", "The faces' colours", option_text, FIELD(cube.scheme)},
    {"grey", "LIST", "Grey out for cross, f2l, oll or pll, or list faces and stickers", option_text,
     FIELD(cube.grey)},
    {"marks", nullptr, "Put arrows on the centres", option_switch, FIELD(cube.marks)},
    {"face-picture", "FILE", "Put this picture on every face", option_text, FIELD(cube.picture)},
    {"caption", nullptr, "Write the moves below, with the current one picked out", option_switch,
     FIELD(cube.caption)},
    {0},
};
