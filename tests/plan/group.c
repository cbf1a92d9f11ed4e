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

static void a_card_at_rest_does_not_take_on_the_keys_of_one_that_moves(void **state)
{
    const Scene *scene = TOY(*state, {0, 0, 9, 9, RED}, {0, 10, 9, 19, RED}, {0, 20, 9, 29, RED},
                             {30, 35, 40, 45, RED, .offset = toy_circle});
    const Regions regions = grouped(*state, scene);
    assert_int_equal(regions.count, 2);
    assert_int_equal(min_int((int)regions.items[0].side_count, (int)regions.items[1].side_count),
                     2);
}

/* The first card is split in time, to be in front of the second and then behind it. */
static void a_window_does_not_grow_into_the_other_part_of_a_split(void **state)
{
    Fixture *fixture = *state;
    Arena *arena = fixture->job.arena;
    const Cast cast = cast_of(fixture, TOY(fixture, {0, 0, 20, 20, RED, .offset = toy_bob},
                                           {10, 10, 30, 30, BLUE}, {40, 40, 60, 60, RED}));
    const uint32_t *bobbing = card_region(fixture, &cast, 0).sides;
    Region parts[] = {region_create_measured(arena, &cast, bobbing, 2, (Window){2, 2}),
                      card_region(fixture, &cast, 1),
                      region_create_measured(arena, &cast, bobbing, 2, (Window){0, 2}),
                      card_region(fixture, &cast, 2)};
    Regions regions = {parts, COUNT_OF(parts), COUNT_OF(parts)};
    const Overlaps overlaps = overlap_find(&fixture->job, arena, &cast, &regions);
    const Prices prices = FINE;
    group(&fixture->job, arena, &cast, &prices, &overlaps, &regions);
    assert_int_equal(regions.count, 4);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(cards_of_one_colour_share_a_path_below_what_covers_either),
        FIXTURE_TEST(a_card_that_lies_between_two_keeps_them_apart),
        FIXTURE_TEST(cards_that_show_at_different_times_stay_apart),
        FIXTURE_TEST(panes_of_glass_share_a_path_only_if_they_do_not_overlap),
        FIXTURE_TEST(a_card_at_rest_does_not_take_on_the_keys_of_one_that_moves),
        FIXTURE_TEST(a_window_does_not_grow_into_the_other_part_of_a_split),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
