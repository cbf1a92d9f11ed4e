#include "scene/framing.h"

#include "scene/settings.h"

constexpr double MIN_DISTANCE = 1e-3; /* for a line that is seen end on */

typedef struct {
    const Model *model;
    const Timeline *timeline;
    const Viewpoint *viewpoint;
    Window window;
    double rate;       /* of the times that are tried */
    Pose *poses;       /* for each worker */
    double *distances; /* for each worker, the most so far */
} Framing;

static void fit_frame(void *context, size_t index, unsigned worker)
{
    const Framing *framing = context;
    const Model *model = framing->model;
    const double seconds = fmin((double)index / framing->rate, framing->timeline->duration);
    Pose *pose = &framing->poses[worker];
    if (model->move)
        model->move(model, timeline_model_seconds(framing->timeline, seconds), pose);
    Viewpoint viewpoint = *framing->viewpoint;
    viewpoint.azimuth += timeline_turn(framing->timeline, seconds);
    const double needed =
        camera_fit(&viewpoint, framing->window, pose->positions, model->mesh.vertex_count);
    framing->distances[worker] = fmax(framing->distances[worker], needed);
}

double framing_distance(Job *job, const Model *model, const Timeline *timeline,
                        const Viewpoint *viewpoint, Window window)
{
    if (model->radius > 0)
        return camera_fit_ball(viewpoint, window, model->radius);

    Arena *scratch = arena_create(job->arena);
    const unsigned workers = workers_count(job->workers);
    Framing framing = {model,
                       timeline,
                       viewpoint,
                       window,
                       fmax(timeline->options->fps, DEFAULT_FPS),
                       ARENA_NEW(scratch, Pose, workers),
                       ARENA_NEW(scratch, double, workers)};
    for (unsigned i = 0; i < workers; i++)
        framing.poses[i] = model->move ? model_create_pose(scratch, model)
                                       : (Pose){.positions = model->mesh.positions};
    workers_run(job->workers, (size_t)ceil(timeline->duration * framing.rate) + 1, fit_frame,
                &framing);
    double distance = MIN_DISTANCE;
    for (unsigned i = 0; i < workers; i++)
        distance = fmax(distance, framing.distances[i]);
    arena_destroy(scratch);
    return distance;
}
