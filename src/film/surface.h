/* The colour of a mesh's triangles: material, texture, tint and light. */
#ifndef SVGOPT_FILM_SURFACE_H
#define SVGOPT_FILM_SURFACE_H

#include "base/lanes.h"
#include "scene/scene.h"

/* A triangle's unlit colour as a function of the weights of its second and third corners. Colours
 * here run from 0 to 255 and are not premultiplied. */
typedef struct {
    Float4 colour, to_second, to_third;
    const Image *texture;
    vec2s texel, texel_to_second, texel_to_third; /* columns, and rows from the top */
    bool plain;                                   /* `colour` throughout */
} Surface;

Surface surface_of(const Mesh *mesh, size_t triangle);

static inline int surface_wrap(float position, int size)
{
    if (__builtin_expect(position >= 0 && position < (float)size, true))
        return (int)position;
    const float inside = position - floorf(position / (float)size) * (float)size;
    return inside > 0 && inside < (float)size ? (int)inside : 0;
}

static inline Rgba surface_texel(const Image *texture, float column, float row)
{
    return texture->pixels[surface_wrap(row, texture->height) * texture->width +
                           surface_wrap(column, texture->width)];
}

static inline Float4 surface_colour(const Surface *s, float second, float third)
{
    const Float4 colour = s->colour + s->to_second * second + s->to_third * third;
    if (!s->texture)
        return colour;
    const Rgba texel = surface_texel(
        s->texture, s->texel.x + s->texel_to_second.x * second + s->texel_to_third.x * third,
        s->texel.y + s->texel_to_second.y * second + s->texel_to_third.y * third);
    return colour * lanes_from_rgba(texel) * (1.f / 255);
}

/* How strongly the light falls on the side that `normal`, of any length, points out of. */
float surface_light(const Light *light, vec3s normal);

/* The premultiplied colour under that light. */
static inline Float4 surface_lit(Float4 colour, float light)
{
    const float opacity = colour[3] * (1.f / 255);
    return lanes_min(colour * (Float4){light, light, light, 1}, lanes_all(255)) *
           (Float4){opacity, opacity, opacity, 1};
}

/* For each triangle, whether anything may show through it. */
bool *surface_find_see_through(Arena *arena, const Mesh *mesh);

#endif
