/* Assimp's materials. */
#include "scene/import/importer.h"
#include "scene/paint.h"

#include <assimp/material.h>
#include <string.h>

/* With no refraction, clear glass would vanish. So this much of it is kept. */
constexpr float GLASS_OPACITY = 0.3f;

/* The key macros of Assimp stand for three arguments each. */
static float number_or(float fallback, const struct aiMaterial *material, const char *key,
                       unsigned type, unsigned index)
{
    ai_real value;
    return aiGetMaterialFloatArray(material, key, type, index, &value, nullptr) == aiReturn_SUCCESS
               ? (float)value
               : fallback;
}

static struct aiString string_of(const struct aiMaterial *material, const char *key, unsigned type,
                                 unsigned index)
{
    struct aiString string = {};
    aiGetMaterialString(material, key, type, index, &string);
    return string;
}

/* Whether Assimp made the material up, for a mesh that has none. */
static bool is_made_up(const Importer *importer, const struct aiMesh *mesh)
{
    const struct aiScene *scene = importer->scene;
    if (importer->gltf.json)
        return mesh->mMaterialIndex + 1 == scene->mNumMaterials;
    return importer_reads(importer, "stl") || importer_reads(importer, "ply") ||
           !strcmp(string_of(scene->mMaterials[mesh->mMaterialIndex], AI_MATKEY_NAME).data,
                   AI_DEFAULT_MATERIAL_NAME);
}

static const char *file_name(const char *path)
{
    for (const char *slash; (slash = strpbrk(path, "/\\"));)
        path = slash + 1;
    return path;
}

/* GLB refers to one as `*0`, and FBX by the path that it once had. */
static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *path)
{
    guint64 index;
    if (*path == '*' && g_ascii_string_to_unsigned(path + 1, 10, 0, G_MAXUINT, &index, nullptr))
        return index < scene->mNumTextures ? scene->mTextures[index] : nullptr;
    const struct aiTexture *found = nullptr;
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        const char *name = scene->mTextures[i]->mFilename.data;
        if (!strcmp(name, path) || (!found && !strcmp(file_name(name), file_name(path))))
            found = scene->mTextures[i];
    }
    return found;
}

/* The file of an embedded texture, which is stored once however many surfaces use it. */
static Span store_file(Importer *importer, const char *path)
{
    Rig *rig = &importer->rig;
    const struct aiTexture *texture = find_embedded(importer->scene, path);
    if (!texture || texture->mHeight)
        return (Span){};
    for (size_t i = 0; i < rig->surfaces.count; i++) {
        const Bytes name = rig_bytes(rig, rig->surfaces.items[i].texture_name);
        if (name.size == strlen(path) && !memcmp(name.data, path, name.size))
            return rig->surfaces.items[i].texture_file;
    }
    return rig_add_bytes(importer->arena, rig, texture->pcData, texture->mWidth);
}

/* Only glTF's transforms turn. Assimp restates their offset for a turn about the picture's middle.
 * This recovers the offset, and gives glTF's matrix for a v that runs upwards. */
static mat3s uv_transform(const struct aiMaterial *material)
{
    ai_real numbers[5] = {0, 0, 1, 1, 0};
    unsigned count = COUNT_OF(numbers);
    aiGetMaterialFloatArray(material, AI_MATKEY_UVTRANSFORM_DIFFUSE(0), numbers, &count);
    const float sx = numbers[2], sy = numbers[3], c = cosf(numbers[4]), s = -sinf(numbers[4]);
    const float offset_u = numbers[0] - 0.5F * sx * (s - c + 1);
    const float offset_v = 1 - sy - numbers[1] + 0.5F * sy * (s + c - 1);
    return (mat3s){
        {{c * sx, s * sx, 0}, {-s * sy, c * sy, 0}, {offset_u + s * sy, 1 - offset_v - c * sy, 1}}};
}

static void read_texture(Importer *importer, const struct aiMesh *mesh, Surface *surface,
                         Painting *painting)
{
    const struct aiMaterial *material = importer->scene->mMaterials[mesh->mMaterialIndex];
    struct aiString path = {};
    enum aiTextureMapMode modes[3] = {};
    unsigned channel = 0;
    aiGetMaterialTexture(material, aiTextureType_DIFFUSE, 0, &path, nullptr, &channel, nullptr,
                         nullptr, modes, nullptr);
    if (channel >= AI_MAX_NUMBER_OF_TEXTURECOORDS || !mesh->mTextureCoords[channel])
        channel = 0;
    if (!path.length || !mesh->mTextureCoords[channel])
        return;
    const char *unescaped =
        importer->gltf.json ? g_uri_unescape_string(path.data, nullptr) : nullptr;
    const char *name = unescaped ? unescaped : path.data;
    surface->texture_file = store_file(importer, name);
    surface->texture_name = rig_add_bytes(importer->arena, &importer->rig, name, strlen(name));
    for (int k = 0; k < 2; k++)
        surface->wrap[k] = modes[k] == aiTextureMapMode_Clamp    ? WRAP_CLAMP
                           : modes[k] == aiTextureMapMode_Mirror ? WRAP_MIRROR
                                                                 : WRAP_REPEAT;
    painting->uv_channel = channel;
    painting->uv_transform = uv_transform(material);
}

static vec4s read_colour(const Importer *importer, const struct aiMesh *mesh, bool textured)
{
    const struct aiMaterial *material = importer->scene->mMaterials[mesh->mMaterialIndex];
    struct aiColor4D c;
    if (is_made_up(importer, mesh) ||
        aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &c) != aiReturn_SUCCESS)
        return textured || mesh->mColors[0] ? PAINT_WHITE : PAINT_GREY;
    vec4s colour = {{c.r, c.g, c.b, c.a}};
    if (!importer->gltf.json) {
        /* Only glTF multiplies a texture by the colour. Exporters disagree on which end of their
         * scale is clear, so a wholly clear material is taken to be opaque. */
        const float opacity = number_or(1, material, AI_MATKEY_OPACITY);
        colour = textured ? PAINT_WHITE : colour;
        colour.w = opacity > 0 ? opacity : 1;
    } else if (!textured && !aiGetMaterialTextureCount(material, aiTextureType_EMISSIVE) &&
               aiGetMaterialColor(material, AI_MATKEY_COLOR_EMISSIVE, &c) == aiReturn_SUCCESS) {
        colour = glms_vec4_add(colour, (vec4s){{c.r, c.g, c.b, 0}});
    }
    return paint_to_srgb(colour, importer->linear);
}

static void read_gltf_modes(const struct aiMaterial *material, Surface *surface)
{
    const struct aiString mode = string_of(material, "$mat.gltf.alphaMode", 0, 0);
    surface->alpha_mode = !strcmp(mode.data, "BLEND")  ? ALPHA_BLEND
                          : !strcmp(mode.data, "MASK") ? ALPHA_MASK
                                                       : ALPHA_OPAQUE;
    surface->cutoff = number_or(0.5F, material, "$mat.gltf.alphaCutoff", 0, 0);
    const float transmission = glm_clamp_zo(number_or(0, material, AI_MATKEY_TRANSMISSION_FACTOR));
    if (transmission > 0 && surface->alpha_mode == ALPHA_OPAQUE) {
        surface->alpha_mode = ALPHA_BLEND;
        surface->colour.w = surface->plain_colour.w = glm_lerp(1, GLASS_OPACITY, transmission);
    }
    int shading = 0;
    aiGetMaterialIntegerArray(material, AI_MATKEY_SHADING_MODEL, &shading, nullptr);
    surface->unlit = shading == aiShadingMode_Unlit;
}

/* Assimp leaves alpha at 0 where a file gives only red, green and blue. */
static bool has_vertex_alpha(const struct aiMesh *mesh)
{
    for (unsigned i = 0; mesh->mColors[0] && i < mesh->mNumVertices; i++)
        if (mesh->mColors[0][i].a > 0)
            return true;
    return false;
}

Painting importer_add_surface(Importer *importer, const struct aiMesh *mesh)
{
    Painting painting = {.surface = (uint32_t)importer->rig.surfaces.count,
                         .uv_transform = glms_mat3_identity()};
    Surface surface = {};
    read_texture(importer, mesh, &surface, &painting);
    surface.colour = read_colour(importer, mesh, surface.texture_name.count > 0);
    surface.plain_colour = read_colour(importer, mesh, false);
    if (importer->gltf.json)
        read_gltf_modes(importer->scene->mMaterials[mesh->mMaterialIndex], &surface);
    /* In FBX and COLLADA, games keep other data in a vertex's alpha. */
    painting.has_vertex_alpha = (importer->gltf.json || importer_reads(importer, "ply")) &&
                                surface.alpha_mode == ALPHA_BLEND && has_vertex_alpha(mesh);
    ARRAY_PUSH(importer->arena, &importer->rig.surfaces, surface);
    return painting;
}
