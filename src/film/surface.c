#include "film/surface.h"

#include "base/number.h"

static vec2s to_texel(const Image *texture, vec2s uv)
{
    /* On the line between two rows, v belongs to the lower one. */
    return (vec2s){{uv.x * (float)texture->width, (1 - uv.y) * (float)texture->height}};
}

static bool same_texel(vec2s a, vec2s b)
{
    return floorf(a.x) == floorf(b.x) && floorf(a.y) == floorf(b.y);
}

Surface surface_of(const Mesh *mesh, size_t triangle)
{
    const Material *material = &mesh->materials[mesh->triangles[triangle].material];
    const vec4s base = material->colour;
    Float4 colour = {base.x, base.y, base.z, base.w};
    Surface surface = {.plain = true};
    if (material->texture) {
        vec2s texel[3];
        for (size_t i = 0; i < 3; i++)
            texel[i] =
                to_texel(material->texture, mesh->uv ? mesh->uv[3 * triangle + i] : GLMS_VEC2_ZERO);
        if (same_texel(texel[0], texel[1]) && same_texel(texel[0], texel[2]))
            colour *=
                lanes_from_rgba(surface_texel(material->texture, texel[0].x, texel[0].y)) / 255;
        else
            surface = (Surface){.texture = material->texture,
                                .texel = texel[0],
                                .texel_to_second = glms_vec2_sub(texel[1], texel[0]),
                                .texel_to_third = glms_vec2_sub(texel[2], texel[0])};
    }
    surface.colour = colour * 255;
    if (mesh->tints) {
        const Rgba *tint = &mesh->tints[3 * triangle];
        surface.colour = colour * lanes_from_rgba(tint[0]);
        surface.to_second = colour * lanes_from_rgba(tint[1]) - surface.colour;
        surface.to_third = colour * lanes_from_rgba(tint[2]) - surface.colour;
        surface.plain &= memcmp(tint, tint + 1, 2 * sizeof *tint) == 0;
    }
    return surface;
}

float surface_light(const Light *light, vec3s normal)
{
    const float length = glms_vec3_norm(normal);
    const float facing = length > 0 ? glms_vec3_dot(normal, light->direction) / length : 0;
    return max_float(light->ambient + light->diffuse * facing, 0);
}

static bool has_alpha(const Image *texture)
{
    uint8_t alpha = 255;
    for (size_t i = 0; i < (size_t)texture->width * (size_t)texture->height; i++)
        alpha &= texture->pixels[i].a;
    return alpha != 255;
}

bool *surface_find_see_through(Arena *arena, const Mesh *mesh)
{
    bool *texture_has_alpha = ARENA_NEW(arena, bool, mesh->material_count);
    for (size_t i = 0; i < mesh->material_count; i++) {
        const Image *texture = mesh->materials[i].texture;
        if (!texture)
            continue;
        size_t first_user = 0;
        while (mesh->materials[first_user].texture != texture)
            first_user++;
        texture_has_alpha[i] = first_user < i ? texture_has_alpha[first_user] : has_alpha(texture);
    }
    bool *see_through = ARENA_NEW(arena, bool, mesh->triangle_count);
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        const uint32_t material = mesh->triangles[i].material;
        const Rgba *tint = mesh->tints ? &mesh->tints[3 * i] : nullptr;
        see_through[i] = texture_has_alpha[material] || mesh->materials[material].colour.w < 1 ||
                         (tint && (tint[0].a & tint[1].a & tint[2].a) != 255);
    }
    return see_through;
}
