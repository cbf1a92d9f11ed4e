#include "common.h"

static void only_sides_that_show_are_cast(void **state)
{
    const Cast cast = cast_of(*state, TOY(*state, {10, 10, 40, 40, RED}, {15, 15, 30, 30, BLUE, -1},
                                          {70, 10, 90, 40, GREEN}));
    assert_int_equal(cast.count, 2);
    assert_int_equal(cast.sides[0], side_of(0, false));
    assert_int_equal(cast.sides[1], side_of(1, false));
}

static void a_card_that_faces_away_is_cast_by_its_back(void **state)
{
    const Cast cast = cast_of(*state, TOY(*state, {40, 10, 10, 40, RED}));
    assert_int_equal(cast.count, 2);
    assert_int_equal(cast.sides[0], side_of(0, true));
}

static void sightings_tell_when_a_side_shows_and_add_up_to_its_mean_area(void **state)
{
    const Cast cast = cast_of(
        *state, TOY(*state, {0, 0, 60, 60, RED}, {10, 10, 30, 30, BLUE, .offset = toy_bob}));
    const Sighting *sightings = cast_sightings(&cast, side_of(2, false));
    assert_float_equal(sightings[0].visible, 200.f / SEGMENTS, 2);
    assert_float_equal(sightings[1].visible, 200.f / SEGMENTS, 2);
    assert_float_equal(sightings[2].visible, 0, 0);
    /* It may come into view at any time after the last frame. */
    assert_true(sightings[3].visible > 0 && sightings[3].visible < 200.f / TOY_FRAMES);
}

static void a_side_may_not_be_drawn_while_the_scene_hides_it(void **state)
{
    const Cast cast =
        cast_of(*state, TOY(*state, {10, 10, 40, 40, RED, .hidden_from = 6, .hidden_until = 12}));
    for (int i = 0; i < SEGMENTS; i++)
        assert_int_equal(cast_sightings(&cast, 0)[i].turned_away >= FORBIDDEN_AREA, i == 1);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(only_sides_that_show_are_cast),
        FIXTURE_TEST(a_card_that_faces_away_is_cast_by_its_back),
        FIXTURE_TEST(sightings_tell_when_a_side_shows_and_add_up_to_its_mean_area),
        FIXTURE_TEST(a_side_may_not_be_drawn_while_the_scene_hides_it),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
