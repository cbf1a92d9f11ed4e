#include "scene/timeline.h"

#include "scene/easing.h"
#include "scene/settings.h"

bool timeline_create(Job *job, const Model *model, const SvgoptSceneOptions *options,
                     Timeline *timeline)
{
    /* Alone, a model's own motion fills the loop. Under a turn it repeats, at about its speed. */
    const double own = model->duration / options->speed;
    const double wanted = options->duration > 0 ? options->duration
                          : model->move         ? DEFAULT_DURATION
                                                : DEFAULT_DURATION / options->speed;
    const bool repeating = model->move && options->motion != SVGOPT_MOTION_STILL;
    const double repeats = repeating ? fmin(fmax(1, round(wanted / own)), MAX_FRAMES) : 1;
    const double duration = model->move && options->duration == 0 ? repeats * own : wanted;
    *timeline =
        (Timeline){options, fmax(1, round(duration * 1000)) / 1000, model->duration, repeats};

    if (!(duration <= MAX_DURATION))
        return job_fail(job, SVGOPT_BAD_INPUT,
                        "the animation lasts %g s, over the limit of %g s; --duration shortens it",
                        duration, MAX_DURATION);
    if (timeline->duration * options->fps > MAX_FRAMES)
        return job_fail(job, SVGOPT_BAD_OPTION,
                        "%g s at %g frames a second is over the limit of %d frames", duration,
                        options->fps, MAX_FRAMES);
    return true;
}

static double progress(const Timeline *timeline, double seconds)
{
    return ease(timeline->options->easing, seconds / timeline->duration);
}

double timeline_turn(const Timeline *timeline, double seconds)
{
    const double turn = timeline->options->turn.value, share = progress(timeline, seconds);
    switch (timeline->options->motion) {
    case SVGOPT_MOTION_STILL:
        return 0;
    case SVGOPT_MOTION_SWING:
        return turn * sin(2 * M_PI * share);
    default:
        return turn * share;
    }
}

double timeline_model_seconds(const Timeline *timeline, double seconds)
{
    const double laps = progress(timeline, seconds) * timeline->repeats;
    return (laps - fmin(floor(laps), timeline->repeats - 1)) * timeline->model_duration;
}

double timeline_share(const Timeline *timeline, int repeat, double model_seconds)
{
    const double laps = repeat + model_seconds / timeline->model_duration;
    return ease_inverse(timeline->options->easing, fmin(laps / timeline->repeats, 1));
}
