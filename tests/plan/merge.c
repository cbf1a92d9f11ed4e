#include "common.h"

#include "plan/merge.h"

static Regions merged(Fixture *fixture, const Scene *scene, Prices prices)
{
    const Cast cast = cast_of(fixture, scene);
    return merge(fixture->job.arena, &cast, &prices);
}

static void neighbours_of_one_colour_become_one_region_without_straight_corners(void **state)
{
    const Regions regions =
        merged(*state, TOY(*state, {0, 0, 20, 20, RED}, {20, 0, 40, 20, RED}), FINE);
    assert_int_equal(regions.count, 1);
    assert_int_equal(regions.items[0].corners, 4);
    assert_float_equal(regions.items[0].perimeter, 120, .1);
}

static void near_colours_merge_only_when_bytes_are_dear(void **state)
{
    const Scene *scene = TOY(*state, {0, 0, 20, 20, RED}, {20, 0, 40, 20, {245, 0, 0, 255}});
    assert_int_equal(merged(*state, scene, FINE).count, 2);
    const Regions regions = merged(*state, scene, COARSE);
    assert_int_equal(regions.count, 1);
    assert_float_equal(region_colour(regions.items)[0], 250, .5);
}

static void far_colours_and_glass_stay_apart(void **state)
{
    const Scene *scene =
        TOY(*state, {0, 0, 20, 20, RED}, {20, 0, 40, 20, BLUE}, {0, 20, 20, 40, {255, 0, 0, 250}});
    assert_int_equal(merged(*state, scene, COARSE).count, 3);
}

static void a_card_does_not_take_along_a_neighbour_that_is_hidden(void **state)
{
    const Scene *scene = TOY(*state, {0, 0, 20, 20, RED},
                             {20, 0, 40, 20, RED, .hidden_from = 0, .hidden_until = 12});
    assert_int_equal(merged(*state, scene, FINE).count, 2);
}

/* Cast for its family's sake, it would cancel its neighbour wherever the two were one path. */
static void a_side_that_never_shows_is_not_merged_for_nothing(void **state)
{
    const Scene *scene = TOY(*state, {0, 0, 20, 20, RED},
                             {20, 0, 40, 20, RED, .hidden_until = TOY_FRAMES}, {0, 40, 9, 49, RED});
    const Film *film = toy_film(*state, scene);
    film->model->faces[2].family = film->model->faces[3].family = film->model->faces[4].family;
    Arena *arena = ((Fixture *)*state)->job.arena;
    const Cast cast = cull(arena, film, even_timeline(*state));
    const Prices prices = FINE;
    const Regions regions = merge(arena, &cast, &prices);
    assert_int_equal(card_of(regions.items[0].sides[0]), 0);
    assert_int_equal(regions.items[0].side_count, 2);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(neighbours_of_one_colour_become_one_region_without_straight_corners),
        FIXTURE_TEST(near_colours_merge_only_when_bytes_are_dear),
        FIXTURE_TEST(far_colours_and_glass_stay_apart),
        FIXTURE_TEST(a_card_does_not_take_along_a_neighbour_that_is_hidden),
        FIXTURE_TEST(a_side_that_never_shows_is_not_merged_for_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
