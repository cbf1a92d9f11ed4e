/* A toy scene, taken as far as each pass needs. */
#ifndef SVGOPT_TESTS_PLAN_COMMON_H
#define SVGOPT_TESTS_PLAN_COMMON_H

#include "toy.h"

#include "plan/draft.h"
#include "plan/window.h"
#include "plan/write.h"

/* At the first, any visible error outweighs a layer's bytes. At the second, a small one does not.
 */
#define FINE prices_for(SVGOPT_SIZE_RAW, 1)
#define COARSE prices_for(SVGOPT_SIZE_RAW, 300)

enum {
    SEGMENTS = 4,
};

constexpr Window WHOLE_LOOP = {0, SEGMENTS};

static inline Timeline *even_timeline(Fixture *fixture)
{
    const Timeline timeline = {.segments = ARENA_NEW(fixture->job.arena, Segment, SEGMENTS),
                               .count = SEGMENTS,
                               .duration_ms = TOY_MS,
                               .even = true};
    for (int i = 0; i < SEGMENTS; i++)
        timeline.segments[i] = (Segment){.begin_ms = i * TOY_MS / SEGMENTS,
                                         .duration_ms = TOY_MS / SEGMENTS,
                                         .first_frame = i * TOY_FRAMES / SEGMENTS,
                                         .end_frame = (i + 1) * TOY_FRAMES / SEGMENTS};
    return ARENA_COPY(fixture->job.arena, &timeline, 1);
}

static inline Cast cast_of(Fixture *fixture, const Scene *scene)
{
    return cull(fixture->job.arena, toy_film(fixture, scene), even_timeline(fixture));
}

static inline uint32_t card_of(uint32_t side)
{
    return side / 4;
}

/* The front of a card, over the whole loop. */
static inline Region card_region(Fixture *fixture, const Cast *cast, uint32_t card)
{
    const uint32_t sides[] = {side_of(2 * card, false), side_of(2 * card + 1, false)};
    return region_create_measured(fixture->job.arena, cast, sides, 2, WHOLE_LOOP);
}

/* The runs of each card, in the order of the cards. */
static inline Regions card_runs(Fixture *fixture, const Cast *cast, Prices prices)
{
    Regions runs = {};
    for (uint32_t card = 0; card < cast->film->model->face_count / 2; card++) {
        const Region region = card_region(fixture, cast, card);
        window_add_runs(fixture->job.arena, cast, &prices, &region, &runs);
    }
    return runs;
}

static inline Plan draft_of(Fixture *fixture, const Scene *scene, float grid)
{
    const DraftSettings settings = {
        .prices = FINE, .timeline = even_timeline(fixture), .grid = grid, .split_rounds = 2};
    return draft_plan(&fixture->job, fixture->job.arena, toy_film(fixture, scene), &settings);
}

static inline Bytes text_of(Fixture *fixture, const Plan *plan)
{
    return write_plan(fixture->job.arena, plan, SVGOPT_POSTER_NONE, nullptr);
}

#endif
