/* Assimp's tree of nodes.
 *
 * Assimp gives each step of an FBX node's transform a node of its own. Where there are pivots, it
 * aims the keys at those steps. Otherwise it aims them at the real node below, where they would
 * apply twice; so those steps are folded back into it here. */
#include "scene/import/importer.h"

#include <assimp/cimport.h>
#include <string.h>

#define STEP_MARK "_$AssimpFbx$_"

static bool is_step(const struct aiNode *node)
{
    return node->mNumChildren == 1 && strstr(node->mName.data, STEP_MARK);
}

static bool is_keyed(const struct aiScene *scene, const struct aiNode *node)
{
    for (unsigned i = 0; i < scene->mNumAnimations; i++)
        for (unsigned k = 0; k < scene->mAnimations[i]->mNumChannels; k++)
            if (!strcmp(scene->mAnimations[i]->mChannels[k]->mNodeName.data, node->mName.data))
                return true;
    return false;
}

/* Returns the node's index. */
static uint32_t add_node(Importer *importer, const struct aiNode *source,
                         const struct aiMatrix4x4 *matrix, uint32_t parent)
{
    Rig *rig = &importer->rig;
    Node node = {importer_matrix(matrix), parent, (uint32_t)rig->state.count, 0};
    struct aiVector3D s, t;
    struct aiQuaternion r;
    aiDecomposeMatrix(matrix, &s, &r, &t);
    const float slots[SLOT_WEIGHTS] = {t.x, t.y, t.z, r.x, r.y, r.z, r.w, s.x, s.y, s.z};
    for (int k = 0; k < SLOT_WEIGHTS; k++)
        ARRAY_PUSH(importer->arena, &rig->state, slots[k]);

    /* Assimp gives an FBX target the weight 1, whatever the file says. */
    const bool weighted = !importer_reads(importer, "fbx");
    for (unsigned i = 0; i < source->mNumMeshes; i++) {
        const struct aiMesh *mesh = importer->scene->mMeshes[source->mMeshes[i]];
        for (; node.weight_count < mesh->mNumAnimMeshes; node.weight_count++)
            ARRAY_PUSH(importer->arena, &rig->state,
                       weighted ? mesh->mAnimMeshes[node.weight_count]->mWeight : 0);
    }
    ARRAY_PUSH(importer->arena, &rig->nodes, node);
    ARRAY_PUSH(importer->arena, &importer->sources, source);
    if (importer_node_named(importer, source->mName.data) == NO_NODE)
        g_hash_table_insert(importer->node_named, (char *)source->mName.data,
                            GSIZE_TO_POINTER(rig->nodes.count));
    return (uint32_t)rig->nodes.count - 1;
}

/* Depth first, so that faces keep the order of the file. */
static void add_tree(Importer *importer, const struct aiNode *source, uint32_t parent)
{
    const struct aiNode *real = source;
    struct aiMatrix4x4 folded = source->mTransformation;
    while (is_step(real)) {
        real = real->mChildren[0];
        aiMultiplyMatrix4(&folded, &real->mTransformation);
    }
    const bool folds = real != source && is_keyed(importer->scene, real);
    source = folds ? real : source;
    const uint32_t index =
        add_node(importer, source, folds ? &folded : &source->mTransformation, parent);
    for (unsigned i = 0; i < source->mNumChildren; i++)
        add_tree(importer, source->mChildren[i], index);
}

void importer_add_nodes(Importer *importer)
{
    importer->node_named = g_hash_table_new(g_str_hash, g_str_equal);
    add_tree(importer, importer->scene->mRootNode, NO_NODE);
}
