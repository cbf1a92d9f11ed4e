#include "common.h"

#include "plan/group.h"

/* The cards are listed from the back. */
static Regions grouped(Fixture *fixture, const Scene *scene)
{
    Arena *arena = fixture->job.arena;
    const Cast cast = cast_of(fixture, scene);
    const Prices prices = FINE;
    Regions regions = card_runs(fixture, &cast, prices);
    const Overlaps overlaps = overlap_find(&fixture->job, arena, &cast, &regions);
    group(&fixture->job, arena, &cast, &prices, &overlaps, &regions);
    return regions;
}

static void cards_of_one_colour_share_a_path_below_what_covers_either(void **state)
{
    const Regions regions =
        grouped(*state, TOY(*state, {0, 0, 20, 20, RED}, {10, 10, 30, 30, BLUE, 1},
                            {40, 40, 60, 60, RED, 2}));
    assert_int_equal(regions.count, 2);
    assert_int_equal(regions.items[0].side_count, 4);
    assert_int_equal(card_of(regions.items[1].sides[0]), 1);
}

static void a_card_that_lies_between_two_keeps_them_apart(void **state)
{
    const Scene *scene =
        TOY(*state, {0, 0, 20, 20, RED}, {10, 10, 50, 50, BLUE, 1}, {40, 40, 60, 60, RED, 2});
    assert_int_equal(grouped(*state, scene).count, 3);
}

static void cards_that_show_at_different_times_stay_apart(void **state)
{
    const Scene *scene = TOY(*state, {0, 0, 20, 20, RED}, {40, 40, 60, 60, RED, .hidden_until = 6});
    assert_int_equal(grouped(*state, scene).count, 2);
}

static void panes_of_glass_share_a_path_only_if_they_do_not_overlap(void **state)
{
    const Rgba glass = {0, 0, 255, 100};
    const Card lower = {0, 0, 30, 30, glass};
    assert_int_equal(grouped(*state, TOY(*state, lower, {32, 32, 60, 60, glass, 1})).count, 1);
    assert_int_equal(grouped(*state, TOY(*state, lower, {10, 10, 60, 60, glass, 1})).count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(cards_of_one_colour_share_a_path_below_what_covers_either),
        FIXTURE_TEST(a_card_that_lies_between_two_keeps_them_apart),
        FIXTURE_TEST(cards_that_show_at_different_times_stay_apart),
        FIXTURE_TEST(panes_of_glass_share_a_path_only_if_they_do_not_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
