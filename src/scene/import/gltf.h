/* The parts of glTF 2.0 that Assimp loses or misreads. */
#ifndef SVGOPT_SCENE_IMPORT_GLTF_H
#define SVGOPT_SCENE_IMPORT_GLTF_H

#include "scene/import/importer.h"

/* Reads a .gltf or .glb file and its buffers, and replaces `file` with a .gltf for Assimp. In that
 * one, nodes and buffers are named by their numbers, and there are no animations. */
bool gltf_open(Importer *importer, Bytes *file);

/* Its `data` is nullptr if there is none. */
Bytes gltf_buffer_named(const Gltf *gltf, const char *name);

/* The item of a top-level array such as "nodes" that `index` gives, or nullptr. */
json_t *gltf_item(const Gltf *gltf, const char *array, const json_t *index);

typedef struct {
    float *items;
    size_t count; /* of numbers, not of elements */
} Floats;

bool gltf_read_accessor(Importer *importer, const json_t *accessor, Floats *floats);

static inline const char *gltf_string(const json_t *object, const char *key)
{
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

/* 0 if it is absent. A negative one becomes too large to pass any check. */
static inline size_t gltf_size(const json_t *object, const char *key)
{
    return (size_t)json_integer_value(json_object_get(object, key));
}

#endif
