#include "scene/import/surfaces.h"

#include "base/number.h"

constexpr float SLACK = 0.01f;  /* an overshoot this small is clamped at the vertices */
constexpr float INSIDE = 1e-5f; /* keeps a clamped coordinate from wrapping round */

enum {
    MAX_BAKED_SIDE = 8192,
    MAX_CLAMPED_TILES = 4, /* on each side of the texture */
};

/* The copies of a texture that lie side by side along one axis. */
typedef struct {
    int first, count;
} Tiles;

typedef struct {
    vec2s low, high; /* of the coordinates in use */
    const Image *source;
    Tiles tiles[2];
} Usage;

static Tiles tiles_needed(Wrap wrap, float low, float high, int side)
{
    const int first = (int)floorf(clamp_float(low + SLACK, -MAX_CLAMPED_TILES, 0));
    const int end = (int)ceilf(clamp_float(high - SLACK, 1, 1 + MAX_CLAMPED_TILES));
    const Tiles one = {0, 1};
    if (wrap == WRAP_REPEAT || end - first == 1)
        return one;
    const Tiles tiles = wrap == WRAP_MIRROR ? (Tiles){0, 2} : (Tiles){first, end - first};
    return tiles.count * side <= MAX_BAKED_SIDE ? tiles : one;
}

static int wrapped(Wrap wrap, Tiles tiles, int texel, int side)
{
    texel += tiles.first * side;
    return wrap == WRAP_MIRROR && texel >= side ? 2 * side - 1 - texel
                                                : clamp_int(texel, 0, side - 1);
}

static uint8_t alpha_under(const Surface *surface, uint8_t alpha)
{
    if (surface->alpha_mode == ALPHA_MASK)
        return (float)alpha * surface->colour.w >= 255 * surface->cutoff ? 255 : 0;
    return surface->alpha_mode == ALPHA_OPAQUE ? 255 : alpha;
}

static const Image *bake(Arena *arena, const Surface *surface, const Usage *usage)
{
    const Image *source = usage->source;
    const Tiles *tiles = usage->tiles;
    if (tiles[0].count * tiles[1].count == 1 &&
        (surface->alpha_mode == ALPHA_BLEND || image_is_opaque(source)))
        return source;
    Image *baked = ARENA_NEW(arena, Image, 1);
    *baked = image_create(arena, source->width * tiles[0].count, source->height * tiles[1].count);
    Rgba *pixel = baked->pixels;
    for (int y = baked->height - 1; y >= 0; y--) { /* v runs upwards */
        const int row = source->height - 1 - wrapped(surface->wrap[1], tiles[1], y, source->height);
        for (int x = 0; x < baked->width; x++, pixel++) {
            *pixel = source->pixels[row * source->width +
                                    wrapped(surface->wrap[0], tiles[0], x, source->width)];
            pixel->a = alpha_under(surface, pixel->a);
        }
    }
    return baked;
}

/* Many surfaces often share one atlas, which should be copied only once. */
static bool bakes_alike(const Surface *a, const Usage *a_use, const Surface *b, const Usage *b_use)
{
    bool alike =
        a_use->source == b_use->source && a->alpha_mode == b->alpha_mode &&
        (a->alpha_mode != ALPHA_MASK || (a->cutoff == b->cutoff && a->colour.w == b->colour.w));
    for (int k = 0; k < 2; k++)
        alike &= a->wrap[k] == b->wrap[k] && a_use->tiles[k].first == b_use->tiles[k].first &&
                 a_use->tiles[k].count == b_use->tiles[k].count;
    return alike;
}

static const Image *final_texture(const Rig *rig, Builder *builder, Usage *usages, size_t index)
{
    const Surface *surface = &rig->surfaces.items[index];
    Usage *usage = &usages[index];
    for (int k = 0; k < 2; k++)
        usage->tiles[k] = tiles_needed(surface->wrap[k], usage->low.raw[k], usage->high.raw[k],
                                       k ? usage->source->height : usage->source->width);
    for (size_t i = 0; i < index; i++)
        if (bakes_alike(surface, usage, &rig->surfaces.items[i], &usages[i]))
            return builder->materials.items[i].texture;
    return bake(builder->arena, surface, usage);
}

static bool read_texture(Assets *assets, const Rig *rig, const Surface *surface,
                         const Image **texture)
{
    const Bytes name = rig_bytes(rig, surface->texture_name);
    if (!surface->texture_file.count)
        return !name.size || assets_texture(assets, assets->model, name, texture);
    return assets_embedded_texture(assets, arena_string(assets->job->arena, name.data, name.size),
                                   rig_bytes(rig, surface->texture_file), texture);
}

static float baked_coordinate(Wrap wrap, Tiles tiles, float low, float high, float coordinate)
{
    const float share = (coordinate - (float)tiles.first) / (float)tiles.count;
    const bool repeats =
        wrap == WRAP_REPEAT || (wrap == WRAP_MIRROR && (low < -SLACK || high > 1 + SLACK));
    return repeats ? share : clamp_float(share, INSIDE, 1 - INSIDE);
}

bool surfaces_apply(Assets *assets, const Rig *rig, Builder *builder)
{
    Usage *usages = ARENA_NEW(builder->scratch, Usage, rig->surfaces.count);
    for (size_t i = 0; i < builder->uv.count; i++) {
        Usage *usage = &usages[builder->triangles.items[i / 3].material];
        usage->low = glms_vec2_minv(usage->low, builder->uv.items[i]);
        usage->high = glms_vec2_maxv(usage->high, builder->uv.items[i]);
    }
    for (size_t i = 0; i < rig->surfaces.count; i++) {
        const Surface *surface = &rig->surfaces.items[i];
        if (!read_texture(assets, rig, surface, &usages[i].source))
            return false;
        Material material = {.colour = usages[i].source ? surface->colour : surface->plain_colour,
                             .unlit = surface->unlit};
        if (usages[i].source)
            material.texture = final_texture(rig, builder, usages, i);
        if (surface->alpha_mode != ALPHA_BLEND)
            material.colour.w = material.texture || alpha_under(surface, 255) ? 1 : 0;
        builder_add_material(builder, material);
    }
    for (size_t i = 0; i < builder->uv.count; i++) {
        const uint32_t index = builder->triangles.items[i / 3].material;
        const Usage *usage = &usages[index];
        float *uv = builder->uv.items[i].raw;
        for (int k = 0; usage->source && k < 2; k++)
            uv[k] = baked_coordinate(rig->surfaces.items[index].wrap[k], usage->tiles[k],
                                     usage->low.raw[k], usage->high.raw[k], uv[k]);
    }
    return true;
}
