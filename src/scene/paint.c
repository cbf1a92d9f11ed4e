#include "scene/paint.h"

#include "base/colour.h"
#include "base/number.h"
#include "base/text.h"

#include <glib.h>
#include <strings.h>

constexpr vec4s SKY = {{0.53F, 0.81F, 0.92F, 1}};

bool paint_is_linear(const SvgoptSceneOptions *options, bool suggested)
{
    return options->colour_space ? options->colour_space == SVGOPT_COLOURS_LINEAR : suggested;
}

/* IEC 61966-2-1. */
static float encode(double linear)
{
    return (float)(linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055);
}

vec4s paint_to_srgb(vec4s colour, bool linear)
{
    for (int k = 0; k < 4; k++) {
        const float value = clamp_float(colour.raw[k], 0, 1);
        colour.raw[k] = linear && k < 3 ? encode(value) : value;
    }
    return colour;
}

vec2s paint_tame_uv(vec2s uv)
{
    const float most = 0.5F * (float)INT32_MAX / IMAGE_MAX_SIDE;
    return (vec2s){{clamp_float(uv.x, -most, most), clamp_float(uv.y, -most, most)}};
}

bool paint_parse(Job *job, const char *option, const char *text, vec4s *colour)
{
    /* Shells take `#` for a comment, so it may be left out. */
    Text hashed = {.arena = job->arena};
    text_printf(&hashed, "#%s", text);
    Rgba rgba;
    if (!colour_parse(text, hashed.length - 1, &rgba) &&
        !colour_parse(hashed.data, hashed.length, &rgba))
        return job_fail(job, SVGOPT_BAD_OPTION,
                        "--%s: \"%s\" is not a colour such as navy, #08f or rgb(0,136,255)", option,
                        text);
    *colour = paint_unpack(rgba);
    return true;
}

bool paint_parse_background(Job *job, const char *text, Rgba *background)
{
    if (!text || !strcasecmp(text, "none"))
        return true;
    vec4s colour = SKY;
    if (strcasecmp(text, "sky") != 0 && !paint_parse(job, "background", text, &colour))
        return false;
    if (colour.w > 0 && colour.w < 1)
        return job_fail(job, SVGOPT_BAD_OPTION, "--background must be opaque or transparent");
    *background = colour.w > 0 ? paint_pack(colour) : (Rgba){};
    return true;
}

const char *paint_next_in_list(Arena *arena, const char **list)
{
    const char *start = *list, *end = start;
    if (!*start)
        return nullptr;
    for (int depth = 0; *end && (*end != ',' || depth > 0); end++)
        depth += (*end == '(') - (*end == ')');
    *list = end + (*end == ',');
    return g_strstrip(arena_string(arena, start, (size_t)(end - start)));
}

static uint8_t to_byte(float value)
{
    return (uint8_t)lrintf(clamp_float(value, 0, 1) * 255);
}

Rgba paint_pack(vec4s colour)
{
    return (Rgba){to_byte(colour.x), to_byte(colour.y), to_byte(colour.z), to_byte(colour.w)};
}

vec4s paint_unpack(Rgba colour)
{
    return glms_vec4_divs((vec4s){{colour.r, colour.g, colour.b, colour.a}}, 255);
}
