#include "plan/poster.h"

#include "base/sizes.h"
#include "plan/attempt.h"
#include "plan/write.h"

constexpr float SOME_GRID = 7.77f;  /* whose scale takes a usual number of digits */
constexpr float MOST_SHARE = 0.04f; /* of the whole file */
constexpr float RESERVED_SHARE = 0.015f;
/* A smaller poster is only a blob, so it gets a larger share. */
constexpr float SMALL_BYTES = 300.f;
constexpr float AMPLE_BYTES = 3000.f; /* a thumbnail gains little from more */
constexpr float FEWEST_BYTES = 110.f; /* the wrapper and one triangle */

enum {
    TRIES = 3,
};

float poster_reserve(float budget)
{
    const float share = clamp_float(SMALL_BYTES / budget, RESERVED_SHARE, MOST_SHARE * .9f);
    const float reserve = min_float(budget * share, AMPLE_BYTES);
    return reserve < FEWEST_BYTES ? 0 : reserve;
}

static void hold_first_pose(const Scene *still, double, Pose *pose)
{
    const Scene *scene = still->source;
    scene->pose(scene, 0, pose);
}

/* The goal counts a whole file, whose wrapping differs from a poster's. */
static Goal goal_for(Arena *arena, const Scene *still, float grid, float bytes)
{
    const Plan empty = {.scene = still, .grid = SOME_GRID};
    const float wrapping = (float)write_plan(arena, &empty, SVGOPT_POSTER_NONE, nullptr).size -
                           (float)write_poster(arena, &empty, grid).size;
    return (Goal){bytes + wrapping, 0, SVGOPT_SIZE_RAW, SVGOPT_POSTER_NONE};
}

/* Returns whether there was one that fitted, and then `svg` has it. */
static bool fit_poster(Polish *polish, const Plan *plan, float budget, SvgoptSizeKind kind,
                       Bytes *svg)
{
    for (int i = 0; i < TRIES && polish_until_it_fits(polish, polish->goal.bytes) &&
                    polish->plan->layers.count;
         i++) {
        const Bytes whole = write_plan(polish->arena, plan, SVGOPT_POSTER_ROUGH, polish->plan);
        const float excess =
            max_float((float)(whole.size - svg->size) - MOST_SHARE * (float)whole.size,
                      ((float)sizes_measure(polish->arena, whole, kind) - budget) /
                          prices_for(kind, 0).digit);
        if (excess <= 0) {
            *svg = whole;
            return true;
        }
        polish->goal.bytes = polish->bytes - excess - 4;
    }
    return false;
}

bool poster_add(const Forecast *animation, const Footage *reference, const Plan *plan, float budget,
                SvgoptSizeKind kind, Bytes *svg)
{
    Job *job = animation->job;
    const float spare = budget - (float)sizes_measure(job->arena, *svg, kind);
    const float bytes = min_float(min_float(MOST_SHARE * (float)svg->size, AMPLE_BYTES),
                                  kind == SVGOPT_SIZE_RAW ? spare : 2 * spare);
    if (bytes < FEWEST_BYTES || !plan_is_animated(plan))
        return true;

    Arena *arena = arena_create(job->arena);
    Scene still = *animation->scene;
    still.pose = hold_first_pose;
    still.source = animation->scene;
    still.fps = still.duration = 1;
    const Effort effort = effort_for_poster();
    const Proofs proofs = attempt_take_proofs(job, arena, &still, reference, &effort);
    const Goal goal = goal_for(arena, &still, plan->grid, bytes);
    Forecast forecast = {.job = job,
                         .effort = &effort,
                         .scene = &still,
                         .proofs = &proofs,
                         .model = animation->model};
    if (!forecast_settle(&forecast, &goal))
        return false;
    Polish polish = attempt_start(arena, &forecast, &goal);
    while (polish.sweeps < polish.planned_sweeps)
        polish_step(&polish);
    if (fit_poster(&polish, plan, budget, kind, svg))
        svg->data = arena_string(job->arena, svg->data, svg->size);
    forecast_forget(&forecast);
    arena_destroy(arena);
    return true;
}
