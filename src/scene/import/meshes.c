/* Assimp's meshes, with their skins and morph targets. */
#include "scene/import/importer.h"
#include "scene/paint.h"

constexpr uint32_t UNUSED = UINT32_MAX;

/* A mesh as one node shows it. */
typedef struct {
    const struct aiMesh *mesh;
    uint32_t node, first_vertex;
    uint32_t *places;       /* of the mesh's vertices in the rig, or UNUSED */
    ARRAY(uint32_t) copied; /* the reverse, from `first_vertex` on */
} Instance;

static vec3s to_vector(struct aiVector3D v)
{
    return (vec3s){{v.x, v.y, v.z}};
}

/* Only vertices that a face uses are kept, since the others would count in the framing. */
static bool add_faces(Importer *importer, Instance *instance, uint32_t surface)
{
    Rig *rig = &importer->rig;
    const struct aiMesh *mesh = instance->mesh;
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        if (face->mNumIndices < 2)
            continue;
        ARRAY_PUSH(importer->arena, &rig->faces,
                   (RigFace){(uint32_t)rig->indices.count, face->mNumIndices, surface});
        for (unsigned k = 0; k < face->mNumIndices; k++) {
            const uint32_t index = face->mIndices[k];
            if (index >= mesh->mNumVertices)
                return importer_fail(importer, "vertex index %u is out of range", index);
            if (instance->places[index] == UNUSED) {
                instance->places[index] = instance->first_vertex + (uint32_t)instance->copied.count;
                ARRAY_PUSH(importer->arena, &instance->copied, index);
            }
            ARRAY_PUSH(importer->arena, &rig->indices, instance->places[index]);
        }
    }
    return true;
}

static void add_vertices(Importer *importer, const Instance *instance, const Painting *painting)
{
    const struct aiMesh *mesh = instance->mesh;
    const struct aiVector3D *uv = mesh->mTextureCoords[painting->uv_channel];
    for (size_t i = 0; i < instance->copied.count; i++) {
        const uint32_t index = instance->copied.items[i];
        RigVertex vertex = {.position = to_vector(mesh->mVertices[index])};
        if (uv)
            vertex.uv = glms_vec2(
                glms_mat3_mulv(painting->uv_transform, (vec3s){{uv[index].x, uv[index].y, 1}}));
        vec4s tint = PAINT_WHITE;
        if (mesh->mColors[0]) {
            const struct aiColor4D c = mesh->mColors[0][index];
            tint = (vec4s){{c.r, c.g, c.b, painting->has_vertex_alpha ? c.a : 1}};
            tint = paint_to_srgb(tint, importer->linear);
        }
        vertex.tint = paint_pack(tint);
        ARRAY_PUSH(importer->arena, &importer->rig.vertices, vertex);
    }
}

static uint32_t add_joint(Importer *importer, uint32_t node, mat4s offset)
{
    ARRAY_PUSH(importer->arena, &importer->rig.joints, (Joint){offset, node});
    return (uint32_t)importer->rig.joints.count - 1;
}

/* Adds each weight to its vertex's total as well. */
static void add_bone(Importer *importer, const Instance *instance, const struct aiBone *bone,
                     float *totals)
{
    const uint32_t node = importer_node_named(importer, bone->mName.data);
    if (node == NO_NODE)
        return;
    const uint32_t joint = add_joint(importer, node, importer_matrix(&bone->mOffsetMatrix));
    for (const struct aiVertexWeight *w = bone->mWeights; w < bone->mWeights + bone->mNumWeights;
         w++) {
        const uint32_t vertex =
            w->mVertexId < instance->mesh->mNumVertices ? instance->places[w->mVertexId] : UNUSED;
        if (vertex != UNUSED && w->mWeight > 0) {
            ARRAY_PUSH(importer->arena, &importer->rig.influences,
                       (Influence){vertex, joint, w->mWeight});
            totals[vertex - instance->first_vertex] += w->mWeight;
        }
    }
}

/* Weights are made to add up to 1. A vertex that no bone holds goes with the mesh's node. */
static void add_skin(Importer *importer, const Instance *instance)
{
    Rig *rig = &importer->rig;
    float *totals = ARENA_NEW(importer->arena, float, instance->copied.count);
    const size_t first = rig->influences.count;
    for (unsigned i = 0; i < instance->mesh->mNumBones; i++)
        add_bone(importer, instance, instance->mesh->mBones[i], totals);
    for (size_t i = first; i < rig->influences.count; i++)
        rig->influences.items[i].weight /=
            totals[rig->influences.items[i].vertex - instance->first_vertex];
    const uint32_t own = add_joint(importer, instance->node, glms_mat4_identity());
    for (uint32_t i = 0; i < instance->copied.count; i++)
        if (totals[i] == 0)
            ARRAY_PUSH(importer->arena, &rig->influences,
                       (Influence){instance->first_vertex + i, own, 1});
}

static void add_morphs(Importer *importer, const Instance *instance)
{
    Rig *rig = &importer->rig;
    const struct aiMesh *mesh = instance->mesh;
    for (uint32_t k = 0; k < mesh->mNumAnimMeshes; k++) {
        const struct aiAnimMesh *target = mesh->mAnimMeshes[k];
        if (!target->mVertices || target->mNumVertices != mesh->mNumVertices)
            continue;
        ARRAY_PUSH(importer->arena, &rig->morphs,
                   (Morph){rig->nodes.items[instance->node].slot + SLOT_WEIGHTS + k,
                           instance->first_vertex, (uint32_t)rig->shifts.count,
                           (uint32_t)instance->copied.count});
        for (size_t i = 0; i < instance->copied.count; i++) {
            const uint32_t index = instance->copied.items[i];
            ARRAY_PUSH(importer->arena, &rig->shifts,
                       glms_vec3_sub(to_vector(target->mVertices[index]),
                                     to_vector(mesh->mVertices[index])));
        }
    }
}

static bool add_mesh(Importer *importer, const struct aiMesh *mesh, uint32_t node)
{
    if (!mesh->mVertices || !mesh->mFaces)
        return true;
    Instance instance = {mesh, node, (uint32_t)importer->rig.vertices.count,
                         .places = ARENA_NEW(importer->arena, uint32_t, mesh->mNumVertices)};
    for (unsigned i = 0; i < mesh->mNumVertices; i++)
        instance.places[i] = UNUSED;
    const Painting painting = importer_add_surface(importer, mesh);
    if (!add_faces(importer, &instance, painting.surface))
        return false;
    add_vertices(importer, &instance, &painting);
    add_skin(importer, &instance);
    add_morphs(importer, &instance);
    return true;
}

bool importer_add_meshes(Importer *importer)
{
    for (uint32_t node = 0; node < importer->sources.count; node++) {
        const struct aiNode *source = importer->sources.items[node];
        for (unsigned i = 0; i < source->mNumMeshes; i++)
            if (!add_mesh(importer, importer->scene->mMeshes[source->mMeshes[i]], node))
                return false;
    }
    return true;
}
