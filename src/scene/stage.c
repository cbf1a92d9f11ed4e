#include "scene/stage.h"

#include "scene/camera.h"
#include "scene/easing.h"
#include "scene/settings.h"

#include <string.h>

#define MIN_DISTANCE 1e-3 /* for a model that is seen end on */

typedef struct {
    const Model *model;
    SvgoptSceneOptions options;
    double duration;
    double repeats; /* of the model's own motion, in one loop */
    Viewpoint viewpoint;
} Stage;

static double progress(const Stage *stage, double seconds)
{
    return ease(stage->options.easing, seconds / stage->duration);
}

/* How far the camera has gone round the model, as the model sees it. */
static double turn_at(const Stage *stage, double seconds)
{
    const double turn = stage->options.turn.value, share = progress(stage, seconds);
    switch (stage->options.motion) {
    case SVGOPT_MOTION_STILL:
        return 0;
    case SVGOPT_MOTION_SWING:
        return turn * sin(2 * M_PI * share);
    default:
        return turn * share;
    }
}

static void move_model(const Stage *stage, double seconds, Pose *pose)
{
    const Model *model = stage->model;
    if (!model->move)
        return;
    const double laps = progress(stage, seconds) * stage->repeats;
    model->move(model, (laps - fmin(floor(laps), stage->repeats - 1)) * model->duration, pose);
}

static void turn_model(vec3s *positions, size_t count, double degrees)
{
    const double angle = radians(fmod(degrees, 360));
    const float c = (float)cos(angle), s = (float)sin(angle);
    for (size_t i = 0; i < count; i++) {
        const vec3s p = positions[i];
        positions[i] = (vec3s){{c * p.x + s * p.z, p.y, c * p.z - s * p.x}};
    }
}

static void pose_stage(const Scene *scene, double seconds, Pose *pose)
{
    const Stage *stage = scene->source;
    move_model(stage, seconds, pose);
    Viewpoint viewpoint = stage->viewpoint;
    const double turn = turn_at(stage, seconds);
    if (stage->options.motion == SVGOPT_MOTION_ORBIT)
        viewpoint.azimuth += turn;
    else if (stage->options.motion != SVGOPT_MOTION_STILL)
        turn_model(pose->positions, stage->model->mesh.vertex_count, -turn);
    pose->camera = camera_at(&viewpoint);
}

typedef struct {
    const Stage *stage;
    double rate;       /* of the times that are tried */
    Pose *poses;       /* for each worker */
    double *distances; /* for each worker, the most so far */
} Fit;

static void fit_at(void *context, size_t index, unsigned worker)
{
    const Fit *fit = context;
    const Stage *stage = fit->stage;
    const Mesh *mesh = &stage->model->mesh;
    const double seconds = fmin((double)index / fit->rate, stage->duration);
    const vec3s *positions = mesh->positions;
    if (stage->model->move) {
        Pose *pose = &fit->poses[worker];
        positions = memcpy(pose->positions, positions, mesh->vertex_count * sizeof *positions);
        move_model(stage, seconds, pose);
    }
    Viewpoint viewpoint = stage->viewpoint;
    viewpoint.azimuth += turn_at(stage, seconds);
    const double aspect = (double)stage->options.width / stage->options.height;
    fit->distances[worker] =
        fmax(fit->distances[worker], camera_fit(&viewpoint, aspect, positions, mesh->vertex_count));
}

/* The least distance that keeps all of the model in view throughout. */
static double fit_distance(Job *job, const Stage *stage)
{
    Arena *scratch = arena_create(job->arena);
    const Mesh *mesh = &stage->model->mesh;
    const unsigned workers = workers_count(job->workers);
    Fit fit = {stage, fmax(stage->options.fps, DEFAULT_FPS), ARENA_NEW(scratch, Pose, workers),
               ARENA_NEW(scratch, double, workers)};
    for (unsigned i = 0; stage->model->move && i < workers; i++)
        fit.poses[i] = (Pose){.positions = ARENA_NEW(scratch, vec3s, mesh->vertex_count),
                              .lift = ARENA_NEW(scratch, float, mesh->triangle_count)};
    workers_run(job->workers, (size_t)ceil(stage->duration * fit.rate) + 1, fit_at, &fit);
    double distance = MIN_DISTANCE;
    for (unsigned i = 0; i < workers; i++)
        distance = fmax(distance, fit.distances[i]);
    arena_destroy(scratch);
    return distance;
}

/* Alone, a model's own motion fills the loop. Under a turn it repeats, at about its own speed. */
static bool set_timing(Job *job, Stage *stage)
{
    const Model *model = stage->model;
    double duration = stage->options.duration;
    const double wanted = duration > 0 ? duration : DEFAULT_DURATION;
    stage->repeats = 1;
    if (model->move && stage->options.motion != SVGOPT_MOTION_STILL)
        stage->repeats = fmax(1, round(wanted / model->duration));
    if (duration == 0)
        duration = model->move ? stage->repeats * model->duration : wanted;
    stage->duration = fmax(1, round(duration * 1000)) / 1000;
    if (!(duration <= MAX_DURATION))
        return job_fail(job, SVGOPT_BAD_INPUT,
                        "the animation lasts %g s, over the limit of %g s; --duration shortens it",
                        duration, MAX_DURATION);
    if (stage->duration * stage->options.fps > MAX_FRAMES)
        return job_fail(job, SVGOPT_BAD_OPTION,
                        "%g s at %g frames a second is over the limit of %d frames", duration,
                        stage->options.fps, MAX_FRAMES);
    return true;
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

bool stage_model(Job *job, const Model *model, const SvgoptSceneOptions *options, Scene *scene)
{
    Stage *stage = ARENA_NEW(job->arena, Stage, 1);
    *stage = (Stage){.model = model, .options = *options};
    settings_complete(&stage->options, model->move != NULL);
    options = &stage->options;
    if (!set_timing(job, stage))
        return false;
    stage->viewpoint = (Viewpoint){.azimuth = options->azimuth.value,
                                   .elevation = options->elevation.value,
                                   .distance = 1,
                                   .fov = options->fov,
                                   .orthographic = options->view != SVGOPT_VIEW_PERSPECTIVE};
    stage->viewpoint.distance = fit_distance(job, stage) * options->distance;
    *scene = (Scene){
        .mesh = model->mesh,
        .pose = pose_stage,
        .source = stage,
        .light = make_light(options),
        .width = options->width,
        .height = options->height,
        .duration = stage->duration,
        .fps = options->fps,
        .plays_once = options->once,
        .title = options->title,
    };
    return true;
}
