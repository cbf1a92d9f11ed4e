#include "scene/import/posing.h"

#include <string.h>

static mat4s compose(const float *slots)
{
    const float *t = slots + SLOT_TRANSLATION, *r = slots + SLOT_ROTATION, *s = slots + SLOT_SCALE;
    const versors rotation = glms_quat_normalize(glms_quat_init(r[0], r[1], r[2], r[3]));
    mat4s matrix = glms_scale(glms_quat_mat4(rotation), (vec3s){{s[0], s[1], s[2]}});
    matrix.col[3] = (vec4s){{t[0], t[1], t[2], 1}};
    return matrix;
}

/* Applies the clip to `state`, and returns each joint's matrix. */
static const mat4s *place_joints(Arena *arena, const Rig *rig, const Clip *clip, double seconds,
                                 mat4s world, float *state)
{
    bool *driven = ARENA_NEW(arena, bool, rig->nodes.count);
    for (size_t i = 0; clip && i < clip->track_count; i++) {
        const Track *track = &rig->tracks.items[clip->first_track + i];
        track_sample(track, rig->keys.items, (float)(clip->start + seconds), state + track->slot);
        driven[track->node] |= track->slot < rig->nodes.items[track->node].slot + SLOT_WEIGHTS;
    }
    mat4s *nodes = ARENA_NEW(arena, mat4s, rig->nodes.count);
    for (size_t i = 0; i < rig->nodes.count; i++) {
        const Node *node = &rig->nodes.items[i];
        nodes[i] = glms_mat4_mul(node->parent == NO_NODE ? world : nodes[node->parent],
                                 driven[i] ? compose(state + node->slot) : node->rest);
    }
    mat4s *joints = ARENA_NEW(arena, mat4s, rig->joints.count);
    for (size_t i = 0; i < rig->joints.count; i++)
        joints[i] = glms_mat4_mul(nodes[rig->joints.items[i].node], rig->joints.items[i].offset);
    return joints;
}

/* The vertices as the morph targets leave them. */
static const RigVertex *morph(Arena *arena, const Rig *rig, const float *state)
{
    if (!rig->morphs.count)
        return rig->vertices.items;
    RigVertex *vertices = ARENA_COPY(arena, rig->vertices.items, rig->vertices.count);
    for (const Morph *m = rig->morphs.items; m < rig->morphs.items + rig->morphs.count; m++) {
        const float weight = state[m->slot];
        for (uint32_t i = 0; weight != 0 && i < m->count; i++)
            glm_vec3_muladds(rig->shifts.items[m->first_shift + i].raw, weight,
                             vertices[m->first_vertex + i].position.raw);
    }
    return vertices;
}

void rig_pose(Arena *arena, const Rig *rig, const Clip *clip, double seconds, mat4s world,
              vec3s *positions)
{
    Arena *scratch = arena_create(arena);
    float *state = ARENA_COPY(scratch, rig->state.items, rig->state.count);
    const mat4s *joints = place_joints(scratch, rig, clip, seconds, world, state);
    const RigVertex *vertices = morph(scratch, rig, state);
    memset(positions, 0, rig->vertices.count * sizeof *positions);
    for (size_t i = 0; i < rig->influences.count; i++) {
        const Influence influence = rig->influences.items[i];
        const vec4s *columns = joints[influence.joint].col;
        const vec3s from = vertices[influence.vertex].position;
        vec4s to = columns[3];
        for (int k = 0; k < 3; k++)
            to = glms_vec4_add(to, glms_vec4_scale(columns[k], from.raw[k]));
        glm_vec3_muladds(to.raw, influence.weight, positions[influence.vertex].raw);
    }
    arena_destroy(scratch);
}
