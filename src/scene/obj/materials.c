#include "scene/obj/materials.h"

#include "scene/paint.h"

#include <stdlib.h>
#include <string.h>

static bool read_library(ObjMaterials *materials, Bytes name, Asset asset)
{
    Job *job = materials->assets->job;
    if (!asset.path) {
        job_warn(job, "%s: material library \"%.*s\" %s", materials->assets->model, (int)name.size,
                 name.data, asset.problem);
        materials->lacks_library = true;
        return true;
    }
    for (size_t i = 0; i < materials->libraries.count; i++)
        if (!strcmp(materials->libraries.items[i], asset.path))
            return true;
    ARRAY_PUSH(job->arena, &materials->libraries, asset.path);
    Bytes file;
    return file_read(job, job->arena, asset.path, &file) &&
           mtl_read(job, asset.path, file, &materials->defined);
}

/* Whether the rest of the line is several names, rather than one with spaces in it. */
static bool lists_libraries(Assets *assets, Words words)
{
    for (Bytes name; (name = words_next(&words)).size;)
        if (assets_find(assets, assets->model, name).path)
            return true;
    return false;
}

bool obj_materials_add_library(ObjMaterials *materials, Words *words)
{
    Assets *assets = materials->assets;
    Words list = *words;
    const Bytes whole = words_rest(words);
    if (!whole.size)
        return true;
    const Asset asset = assets_find(assets, assets->model, whole);
    if (asset.path || !lists_libraries(assets, list))
        return read_library(materials, whole, asset);
    for (Bytes name; (name = words_next(&list)).size;)
        if (!read_library(materials, name, assets_find(assets, assets->model, name)))
            return false;
    return true;
}

typedef struct {
    Bytes name;
    size_t index;
} Entry;

static int compare_names(const void *left, const void *right)
{
    const Bytes a = ((const Entry *)left)->name, b = ((const Entry *)right)->name;
    return a.size != b.size ? (a.size < b.size ? -1 : 1) : memcmp(a.data, b.data, a.size);
}

static int compare_entries(const void *left, const void *right)
{
    const int order = compare_names(left, right);
    return order ? order : ((const Entry *)left)->index < ((const Entry *)right)->index ? -1 : 1;
}

/* The last definition of each name, sorted for bsearch(). */
static Entry *index_names(Arena *arena, const MtlMaterials *defined, size_t *count)
{
    Entry *entries = ARENA_NEW(arena, Entry, defined->count);
    for (size_t i = 0; i < defined->count; i++)
        entries[i] = (Entry){defined->items[i].name, i};
    qsort(entries, defined->count, sizeof *entries, compare_entries);
    *count = 0;
    for (size_t i = 0; i < defined->count; i++)
        if (i + 1 == defined->count || compare_names(&entries[i], &entries[i + 1]))
            entries[(*count)++] = entries[i];
    return entries;
}

/* For each `usemtl`, counting from 1, the index of its definition; `defined.count` for none. */
static size_t *match_names(const ObjMaterials *materials, Arena *arena)
{
    size_t name_count;
    const Entry *names = index_names(arena, &materials->defined, &name_count);
    size_t *matches = ARENA_NEW(arena, size_t, materials->used.count + 1);
    matches[0] = materials->defined.count;
    bool warned = materials->lacks_library || !materials->libraries.count;
    for (size_t i = 0; i < materials->used.count; i++) {
        const Entry wanted = {.name = materials->used.items[i]};
        const Entry *found = bsearch(&wanted, names, name_count, sizeof *names, compare_names);
        matches[i + 1] = found ? found->index : materials->defined.count;
        if (!found && !warned) {
            job_warn(materials->assets->job, "%s: material \"%.*s\" is in no library, so is grey",
                     materials->assets->model, WORD_SHOWN(wanted.name));
            warned = true;
        }
    }
    return matches;
}

static Rgba stretched_pixel(const Image *image, const Image *over, int x, int y)
{
    return image
        ->pixels[y * image->height / over->height * image->width + x * image->width / over->width];
}

/* `texture`, which may be nullptr, with the mask's alpha, or else its brightness, as opacity. */
static const Image *apply_mask(Arena *arena, const Image *texture, const Image *mask)
{
    const Image *larger = texture && texture->width > mask->width ? texture : mask;
    const bool by_alpha = !image_is_opaque(mask);
    Image *result = ARENA_NEW(arena, Image, 1);
    *result = image_create(arena, larger->width, larger->height);
    Rgba *pixel = result->pixels;
    for (int y = 0; y < result->height; y++) {
        for (int x = 0; x < result->width; x++, pixel++) {
            const Rgba opacity = stretched_pixel(mask, result, x, y);
            *pixel = texture ? stretched_pixel(texture, result, x, y) : UNTINTED;
            pixel->a = by_alpha ? opacity.a : opacity.g;
        }
    }
    return result;
}

static bool make_material(Assets *assets, const MtlMaterial *source, bool tinted,
                          Material *material)
{
    const Image *texture = nullptr, *mask = nullptr;
    const Bytes texture_name = source->colour_map.name, mask_name = source->opacity_map.name;
    if ((texture_name.size && !assets_texture(assets, source->library, texture_name, &texture)) ||
        (mask_name.size && !assets_texture(assets, source->library, mask_name, &mask)))
        return false;
    *material = (Material){.colour = source->colour, .texture = texture};
    if (texture || (tinted && !source->has_colour))
        material->colour = (vec4s){{1, 1, 1, source->colour.w}};
    if (mask && mask != texture)
        material->texture = apply_mask(assets->job->arena, texture, mask);
    return true;
}

typedef struct {
    const ObjMaterials *materials;
    Builder *builder;
    const size_t *matches;
    uint32_t *made; /* for each definition, one more than its index in the builder, or 0 */
} Binding;

static const MtlMaterial *definition(const Binding *binding, uint32_t use)
{
    static const MtlMaterial none = {
        .colour = {{PAINT_GREY_LEVEL, PAINT_GREY_LEVEL, PAINT_GREY_LEVEL, 1}}};
    const MtlMaterials *defined = &binding->materials->defined;
    return binding->matches[use] < defined->count ? &defined->items[binding->matches[use]] : &none;
}

static bool bind(Binding *binding, uint32_t *material)
{
    uint32_t *made = &binding->made[binding->matches[*material]];
    if (!*made) {
        Material result;
        if (!make_material(binding->materials->assets, definition(binding, *material),
                           binding->builder->tints.count > 0, &result))
            return false;
        *made = builder_add_material(binding->builder, result) + 1;
    }
    *material = *made - 1;
    return true;
}

static void place_textures(const Binding *binding)
{
    Builder *builder = binding->builder;
    for (size_t i = 0; i < builder->uv.count; i++) {
        const MtlMaterial *source = definition(binding, builder->triangles.items[i / 3].material);
        const TextureMap *map =
            source->colour_map.name.size ? &source->colour_map : &source->opacity_map;
        builder->uv.items[i] = paint_tame_uv(
            glms_vec2_add(glms_vec2_mul(builder->uv.items[i], map->scale), map->offset));
    }
}

bool obj_materials_apply(ObjMaterials *materials, Builder *builder)
{
    Binding binding = {materials, builder, match_names(materials, builder->scratch),
                       ARENA_NEW(builder->scratch, uint32_t, materials->defined.count + 1)};
    place_textures(&binding);
    for (size_t i = 0; i < builder->triangles.count; i++)
        if (!bind(&binding, &builder->triangles.items[i].material))
            return false;
    for (size_t i = 0; i < builder->lines.count; i++)
        if (!bind(&binding, &builder->lines.items[i].material))
            return false;
    return true;
}
