#include "scene/import/gltf.h"

#include <string.h>

enum {
    GLB_HEADER_SIZE = 12,
    CHUNK_HEADER_SIZE = 8,
    COMPONENT_FLOAT = 5126,
};

json_t *gltf_item(const Gltf *gltf, const char *array, const json_t *index)
{
    return json_is_integer(index) ? json_array_get(json_object_get(gltf->json, array),
                                                   (size_t)json_integer_value(index))
                                  : nullptr;
}

Bytes gltf_buffer_named(const Gltf *gltf, const char *name)
{
    guint64 index;
    const bool found = g_ascii_string_to_unsigned(name, 10, 0, G_MAXUINT, &index, nullptr) &&
                       index < gltf->buffers.count;
    return found ? gltf->buffers.items[index] : (Bytes){};
}

/* Cuts the next chunk off a GLB file. Its `data` is nullptr if there is no whole one. */
static Bytes next_chunk(Bytes *rest)
{
    uint32_t size;
    if (rest->size < CHUNK_HEADER_SIZE)
        return (Bytes){};
    memcpy(&size, rest->data, sizeof size);
    size = GUINT32_FROM_LE(size);
    if (size > rest->size - CHUNK_HEADER_SIZE)
        return (Bytes){};
    const Bytes chunk = {rest->data + CHUNK_HEADER_SIZE, size};
    *rest = (Bytes){chunk.data + size, rest->size - CHUNK_HEADER_SIZE - size};
    return chunk;
}

static bool parse(Importer *importer, Bytes file, Bytes *binary)
{
    static const char too_old[] = "only glTF 2.0 is read; convert it to that";
    if (file.size > GLB_HEADER_SIZE && !memcmp(file.data, "glTF", 4)) {
        if (file.data[4] != 2)
            return importer_fail(importer, too_old);
        Bytes rest = {file.data + GLB_HEADER_SIZE, file.size - GLB_HEADER_SIZE};
        file = next_chunk(&rest);
        *binary = next_chunk(&rest);
        if (!file.data)
            return importer_fail(importer, "the file is cut short");
    }
    json_error_t error;
    importer->gltf.json = json_loadb(file.data, file.size, JSON_DISABLE_EOF_CHECK, &error);
    if (!json_is_object(importer->gltf.json))
        return importer_fail(importer, "not glTF: line %d: %s", error.line, error.text);
    return *gltf_string(json_object_get(importer->gltf.json, "asset"), "version") == '2' ||
           importer_fail(importer, too_old);
}

static bool check_extensions(Importer *importer)
{
    const json_t *required = json_object_get(importer->gltf.json, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        if (name && g_str_has_suffix(name, "_meshopt_compression"))
            return importer_fail(importer, "meshopt compression is not read; export it without");
    }
    return true;
}

static bool read_buffer(Importer *importer, const char *uri, Bytes *contents)
{
    if (g_str_has_prefix(uri, "data:")) {
        const char *comma = strchr(uri, ',');
        contents->data = (const char *)g_base64_decode(comma ? comma + 1 : "", &contents->size);
        return true;
    }
    Reading *reading = importer->reading;
    const char *unescaped = g_uri_unescape_string(uri, nullptr),
               *name = unescaped ? unescaped : uri;
    const Asset asset = assets_find(&reading->assets, reading->path, (Bytes){name, strlen(name)});
    return asset.path ? file_read(reading->job, importer->arena, asset.path, contents)
                      : importer_fail(importer, "buffer \"%s\" %s", name, asset.problem);
}

static void add_buffer(Importer *importer, json_t *buffer, Bytes contents)
{
    json_object_set_new(buffer, "uri", json_sprintf("%zu", importer->gltf.buffers.count));
    ARRAY_PUSH(importer->arena, &importer->gltf.buffers, contents);
}

static bool read_buffers(Importer *importer, Bytes binary)
{
    const json_t *buffers = json_object_get(importer->gltf.json, "buffers");
    for (size_t i = 0; i < json_array_size(buffers); i++) {
        json_t *buffer = json_array_get(buffers, i);
        Bytes contents = binary;
        const char *uri = gltf_string(buffer, "uri");
        if (*uri && !read_buffer(importer, uri, &contents))
            return false;
        if (contents.size < gltf_size(buffer, "byteLength"))
            return importer_fail(importer, "buffer %zu is cut short", i);
        add_buffer(importer, buffer, contents);
    }
    return true;
}

/* Appends to a top-level array, and returns the new item's index. */
static json_t *append(const Gltf *gltf, const char *array, json_t *item)
{
    json_t *items = json_object_get(gltf->json, array);
    json_array_append_new(items, item);
    return json_integer((json_int_t)json_array_size(items) - 1);
}

/* Assimp takes most attributes to be plain floats, whatever their accessor says. */
static bool make_plain(Importer *importer, json_t *accessor)
{
    if (!accessor ||
        (gltf_size(accessor, "componentType") == COMPONENT_FLOAT &&
         json_object_get(accessor, "bufferView") && !json_object_get(accessor, "sparse")))
        return true;
    Floats floats;
    if (!gltf_read_accessor(importer, accessor, &floats))
        return false;
    const json_int_t size = (json_int_t)(floats.count * sizeof(float));
    json_t *buffer = json_pack("{sI}", "byteLength", size);
    add_buffer(importer, buffer, (Bytes){(const char *)floats.items, (size_t)size});
    json_t *view = json_pack("{so sI}", "buffer", append(&importer->gltf, "buffers", buffer),
                             "byteLength", size);
    json_object_update(accessor,
                       json_pack("{so si si sb}", "bufferView",
                                 append(&importer->gltf, "bufferViews", view), "byteOffset", 0,
                                 "componentType", COMPONENT_FLOAT, "normalized", false));
    json_object_del(accessor, "sparse");
    return true;
}

static bool tidy_attributes(Importer *importer, json_t *attributes)
{
    json_object_del(attributes, "NORMAL");
    json_object_del(attributes, "TANGENT");
    const char *name;
    json_t *index;
    json_object_foreach (attributes, name, index)
        if (!g_str_has_prefix(name, "JOINTS_") && *name != '_' &&
            !make_plain(importer, gltf_item(&importer->gltf, "accessors", index)))
            return false;
    return true;
}

static bool tidy_primitive(Importer *importer, const json_t *primitive)
{
    const json_t *targets = json_object_get(primitive, "targets");
    for (size_t i = 0; i < json_array_size(targets); i++)
        if (!tidy_attributes(importer, json_array_get(targets, i)))
            return false;
    return json_object_get(json_object_get(primitive, "extensions"),
                           "KHR_draco_mesh_compression") ||
           tidy_attributes(importer, json_object_get(primitive, "attributes"));
}

static bool tidy_meshes(Importer *importer)
{
    const json_t *meshes = json_object_get(importer->gltf.json, "meshes");
    for (size_t i = 0; i < json_array_size(meshes); i++) {
        const json_t *primitives = json_object_get(json_array_get(meshes, i), "primitives");
        for (size_t k = 0; k < json_array_size(primitives); k++)
            if (!tidy_primitive(importer, json_array_get(primitives, k)))
                return false;
    }
    return true;
}

bool gltf_open(Importer *importer, Bytes *file)
{
    Bytes binary = {};
    if (!parse(importer, *file, &binary) || !check_extensions(importer) ||
        !read_buffers(importer, binary) || !tidy_meshes(importer))
        return false;
    /* Assimp joins bones and tracks to nodes by name, and names may be missing or repeated. */
    const json_t *nodes = json_object_get(importer->gltf.json, "nodes");
    for (size_t i = 0; i < json_array_size(nodes); i++)
        json_object_set_new(json_array_get(nodes, i), "name", json_sprintf("%zu", i));
    json_t *copy = json_copy(importer->gltf.json);
    json_object_del(copy, "animations");
    const char *text = json_dumps(copy, JSON_COMPACT);
    if (!text)
        arena_out_of_memory();
    *file = (Bytes){text, strlen(text)};
    return true;
}
