/* Assimp's animations, for every format but glTF. */
#include "scene/import/importer.h"

#include <string.h>

constexpr double DEFAULT_TICK_RATE = 25.0;

/* A track as it is gathered. */
typedef struct {
    Importer *importer;
    double tick_rate;
    ARRAY(float) times;
    ARRAY(float) values;
} Keys;

static void add_key(Keys *keys, double ticks, const float *value, uint32_t width)
{
    ARRAY_PUSH(keys->importer->arena, &keys->times, (float)(ticks / keys->tick_rate));
    for (uint32_t k = 0; k < width; k++)
        ARRAY_PUSH(keys->importer->arena, &keys->values, value[k]);
}

static void finish_track(Keys *keys, uint32_t node, uint32_t slot, uint32_t width)
{
    Rig *rig = &keys->importer->rig;
    const Track track = {.node = node,
                         .slot = rig->nodes.items[node].slot + slot,
                         .width = width,
                         .is_rotation = slot == SLOT_ROTATION,
                         .key_count = (uint32_t)keys->times.count};
    rig_add_track(keys->importer->arena, rig, track, keys->times.items, keys->values.items);
    keys->times.count = keys->values.count = 0;
}

static void add_vectors(Keys *keys, uint32_t node, uint32_t slot, const struct aiVectorKey *source,
                        unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        const struct aiVector3D v = source[i].mValue;
        add_key(keys, source[i].mTime, (float[]){v.x, v.y, v.z}, 3);
    }
    finish_track(keys, node, slot, 3);
}

static void add_node_tracks(Keys *keys, const struct aiNodeAnim *channel)
{
    const uint32_t node = importer_node_named(keys->importer, channel->mNodeName.data);
    if (node == NO_NODE)
        return;
    add_vectors(keys, node, SLOT_TRANSLATION, channel->mPositionKeys, channel->mNumPositionKeys);
    add_vectors(keys, node, SLOT_SCALE, channel->mScalingKeys, channel->mNumScalingKeys);
    for (unsigned i = 0; i < channel->mNumRotationKeys; i++) {
        const struct aiQuaternion q = channel->mRotationKeys[i].mValue;
        add_key(keys, channel->mRotationKeys[i].mTime, (float[]){q.x, q.y, q.z, q.w}, 4);
    }
    finish_track(keys, node, SLOT_ROTATION, 4);
}

/* For FBX, the channel's name is the node's and then `*0`. A key lists only the targets that are
 * keyed at its time, so each target gets a track of its own. */
static void add_morph_tracks(Keys *keys, const struct aiMeshMorphAnim *channel)
{
    const char *name = channel->mName.data;
    const uint32_t node = importer_node_named(keys->importer, g_strndup(name, strcspn(name, "*")));
    if (node == NO_NODE)
        return;
    for (uint32_t target = 0; target < keys->importer->rig.nodes.items[node].weight_count;
         target++) {
        for (unsigned i = 0; i < channel->mNumKeys; i++) {
            const struct aiMeshMorphKey *key = &channel->mKeys[i];
            for (unsigned k = 0; k < key->mNumValuesAndWeights; k++)
                if (key->mValues[k] == target)
                    add_key(keys, key->mTime, &(float){(float)key->mWeights[k]}, 1);
        }
        finish_track(keys, node, SLOT_WEIGHTS + target, 1);
    }
}

/* FBX lays its takes along one timeline, so a take starts at its first key. */
static void start_at_first_key(const Rig *rig, Clip *clip)
{
    clip->start = clip->end;
    for (size_t i = 0; i < clip->track_count; i++) {
        const Track *track = &rig->tracks.items[clip->first_track + i];
        if (track->key_count > 1)
            clip->start = fminf(clip->start, rig->keys.items[track->first_time]);
    }
}

void importer_add_clips(Importer *importer)
{
    Rig *rig = &importer->rig;
    /* Unless a COLLADA file groups its animations into clips, they all play at once. */
    const Bytes file = importer->reading->file;
    const bool as_one = importer_reads(importer, "dae") &&
                        !g_strstr_len(file.data, (gssize)file.size, "<animation_clip");
    for (unsigned i = 0; i < importer->scene->mNumAnimations; i++) {
        const struct aiAnimation *animation = importer->scene->mAnimations[i];
        if (!as_one || i == 0)
            rig_add_clip(importer->arena, rig, as_one ? "animation" : animation->mName.data);
        const double rate = animation->mTicksPerSecond;
        Keys keys = {importer, .tick_rate = rate > 0 ? rate : DEFAULT_TICK_RATE};
        for (unsigned k = 0; k < animation->mNumChannels; k++)
            add_node_tracks(&keys, animation->mChannels[k]);
        for (unsigned k = 0; k < animation->mNumMorphMeshChannels; k++)
            add_morph_tracks(&keys, animation->mMorphMeshChannels[k]);
        if (importer_reads(importer, "fbx"))
            start_at_first_key(rig, &rig->clips.items[rig->clips.count - 1]);
    }
}
