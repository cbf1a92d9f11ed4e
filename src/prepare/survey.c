#include "prepare/survey.h"

#include "base/rank.h"
#include "film/pose.h"

/* The later frames' share of the blend: too small to flatten a model that turns right round. */
constexpr float LATER_SHARE = 0.3f;

enum {
    DEPTH_SAMPLES = 64,
};

Projected survey_project(const Survey *survey, int pose, vec3s point)
{
    const Viewport centred = {.scale_x = survey->scene->height, .scale_y = survey->scene->height};
    return view_project(&survey->cameras[pose], &centred, point);
}

/* The scale at which most of the model shows when it is fairly near. */
static float usual_scale(Arena *arena, const Survey *survey)
{
    const size_t vertex_count = survey->scene->mesh.vertex_count;
    Rank scales[SURVEY_POSES * DEPTH_SAMPLES];
    size_t count = 0;
    for (int pose = 0; pose < SURVEY_POSES && vertex_count; pose++) {
        for (size_t i = 0; i < DEPTH_SAMPLES; i++) {
            const Projected p =
                survey_project(survey, pose, survey->poses[pose][i * vertex_count / DEPTH_SAMPLES]);
            if (p.depth >= survey->cameras[pose].near)
                scales[count++] = (Rank){survey->cameras[pose].zoom / (float)p.w, 0};
        }
    }
    rank_sort(arena, scales, count);
    return (float)survey->scene->height * (count ? scales[count * 2 / 3].score : 1);
}

Survey survey_scene(Arena *arena, const Scene *scene)
{
    const Mesh *mesh = &scene->mesh;
    Arena *scratch = arena_create(arena);
    Pose pose = pose_create(scratch, scene);
    pose_set(&pose, scene, 0);
    const vec3s *start = ARENA_COPY(arena, pose.positions, mesh->vertex_count);
    Survey survey = {.scene = scene,
                     .blend = ARENA_COPY(arena, start, mesh->vertex_count),
                     .lifted = ARENA_NEW(arena, bool, mesh->triangle_count)};

    for (int i = 0; i < SURVEY_POSES; i++)
        survey.poses[i] = start;

    const int frame_count = scene_frame_count(scene);
    for (int frame = 0, kept = 0; frame < frame_count; frame++) {
        pose_set(&pose, scene, frame / scene->fps);
        const bool moved = memcmp(pose.positions, start, mesh->vertex_count * sizeof *start) != 0;
        const float share =
            (.5f + rank_scatter((uint32_t)frame)) * LATER_SHARE / (float)frame_count;
        for (size_t i = 0; moved && i < mesh->vertex_count; i++)
            survey.blend[i] = glms_vec3_muladds(glms_vec3_sub(pose.positions[i], start[i]), share,
                                                survey.blend[i]);
        for (size_t i = 0; i < mesh->triangle_count; i++)
            survey.lifted[i] |= pose.lift[i] != 0;
        for (; kept < SURVEY_POSES && kept * frame_count / SURVEY_POSES == frame; kept++) {
            survey.cameras[kept] = pose.camera;
            if (moved)
                survey.poses[kept] = ARENA_COPY(arena, pose.positions, mesh->vertex_count);
        }
    }
    survey.pixels_per_unit = usual_scale(scratch, &survey);
    arena_destroy(scratch);
    return survey;
}
