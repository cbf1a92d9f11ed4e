#include "scene/import/import.h"

#include "base/isolate.h"
#include "base/text.h"
#include "scene/import/importer.h"
#include "scene/import/posing.h"
#include "scene/import/surfaces.h"
#include "scene/paint.h"

#include <glib.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_CLIPS_LISTED = 30,
};

typedef struct {
    Arena *arena;
    Rig rig;
    const Clip *clip; /* or nullptr */
} Actor;

static const char *import_in_isolation(void *context, Arena *arena, Bytes *parts)
{
    Importer *importer = ARENA_NEW(arena, Importer, 1);
    *importer = (Importer){.reading = context, .arena = arena};
    if (!importer_run(importer))
        return importer->reading->job->diagnostic.message;
    rig_to_parts(&importer->rig, parts);
    return nullptr;
}

static bool read_rig(Reading *reading, Rig *rig)
{
    Bytes parts[RIG_PARTS];
    const Verdict verdict = isolate_run(reading->job->arena, import_in_isolation, reading,
                                        reading->file.size, parts, RIG_PARTS);
    if (verdict.problem)
        return reading_fail(reading, verdict.problem);
    if (!rig_from_parts(parts, rig))
        return reading_fail(reading, "it is damaged: an index is out of range");
    if (reading->options.up)
        rig->up = reading->options.up;
    return true;
}

/* Names are shown on terminals and in JSON, so only printable UTF-8 is kept. */
static const char *printable(Arena *arena, Bytes name)
{
    char *text = arena_string(arena, name.data, name.size);
    for (const char *bad; !g_utf8_validate(text, -1, &bad);)
        text[bad - text] = '?';
    for (char *at = text; *at; at++)
        *at = g_ascii_iscntrl(*at) ? '?' : *at;
    return text;
}

/* A track that only jitters is cut to one key, so that what it places stands exactly still. */
static SvgoptClip *survey_clips(Arena *arena, Rig *rig)
{
    SvgoptClip *clips = ARENA_NEW(arena, SvgoptClip, rig->clips.count);
    for (size_t i = 0; i < rig->clips.count; i++) {
        const Clip *clip = &rig->clips.items[i];
        clips[i] = (SvgoptClip){.name = printable(arena, rig_bytes(rig, clip->name)),
                                .duration = clip->end - clip->start};
        for (size_t k = 0; k < clip->track_count; k++) {
            Track *track = &rig->tracks.items[clip->first_track + k];
            if (track_moves(track, rig->keys.items))
                clips[i].moves = clips[i].duration > 0;
            else
                track->key_count = 1;
        }
    }
    return clips;
}

/* From the strictest way to name a clip to the loosest. */
typedef enum {
    BY_NAME,
    BY_ANY_CASE,
    BY_LAST_PART, /* FBX has names such as "Armature|Walk" */
    BY_NUMBER,
    NAMINGS,
} Naming;

static bool is_named(const SvgoptClip *clips, size_t index, const char *wanted, Naming naming)
{
    const char *name = clips[index].name, *bar = strrchr(name, '|');
    switch (naming) {
    case BY_NAME:
        return !strcmp(name, wanted);
    case BY_ANY_CASE:
        return !strcasecmp(name, wanted);
    case BY_LAST_PART:
        return bar && !strcasecmp(bar + 1, wanted);
    default:
        return g_ascii_string_to_unsigned(wanted, 10, index + 1, index + 1, nullptr, nullptr);
    }
}

/* Sets `chosen` to `count` for none. */
static bool choose_clip(Reading *reading, const SvgoptClip *clips, size_t count, size_t *chosen)
{
    const char *wanted = reading->options.clip;
    for (Naming naming = 0; naming < NAMINGS; naming++)
        for (*chosen = 0; *chosen < count; ++*chosen)
            if (wanted ? is_named(clips, *chosen, wanted, naming) : clips[*chosen].moves)
                return true;
    if (!wanted || !count || !strcmp(wanted, "none"))
        return true;
    Text list = {.arena = reading->job->arena};
    for (size_t i = 0; i < count && i < MAX_CLIPS_LISTED; i++)
        text_printf(&list, "%s%zu \"%s\"", i ? ", " : "", i + 1, clips[i].name);
    return job_fail(reading->job, SVGOPT_BAD_OPTION, "%s has no clip \"%s\"; it has %s%s",
                    reading->path, wanted, list.data, count > MAX_CLIPS_LISTED ? " and more" : "");
}

static void move_actor(const Model *model, double seconds, Pose *pose)
{
    const Actor *actor = model->source;
    const Units scaling = {.unit = model->units.unit};
    mat4s world;
    for (int axis = 0; axis < 3; axis++) {
        double direction[3] = {axis == 0, axis == 1, axis == 2};
        turn_upright(actor->rig.up, direction);
        world.col[axis] = glms_vec4(units_to_mesh(&scaling, direction), 0);
    }
    world.col[3] = glms_vec4(units_to_mesh(&model->units, (double[3]){}), 1);
    rig_pose(actor->arena, &actor->rig, actor->clip, seconds, world, pose->positions);
}

/* A model that moves gets its vertices unposed, since its first pose may have no size. */
static const char *add_points(Builder *builder, const Actor *actor, bool moves)
{
    const Rig *rig = &actor->rig;
    vec3s *posed = ARENA_NEW(builder->scratch, vec3s, rig->vertices.count);
    if (!moves)
        rig_pose(builder->scratch, rig, actor->clip, 0, glms_mat4_identity(), posed);
    for (size_t i = 0; i < rig->vertices.count; i++) {
        const vec3s point = moves ? rig->vertices.items[i].position : posed[i];
        if (!glms_vec3_isvalid(point))
            return MODEL_IS_NOT_FINITE;
        builder_add_point(builder, point.x, point.y, point.z);
    }
    return nullptr;
}

static const char *add_faces(Builder *builder, const Rig *rig)
{
    ARRAY(Corner) corners = {};
    const char *problem = nullptr;
    for (size_t i = 0; i < rig->faces.count && !problem; i++) {
        const RigFace *face = &rig->faces.items[i];
        corners.count = 0;
        for (size_t k = 0; k < face->count; k++) {
            const uint32_t index = rig->indices.items[face->first_index + k];
            const RigVertex *vertex = &rig->vertices.items[index];
            ARRAY_PUSH(builder->scratch, &corners,
                       (Corner){index, paint_tame_uv(vertex->uv), vertex->tint});
        }
        problem = builder_add_face(builder, corners.items, corners.count, face->surface);
    }
    return problem;
}

static bool build(Reading *reading, const Actor *actor, bool moves, Model *model)
{
    Builder builder = builder_create(actor->arena);
    const char *problem = add_points(&builder, actor, moves);
    if (!problem)
        problem = add_faces(&builder, &actor->rig);
    if (!problem && !surfaces_apply(&reading->assets, &actor->rig, &builder))
        return false;
    if (!problem)
        problem = builder_finish(&builder, actor->rig.up, model);
    if (!problem && moves) {
        model->units = (Units){.unit = 1};
        model->move = move_actor;
        model->source = actor;
        model->duration = actor->clip->end - actor->clip->start;
        problem = model_fit_to_motion(actor->arena, model);
    }
    return !problem || reading_fail(reading, problem);
}

bool import_read(Reading *reading, Model *model)
{
    Actor *actor = ARENA_NEW(reading->job->arena, Actor, 1);
    actor->arena = reading->job->arena;
    if (!read_rig(reading, &actor->rig))
        return false;
    SvgoptClip *clips = survey_clips(actor->arena, &actor->rig);
    const size_t count = actor->rig.clips.count;
    size_t chosen;
    if (!choose_clip(reading, clips, count, &chosen))
        return false;
    if (chosen < count) {
        clips[chosen].chosen = true;
        actor->clip = &actor->rig.clips.items[chosen];
    }
    if (!build(reading, actor, actor->clip && clips[chosen].moves, model))
        return false;
    model->clips = clips;
    model->clip_count = count;
    return true;
}
