#include "common.h"

/* Of one card that is hidden for those frames. */
static Regions runs_around(Fixture *fixture, int hidden_from, int hidden_until, bool cut_at_start)
{
    const Cast cast = cast_of(fixture, TOY(fixture, {0, 0, 20, 20, RED, .hidden_from = hidden_from,
                                                     .hidden_until = hidden_until}));
    cast.timeline->segments[0].after_cut = cut_at_start;
    return card_runs(fixture, &cast, FINE);
}

static void assert_window(const Region *region, int first, int length)
{
    assert_int_equal(region->window.first, first);
    assert_int_equal(region->window.length, length);
}

static void what_always_shows_is_always_drawn(void **state)
{
    const Regions runs = runs_around(*state, 0, 0, false);
    assert_int_equal(runs.count, 1);
    assert_window(&runs.items[0], 0, SEGMENTS);
}

static void a_run_wraps_round_the_loop(void **state)
{
    const Regions runs = runs_around(*state, 6, 12, false);
    assert_int_equal(runs.count, 1);
    assert_window(&runs.items[0], 2, 3);
}

static void no_run_passes_a_cut(void **state)
{
    const Regions runs = runs_around(*state, 6, 12, true);
    assert_int_equal(runs.count, 2);
    assert_window(&runs.items[0], 0, 1);
    assert_window(&runs.items[1], 2, 2);
}

static void a_card_is_not_drawn_while_another_covers_it(void **state)
{
    const Cast cast = cast_of(
        *state, TOY(*state, {10, 10, 30, 30, BLUE, .offset = toy_bob}, {0, 0, 60, 60, RED}));
    const Window window = card_runs(*state, &cast, FINE).items->window;
    assert_true(window_holds(cast.timeline, window, 0) && window_holds(cast.timeline, window, 1));
    assert_false(window_holds(cast.timeline, window, 2));
}

static void a_speck_is_drawn_only_when_bytes_are_cheap(void **state)
{
    const Cast cast = cast_of(*state, TOY(*state, {10, 10, 11, 11, RED}));
    assert_int_equal(card_runs(*state, &cast, FINE).count, 1);
    assert_int_equal(card_runs(*state, &cast, prices_for(SVGOPT_SIZE_RAW, 1e5f)).count, 0);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(what_always_shows_is_always_drawn),
        FIXTURE_TEST(a_run_wraps_round_the_loop),
        FIXTURE_TEST(no_run_passes_a_cut),
        FIXTURE_TEST(a_card_is_not_drawn_while_another_covers_it),
        FIXTURE_TEST(a_speck_is_drawn_only_when_bytes_are_cheap),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
