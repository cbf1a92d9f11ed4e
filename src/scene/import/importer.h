/* Makes a rig with Assimp. All of this runs in a process of its own (see base/isolate.h), and so
 * frees nothing. Its messages leave out the file's name. */
#ifndef SVGOPT_SCENE_IMPORT_IMPORTER_H
#define SVGOPT_SCENE_IMPORT_IMPORTER_H

#include "scene/import/rig.h"
#include "scene/reading.h"

#include <assimp/scene.h>
#include <glib.h>
#include <jansson.h>

typedef struct {
    json_t *json;
    ARRAY(Bytes) buffers;
} Gltf;

typedef struct {
    Reading *reading;
    Arena *arena;
    Gltf gltf; /* `json` is nullptr for other formats */
    const struct aiScene *scene;
    bool linear;                          /* its colours */
    GHashTable *node_named;               /* one more than the index */
    ARRAY(const struct aiNode *) sources; /* of the rig's nodes */
    Rig rig;
} Importer;

bool importer_run(Importer *importer);

#define importer_fail(importer, ...)                                                               \
    job_fail((importer)->reading->job, SVGOPT_BAD_INPUT, __VA_ARGS__)

bool importer_reads(const Importer *importer, const char *suffix);

/* Returns NO_NODE if there is none. */
static inline uint32_t importer_node_named(const Importer *importer, const char *name)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(importer->node_named, name)) - 1;
}

static inline mat4s importer_matrix(const struct aiMatrix4x4 *m)
{
    return (mat4s){{{m->a1, m->b1, m->c1, m->d1},
                    {m->a2, m->b2, m->c2, m->d2},
                    {m->a3, m->b3, m->c3, m->d3},
                    {m->a4, m->b4, m->c4, 1}}};
}

/* The steps that follow Assimp's reading, in order. */
void importer_add_nodes(Importer *importer);
bool importer_add_meshes(Importer *importer);
bool importer_add_gltf_clips(Importer *importer);
void importer_add_clips(Importer *importer);

/* How a mesh's vertices get their paint. */
typedef struct {
    uint32_t surface;
    unsigned uv_channel;
    mat3s uv_transform;
    bool has_vertex_alpha;
} Painting;

Painting importer_add_surface(Importer *importer, const struct aiMesh *mesh);

#endif
