#include "scene/stage.h"

#include "scene/caption.h"
#include "scene/framing.h"
#include "scene/paint.h"
#include "scene/settings.h"
#include "scene/strokes.h"

typedef struct {
    const Model *model;
    SvgoptSceneOptions options;
    Timeline timeline;
    Viewpoint viewpoint;
    Strokes strokes;
} Stage;

static void turn_model(vec3s *positions, size_t count, double degrees)
{
    const double angle = radians(fmod(degrees, 360));
    const float c = (float)cos(angle), s = (float)sin(angle);
    for (size_t i = 0; i < count; i++) {
        const vec3s p = positions[i];
        positions[i] = (vec3s){{c * p.x + s * p.z, p.y, c * p.z - s * p.x}};
    }
}

/* Lowers the camera, so that its target shows in the middle of what the caption leaves. */
static void clear_caption(const Scene *scene, vec3s target, Camera *camera)
{
    const float share = 0.5F * (float)scene->caption_height / (float)scene->height;
    const float drop = share * camera_view_height(camera, target);
    camera->eye = glms_vec3_sub(camera->eye, glms_vec3_scale(camera->up, drop));
}

static void pose_stage(const Scene *scene, double seconds, Pose *pose)
{
    const Stage *stage = scene->source;
    const Model *model = stage->model;
    const double own_seconds = timeline_model_seconds(&stage->timeline, seconds);
    Viewpoint viewpoint = stage->viewpoint;
    if (model->move)
        model->move(model, own_seconds, pose);
    if (model->aim)
        model->aim(model, own_seconds, &viewpoint);
    viewpoint.distance *= stage->options.distance;

    const double turn = timeline_turn(&stage->timeline, seconds);
    if (stage->options.motion == SVGOPT_MOTION_ORBIT)
        viewpoint.azimuth += turn;
    else if (stage->options.motion != SVGOPT_MOTION_STILL)
        turn_model(pose->positions, model->mesh.vertex_count, -turn);
    pose->camera = camera_at(&viewpoint);
    clear_caption(scene, viewpoint.target, &pose->camera);
    strokes_pose(&stage->strokes, pose);
}

static Light make_light(const SvgoptSceneOptions *options)
{
    const double *to = options->light;
    const double length = hypot(hypot(to[0], to[1]), to[2]);
    return (Light){
        .direction = {{(float)(to[0] / length), (float)(to[1] / length), (float)(to[2] / length)}},
        .ambient = options->unlit ? 1 : (float)options->ambient.value,
        .diffuse = options->unlit ? 0 : (float)options->diffuse.value,
    };
}

static Viewpoint frame_model(Job *job, const Stage *stage, const Scene *scene)
{
    const SvgoptSceneOptions *options = &stage->options;
    Viewpoint viewpoint = {.azimuth = options->azimuth.value,
                           .elevation = options->elevation.value,
                           .distance = 1,
                           .fov = options->fov,
                           .orthographic = options->view != SVGOPT_VIEW_PERSPECTIVE};
    const Window window = {(double)scene->width / scene->height,
                           1 - (double)scene->caption_height / scene->height};
    if (!stage->model->aim)
        viewpoint.distance =
            framing_distance(job, stage->model, &stage->timeline, &viewpoint, window);
    return viewpoint;
}

/* Strips rest where they are at the start. */
static void rest_strokes(Job *job, const Scene *scene)
{
    Arena *scratch = arena_create(job->arena);
    const Stage *stage = scene->source;
    Pose pose = {.positions = scene->mesh.positions,
                 .lift = ARENA_NEW(scratch, float, scene->mesh.triangle_count),
                 .camera = camera_at(&stage->viewpoint)};
    strokes_pose(&stage->strokes, &pose);
    arena_destroy(scratch);
}

bool stage_model(Job *job, const Model *model, const SvgoptSceneOptions *options, Scene *scene)
{
    Stage *stage = ARENA_NEW(job->arena, Stage, 1);
    *stage = (Stage){.model = model, .options = *options};
    settings_complete(&stage->options, model->move != nullptr);
    options = &stage->options;
    if (!timeline_create(job, model, options, &stage->timeline))
        return false;
    *scene = (Scene){
        .pose = pose_stage,
        .source = stage,
        .light = make_light(options),
        .width = options->width,
        .height = options->height,
        .duration = stage->timeline.duration,
        .fps = options->fps,
        .plays_once = options->once,
        .motionless = options->motion == SVGOPT_MOTION_STILL && !model->move && !model->aim,
        .title = options->title,
    };
    if (!paint_parse_background(job, options->background, &scene->background) ||
        !caption_add(job, model, &stage->timeline, scene) ||
        !strokes_create(job, model, options, &stage->strokes, &scene->mesh))
        return false;
    stage->viewpoint = frame_model(job, stage, scene);
    rest_strokes(job, scene);
    return true;
}
