/* glTF animations. Assimp drops their tangents and forgets how they are interpolated. */
#include "scene/import/gltf.h"

#include <string.h>

typedef struct {
    const char *name;
    uint32_t slot, width; /* 0 for as many as the node has morph targets */
} Property;

static const Property PROPERTIES[] = {
    {"translation", SLOT_TRANSLATION, 3},
    {"rotation", SLOT_ROTATION, 4},
    {"scale", SLOT_SCALE, 3},
    {"weights", SLOT_WEIGHTS, 0},
};

/* NO_NODE for one that is not in the scene. */
static uint32_t node_numbered(const Importer *importer, const json_t *number)
{
    const json_t *node = gltf_item(&importer->gltf, "nodes", number);
    return node ? importer_node_named(importer, gltf_string(node, "name")) : NO_NODE;
}

/* Assimp keeps only a matrix, from which a mirrored or flattened node's parts cannot be had. */
static void read_rest_state(Importer *importer, const json_t *source)
{
    static const float identity[SLOT_WEIGHTS] = {0, 0, 0, 0, 0, 0, 1, 1, 1, 1};
    const uint32_t index = importer_node_named(importer, gltf_string(source, "name"));
    if (index == NO_NODE)
        return;
    const Node *node = &importer->rig.nodes.items[index];
    float *state = importer->rig.state.items + node->slot;
    if (!json_object_get(source, "matrix"))
        memcpy(state, identity, sizeof identity);
    for (const Property *p = PROPERTIES; p < PROPERTIES + COUNT_OF(PROPERTIES); p++) {
        const json_t *numbers = json_object_get(source, p->name);
        for (size_t k = 0;
             k < json_array_size(numbers) && k < (p->width ? p->width : node->weight_count); k++)
            state[p->slot + k] = (float)json_number_value(json_array_get(numbers, k));
    }
}

static bool read_sampler(Importer *importer, const json_t *sampler, const char *key, Floats *floats)
{
    return gltf_read_accessor(
        importer, gltf_item(&importer->gltf, "accessors", json_object_get(sampler, key)), floats);
}

static bool add_track(Importer *importer, const json_t *sampler, uint32_t index,
                      const Property *property)
{
    const Node *node = &importer->rig.nodes.items[index];
    const char *interpolation = gltf_string(sampler, "interpolation");
    Floats times, values;
    if (!read_sampler(importer, sampler, "input", &times) ||
        !read_sampler(importer, sampler, "output", &values))
        return false;
    const Track track = {
        .node = index,
        .slot = node->slot + property->slot,
        .width = property->width ? property->width : node->weight_count,
        .interpolation = !strcmp(interpolation, "STEP")          ? INTERPOLATION_STEP
                         : !strcmp(interpolation, "CUBICSPLINE") ? INTERPOLATION_CUBIC
                                                                 : INTERPOLATION_LINEAR,
        .is_rotation = property->slot == SLOT_ROTATION,
        .key_count = (uint32_t)times.count,
    };
    if (!track.width)
        return true;
    if (values.count != track_value_count(&track))
        return importer_fail(importer, "a %s track has %zu numbers for %zu keys", property->name,
                             values.count, times.count);
    rig_add_track(importer->arena, &importer->rig, track, times.items, values.items);
    return true;
}

static bool add_channel(Importer *importer, const json_t *animation, const json_t *channel)
{
    const json_t *target = json_object_get(channel, "target");
    const json_t *sampler =
        json_array_get(json_object_get(animation, "samplers"), gltf_size(channel, "sampler"));
    const uint32_t node = node_numbered(importer, json_object_get(target, "node"));
    for (size_t i = 0; node != NO_NODE && i < COUNT_OF(PROPERTIES); i++)
        if (!strcmp(PROPERTIES[i].name, gltf_string(target, "path")))
            return add_track(importer, sampler, node, &PROPERTIES[i]);
    return true;
}

bool importer_add_gltf_clips(Importer *importer)
{
    const json_t *nodes = json_object_get(importer->gltf.json, "nodes");
    for (size_t i = 0; i < json_array_size(nodes); i++)
        read_rest_state(importer, json_array_get(nodes, i));
    const json_t *animations = json_object_get(importer->gltf.json, "animations");
    for (size_t i = 0; i < json_array_size(animations); i++) {
        const json_t *animation = json_array_get(animations, i);
        const json_t *channels = json_object_get(animation, "channels");
        rig_add_clip(importer->arena, &importer->rig, gltf_string(animation, "name"));
        for (size_t k = 0; k < json_array_size(channels); k++)
            if (!add_channel(importer, animation, json_array_get(channels, k)))
                return false;
    }
    return true;
}
