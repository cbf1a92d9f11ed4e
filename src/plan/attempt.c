#include "plan/attempt.h"

#include "film/reference.h"

/* A long film or a large picture gets thinner rows, but not in full proportion. */
constexpr float USUAL_PIXELS = 96.f * 512 * 512;
constexpr float MOST_GROWTH = 3.f;

/* Large plans get fewer sweeps, so that the time stays about the same. A sweep takes as long as
 * the plan's characters, and so many more for its canvas. */
constexpr float SWEPT_CHARACTERS = 1.5e6f;
constexpr float CANVAS_CHARACTERS = 1.7e5f;

/* Below this, a plan gets thinner rows and more patient sweeps. */
constexpr float DENSE_CHARACTERS = 8e4f;
constexpr float MOST_THINNING = 2.f;

enum {
    FEWEST_ROWS = 32,
    STEPPED_SWEEPS = 3,      /* its draft has every frame right but for rounding */
    SLOW_TRIANGLES = 100000, /* to project twice as often */
};

static int canvas_step(const Scene *scene, const Effort *effort)
{
    const float pixels =
        (float)scene_frame_count(scene) * (float)scene->width * (float)scene->height;
    const float allowed =
        effort->canvas_pixels * clamp_float(sqrtf(pixels / USUAL_PIXELS), 1, MOST_GROWTH);
    return clamp_int(round_int(pixels / allowed), 1, max_int(scene->height / FEWEST_ROWS, 1));
}

/* Rows between the frames keep a plan from fitting only the frames, and so from flickering. */
Proofs attempt_take_proofs(Job *job, Arena *arena, const Scene *scene, const Footage *reference,
                           const Effort *effort)
{
    const int step = canvas_step(scene, effort);
    if (!effort->alternates)
        return proofs_take(job, arena, scene, reference, step, 1);
    if (!reference_is_rendered(reference) || scene_frame_count(scene) == 1 ||
        scene->mesh.triangle_count > SLOW_TRIANGLES)
        return proofs_take(job, arena, scene, reference, (step + 1) / 2, 1);
    return proofs_take(job, arena, scene, reference, step < 4 ? min_int(step, 2) : step / 2, 2);
}

static float characters(const Forecast *forecast)
{
    return forecast->expected.bytes / forecast->settings.prices.digit;
}

/* A small plan has few numbers to fit, and so needs fewer rows. */
static int stride_for(const Forecast *forecast)
{
    const int step = canvas_step(forecast->scene, forecast->effort);
    const bool thins = forecast->effort->alternates && step > 1;
    const float thinning =
        thins ? clamp_float(DENSE_CHARACTERS / characters(forecast), 1, MOST_THINNING) : 1;
    return max_int(round_int((float)step * thinning / (float)forecast->proofs->step), 1);
}

static int count_sweeps(const Forecast *forecast)
{
    const Effort *effort = forecast->effort;
    const int most = forecast->settings.timeline->stepped
                         ? min_int(STEPPED_SWEEPS, effort->most_sweeps)
                         : effort->most_sweeps;
    return clamp_int(round_int(SWEPT_CHARACTERS / (characters(forecast) + CANVAS_CHARACTERS)),
                     effort->fewest_sweeps, most);
}

/* A key that only one sheet sees would follow each take in turn, so it gets the frames alone. */
static const Proofs *proofs_for(Arena *arena, const Forecast *forecast)
{
    Proofs *proofs = ARENA_COPY(arena, forecast->proofs, 1);
    const Timeline *timeline = forecast->settings.timeline;
    for (int i = 0; i < timeline->count && !timeline->even; i++)
        if (timeline->stepped ||
            timeline->segments[i].end_frame - timeline->segments[i].first_frame < 2)
            proofs->takes = 1;
    return proofs;
}

Polish attempt_start(Arena *arena, const Forecast *forecast, const Goal *goal)
{
    const Effort *effort = forecast->effort;
    const Plan plan = draft_plan(forecast->job, arena, &forecast->film, &forecast->settings);
    const Canvas canvas = canvas_create(forecast->job, arena, forecast->scene,
                                        proofs_for(arena, forecast), stride_for(forecast));
    Polish polish = {
        .arena = arena,
        .canvas = ARENA_COPY(arena, &canvas, 1),
        .plan = ARENA_COPY(arena, &plan, 1),
        .goal = *goal,
        .settings = {.prices = forecast->settings.prices,
                     .most_paint_rate = 2 * forecast->settings.prices.rate,
                     .prune_rounds = effort->prune_rounds,
                     .rekeys = true,
                     .nudges = true,
                     .patient = effort->varies && characters(forecast) < DENSE_CHARACTERS,
                     .colours_vary = forecast->film.colours_vary},
        .drafted_rate = forecast->settings.prices.rate,
        .planned_sweeps = count_sweeps(forecast)};
    polish_start(&polish);
    return polish;
}
