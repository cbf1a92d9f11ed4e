/* glTF accessors: typed, strided and perhaps sparse views of a buffer. */
#include "scene/import/gltf.h"

#include <string.h>

enum {
    MAX_ELEMENTS = 3 * MODEL_MAX_TRIANGLES,
};

typedef struct {
    size_t code, size;
    bool is_signed, is_float;
} Component;

/* Elements of `width` components each, `stride` bytes apart. */
typedef struct {
    const Component *component;
    const unsigned char *data;
    size_t width, stride;
} Elements;

static const Component *component_of(const json_t *object)
{
    static const Component components[] = {
        {5120, 1, true, false},  {5121, 1, false, false}, {5122, 2, true, false},
        {5123, 2, false, false}, {5125, 4, false, false}, {5126, 4, true, true},
    };
    for (size_t i = 0; i < COUNT_OF(components); i++)
        if (components[i].code == gltf_size(object, "componentType"))
            return &components[i];
    return nullptr;
}

static size_t width_of(const json_t *accessor)
{
    static const char *const types[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (!strcmp(types[i], gltf_string(accessor, "type")))
            return i + 1;
    return 0;
}

/* Finds the data that `object` refers to, and checks that it holds `count` elements. */
static bool locate(const Gltf *gltf, const json_t *object, size_t count, Elements *elements)
{
    const json_t *view = gltf_item(gltf, "bufferViews", json_object_get(object, "bufferView"));
    if (!view || !elements->component || gltf_size(view, "buffer") >= gltf->buffers.count)
        return false;
    const Bytes buffer = gltf->buffers.items[gltf_size(view, "buffer")];
    const size_t size = elements->width * elements->component->size;
    const size_t view_offset = gltf_size(view, "byteOffset"),
                 offset = gltf_size(object, "byteOffset");
    elements->stride = gltf_size(view, "byteStride") ? gltf_size(view, "byteStride") : size;
    if (view_offset > buffer.size || offset > buffer.size || elements->stride > buffer.size ||
        view_offset + offset + (count - 1) * elements->stride + size > buffer.size)
        return false;
    elements->data = (const unsigned char *)buffer.data + view_offset + offset;
    return true;
}

static double component_at(const Elements *elements, size_t element, size_t k, bool normalised)
{
    const Component *component = elements->component;
    const unsigned char *bytes = elements->data + element * elements->stride + k * component->size;
    uint32_t bits = 0;
    for (size_t i = 0; i < component->size; i++)
        bits |= (uint32_t)bytes[i] << 8 * i;
    if (component->is_float) {
        float value;
        memcpy(&value, &bits, sizeof value);
        return value;
    }
    const double range = (double)(1ULL << 8 * component->size);
    const double most = (component->is_signed ? range / 2 : range) - 1;
    const double value = bits > most ? bits - range : bits;
    return normalised ? fmax(value / most, -1) : value;
}

static void copy_element(const Elements *elements, size_t element, bool normalised, float *out)
{
    for (size_t k = 0; k < elements->width; k++)
        out[k] = (float)component_at(elements, element, k, normalised);
}

static bool apply_sparse(const Gltf *gltf, const json_t *sparse, Elements values, bool normalised,
                         const Floats *floats)
{
    const size_t count = gltf_size(sparse, "count"), total = floats->count / values.width;
    const json_t *index_source = json_object_get(sparse, "indices");
    Elements indices = {component_of(index_source), .width = 1};
    if (!count || count > total || !locate(gltf, index_source, count, &indices) ||
        !locate(gltf, json_object_get(sparse, "values"), count, &values))
        return false;
    for (size_t i = 0; i < count; i++) {
        const double index = component_at(&indices, i, 0, false);
        if (!(index >= 0 && index < (double)total))
            return false;
        copy_element(&values, i, normalised, floats->items + (size_t)index * values.width);
    }
    return true;
}

static bool read_floats(const Gltf *gltf, Arena *arena, const json_t *accessor, Floats *floats)
{
    const size_t count = gltf_size(accessor, "count");
    const bool normalised = json_is_true(json_object_get(accessor, "normalized"));
    const bool has_view = json_object_get(accessor, "bufferView") != nullptr;
    Elements elements = {component_of(accessor), .width = width_of(accessor)};
    if (!count || count > MAX_ELEMENTS || !elements.width ||
        (has_view && !locate(gltf, accessor, count, &elements)))
        return false;
    *floats = (Floats){ARENA_NEW(arena, float, count *elements.width), count * elements.width};
    for (size_t i = 0; has_view && i < count; i++)
        copy_element(&elements, i, normalised, floats->items + i * elements.width);
    const json_t *sparse = json_object_get(accessor, "sparse");
    return !sparse || apply_sparse(gltf, sparse, elements, normalised, floats);
}

bool gltf_read_accessor(Importer *importer, const json_t *accessor, Floats *floats)
{
    return read_floats(&importer->gltf, importer->arena, accessor, floats) ||
           importer_fail(importer, "an accessor is missing, malformed or outside its buffer");
}
