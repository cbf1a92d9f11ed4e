/* Colours as model files give them. */
#ifndef SVGOPT_SCENE_PAINT_H
#define SVGOPT_SCENE_PAINT_H

#include "scene/scene.h"

/* The colour of a face that has no material. */
constexpr float PAINT_GREY_LEVEL = 0.8f;
constexpr vec4s PAINT_GREY = {{PAINT_GREY_LEVEL, PAINT_GREY_LEVEL, PAINT_GREY_LEVEL, 1}};
constexpr vec4s PAINT_WHITE = {{1, 1, 1, 1}};

/* Whether a file's colours are linear, given what its format or author suggests. */
bool paint_is_linear(const SvgoptSceneOptions *options, bool suggested);

/* Clamps to the range 0 to 1, and converts a linear colour to sRGB. */
vec4s paint_to_srgb(vec4s colour, bool linear);

/* Bounds a texture coordinate, so that its texel's index fits an int. */
vec2s paint_tame_uv(vec2s uv);

/* Reads the CSS colour that an option gives. */
bool paint_parse(Job *job, const char *option, const char *text, vec4s *colour);
/* Leaves `background` as it is for none. `text` may be nullptr. */
bool paint_parse_background(Job *job, const char *text, Rgba *background);
/* Cuts the next item off a list that commas part, or returns nullptr. Commas in brackets stay. */
const char *paint_next_in_list(Arena *arena, const char **list);

Rgba paint_pack(vec4s colour);
vec4s paint_unpack(Rgba colour);

#endif
