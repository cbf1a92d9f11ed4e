#include "common.h"

#include "film/reference.h"
#include "plan/pacing.h"

/* Slides a pixel a frame in the loop's second quarter, and rests before and after. */
static vec3s dash(float turn)
{
    return toy_slide(clamp_float(turn - .25f, 0, .25f));
}

static const Pace *stepped_pace(Fixture *fixture, const Film *film)
{
    const Paces paces = pacing_offer(&fixture->job, fixture->job.arena, film);
    return pacing_stepped(&paces);
}

static Plan stepped(Fixture *fixture, const Scene *scene)
{
    const Film *film = toy_film(fixture, scene);
    const DraftSettings settings = {.prices = FINE,
                                    .timeline = &stepped_pace(fixture, film)->timeline,
                                    .grid = .25f,
                                    .split_rounds = 2};
    return draft_plan(&fixture->job, fixture->job.arena, film, &settings);
}

static size_t count_paths(const Plan *plan)
{
    size_t count = 0;
    for (size_t i = 0; i < plan->layers.count; i += plan_path_length(plan, i))
        count++;
    return count;
}

static void steps_are_offered_only_where_much_is_at_rest(void **state)
{
    const Scene *dashing = TOY(*state, {0, 0, 9, 9, RED, .offset = dash});
    const Scene *sliding = TOY(*state, {0, 0, 9, 9, RED, .offset = toy_slide});
    assert_int_equal(stepped_pace(*state, toy_film(*state, dashing))->timeline.count, 7);
    assert_null(stepped_pace(*state, toy_film(*state, sliding)));
}

static void cards_of_one_colour_that_move_together_share_every_step(void **state)
{
    const Plan plan = stepped(*state, TOY(*state, {0, 0, 9, 9, RED, .offset = dash},
                                          {0, 20, 9, 29, RED, .offset = dash}));
    assert_int_equal(plan.layers.count, 7);
    assert_int_equal(plan.layers.items[3].ring_count, 2);
    assert_int_equal(count_paths(&plan), 1);
}

static void a_card_at_rest_is_drawn_once(void **state)
{
    const Plan plan =
        stepped(*state, TOY(*state, {0, 0, 9, 9, RED, .offset = dash}, {0, 20, 9, 29, BLUE}));
    assert_int_equal(plan.layers.count, 8);
    assert_contains(text_of(*state, &plan).data, "<path fill=\"#00f\" d=");
}

static void every_frame_plays_as_rendered_from_its_start_to_near_its_end(void **state)
{
    Fixture *fixture = *state;
    const Scene *scene = TOY(fixture, {0, 0, 20, 20, RED, .offset = dash},
                             {10, 10, 40, 40, BLUE, 1, .hidden_from = 3, .hidden_until = 9},
                             {30, 30, 50, 50, RED, 2, .offset = dash});
    const Plan plan = stepped(fixture, scene);
    const Footage played = fixture_play(fixture, text_of(fixture, &plan));
    const Footage rendered = reference_footage(&fixture->job, scene);
    for (int frame = 0; frame < TOY_FRAMES; frame++) {
        const Image wanted = picture_at(fixture, rendered, frame / scene->fps);
        for (int late = 0; late < 2; late++) {
            const double frames = frame + late * (TOY_FRAMES + .7);
            const Image found = picture_at(fixture, played, frames / scene->fps);
            for (int i = 0; i < TOY_SIDE * TOY_SIDE; i++)
                assert_pixel(found, i % TOY_SIDE, i / TOY_SIDE, wanted.pixels[i]);
        }
    }
}

static void playing_once_holds_the_last_step(void **state)
{
    Scene *scene = TOY(*state, {0, 0, 9, 9, RED, .offset = dash});
    scene->plays_once = true;
    const Plan plan = stepped(*state, scene);
    const Image after = picture_at(*state, fixture_play(*state, text_of(*state, &plan)), 1.3);
    assert_pixel(after, 2, 4, CLEAR);
    assert_pixel(after, 13, 4, RED);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(steps_are_offered_only_where_much_is_at_rest),
        FIXTURE_TEST(cards_of_one_colour_that_move_together_share_every_step),
        FIXTURE_TEST(a_card_at_rest_is_drawn_once),
        FIXTURE_TEST(every_frame_plays_as_rendered_from_its_start_to_near_its_end),
        FIXTURE_TEST(playing_once_holds_the_last_step),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
