#include "scene/import/rig.h"

#include <string.h>

#define APPEND(arena, array, data, added)                                                          \
    do {                                                                                           \
        ARRAY_RESERVE(arena, array, (array)->count + (added));                                     \
        memcpy((array)->items + (array)->count, data, (added) * sizeof *(array)->items);           \
        (array)->count += (added);                                                                 \
    } while (0)

Span rig_add_bytes(Arena *arena, Rig *rig, const void *data, size_t size)
{
    const Span span = {(uint32_t)rig->bytes.count, (uint32_t)size};
    APPEND(arena, &rig->bytes, data, size);
    return span;
}

void rig_add_clip(Arena *arena, Rig *rig, const char *name)
{
    const Clip clip = {.name = rig_add_bytes(arena, rig, name, strlen(name)),
                       .first_track = (uint32_t)rig->tracks.count};
    ARRAY_PUSH(arena, &rig->clips, clip);
}

void rig_add_track(Arena *arena, Rig *rig, Track track, const float *times, const float *values)
{
    if (!track.key_count)
        return;
    track.first_time = (uint32_t)rig->keys.count;
    APPEND(arena, &rig->keys, times, track.key_count);
    track.first_value = (uint32_t)rig->keys.count;
    APPEND(arena, &rig->keys, values, track_value_count(&track));
    ARRAY_PUSH(arena, &rig->tracks, track);
    Clip *clip = &rig->clips.items[rig->clips.count - 1];
    clip->track_count++;
    clip->end = fmaxf(clip->end, times[track.key_count - 1]);
}

void rig_to_parts(const Rig *rig, Bytes parts[RIG_PARTS])
{
#define TO_PART(Type, name)                                                                        \
    parts[RIG_PART_##name] = (Bytes){(const char *)rig->name.items, rig->name.count * sizeof(Type)};
    RIG_ARRAYS(TO_PART)
    parts[RIG_PART_UP] = (Bytes){(const char *)&rig->up, sizeof rig->up};
}

static bool within(size_t first, size_t count, size_t total)
{
    return first <= total && count <= total - first;
}

static bool has_sound_shape(const Rig *rig)
{
    const size_t vertices = rig->vertices.count;
    bool sound = true;
    for (size_t i = 0; i < rig->indices.count; i++)
        sound &= rig->indices.items[i] < vertices;
    for (const RigFace *f = rig->faces.items; f < rig->faces.items + rig->faces.count; f++)
        sound &= within(f->first_index, f->count, rig->indices.count) &&
                 f->surface < rig->surfaces.count;
    for (const Surface *s = rig->surfaces.items; s < rig->surfaces.items + rig->surfaces.count; s++)
        sound &= within(s->texture_name.first, s->texture_name.count, rig->bytes.count) &&
                 within(s->texture_file.first, s->texture_file.count, rig->bytes.count);
    for (size_t i = 0; i < rig->influences.count; i++)
        sound &= rig->influences.items[i].vertex < vertices &&
                 rig->influences.items[i].joint < rig->joints.count;
    for (const Morph *m = rig->morphs.items; m < rig->morphs.items + rig->morphs.count; m++)
        sound &= m->slot < rig->state.count && within(m->first_vertex, m->count, vertices) &&
                 within(m->first_shift, m->count, rig->shifts.count);
    return sound;
}

static bool has_sound_motion(const Rig *rig)
{
    bool sound = true;
    for (size_t i = 0; i < rig->nodes.count; i++) {
        const Node *node = &rig->nodes.items[i];
        sound &= (node->parent < i || node->parent == NO_NODE) &&
                 within(node->slot, SLOT_WEIGHTS, rig->state.count);
    }
    for (size_t i = 0; i < rig->joints.count; i++)
        sound &= rig->joints.items[i].node < rig->nodes.count;
    for (const Clip *c = rig->clips.items; c < rig->clips.items + rig->clips.count; c++)
        sound &= within(c->name.first, c->name.count, rig->bytes.count) &&
                 within(c->first_track, c->track_count, rig->tracks.count) &&
                 isfinite(c->end - c->start);
    for (const Track *t = rig->tracks.items; t < rig->tracks.items + rig->tracks.count; t++)
        sound &= t->node < rig->nodes.count && t->key_count && (!t->is_rotation || t->width == 4) &&
                 within(t->slot, t->width, rig->state.count) &&
                 within(t->first_time, t->key_count, rig->keys.count) &&
                 within(t->first_value, track_value_count(t), rig->keys.count);
    return sound;
}

bool rig_from_parts(const Bytes parts[RIG_PARTS], Rig *rig)
{
#define FROM_PART(Type, name)                                                                      \
    rig->name.items = (void *)parts[RIG_PART_##name].data;                                         \
    rig->name.count = rig->name.capacity = parts[RIG_PART_##name].size / sizeof(Type);
    RIG_ARRAYS(FROM_PART)
    if (parts[RIG_PART_UP].size != sizeof rig->up)
        return false;
    memcpy(&rig->up, parts[RIG_PART_UP].data, sizeof rig->up);
    return has_sound_shape(rig) && has_sound_motion(rig);
}
