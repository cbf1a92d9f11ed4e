/* A model with nodes, skins, morph targets and clips. Its parts refer to each other by index, so
 * that it can be copied from the process that imports it. */
#ifndef SVGOPT_SCENE_IMPORT_RIG_H
#define SVGOPT_SCENE_IMPORT_RIG_H

#include "base/array.h"
#include "scene/import/track.h"
#include "scene/scene.h"

constexpr uint32_t NO_NODE = UINT32_MAX;

/* Where a node's numbers are, from its `slot` in the rig's state. A rotation is x, y, z, w. */
enum {
    SLOT_TRANSLATION = 0,
    SLOT_ROTATION = 3,
    SLOT_SCALE = 7,
    SLOT_WEIGHTS = 10, /* of its morph targets */
};

typedef struct {
    mat4s rest;      /* for when no track moves it; this may shear, which the state cannot */
    uint32_t parent; /* an earlier node, or NO_NODE */
    uint32_t slot, weight_count;
} Node;

typedef struct {
    mat4s offset; /* from a mesh's space to the node's */
    uint32_t node;
} Joint;

typedef struct {
    vec3s position;
    vec2s uv;
    Rgba tint;
} RigVertex;

/* A vertex is the weighted sum of where its joints put it. A rigid one has a single joint. */
typedef struct {
    uint32_t vertex, joint;
    float weight;
} Influence;

typedef struct {
    uint32_t slot; /* of its weight */
    uint32_t first_vertex, first_shift, count;
} Morph;

typedef struct {
    uint32_t first_index, count, surface;
} RigFace;

/* Some of the rig's `bytes`. */
typedef struct {
    uint32_t first, count;
} Span;

typedef enum {
    ALPHA_BLEND,
    ALPHA_MASK,
    ALPHA_OPAQUE,
} AlphaMode;

typedef enum {
    WRAP_REPEAT,
    WRAP_CLAMP,
    WRAP_MIRROR,
} Wrap;

/* A material whose texture has not been read yet. */
typedef struct {
    vec4s colour;
    vec4s plain_colour;              /* for when there is no texture after all */
    Span texture_name, texture_file; /* the file is empty unless the model holds it */
    AlphaMode alpha_mode;
    float cutoff;
    Wrap wrap[2];
    int unlit;
} Surface;

typedef struct {
    Span name;
    uint32_t first_track, track_count;
    float start, end; /* in seconds */
} Clip;

#define RIG_ARRAYS(X)                                                                              \
    X(Node, nodes)                                                                                 \
    X(float, state) /* at rest */                                                                  \
    X(Joint, joints)                                                                               \
    X(RigVertex, vertices)                                                                         \
    X(Influence, influences)                                                                       \
    X(Morph, morphs)                                                                               \
    X(vec3s, shifts)                                                                               \
    X(RigFace, faces)                                                                              \
    X(uint32_t, indices)                                                                           \
    X(Surface, surfaces)                                                                           \
    X(Clip, clips)                                                                                 \
    X(Track, tracks)                                                                               \
    X(float, keys) /* the tracks' times and values */                                              \
    X(char, bytes)

#define RIG_MEMBER(Type, name) ARRAY(Type)(name);
typedef struct {
    RIG_ARRAYS(RIG_MEMBER)
    SvgoptUp up;
} Rig;

#define RIG_PART(Type, name) RIG_PART_##name,
enum {
    RIG_ARRAYS(RIG_PART) RIG_PART_UP,
    RIG_PARTS,
};

void rig_to_parts(const Rig *rig, Bytes parts[RIG_PARTS]);
/* Fails unless every index is in range: the importer may have overrun its memory. */
bool rig_from_parts(const Bytes parts[RIG_PARTS], Rig *rig);

Span rig_add_bytes(Arena *arena, Rig *rig, const void *data, size_t size);

static inline Bytes rig_bytes(const Rig *rig, Span span)
{
    return (Bytes){rig->bytes.items + span.first, span.count};
}

/* Starts a clip, and adds a track to the latest one. `times` and `values` are copied. */
void rig_add_clip(Arena *arena, Rig *rig, const char *name);
void rig_add_track(Arena *arena, Rig *rig, Track track, const float *times, const float *values);

#endif
