#include "common.h"

#include "plan/order.h"

static Regions ordered(Fixture *fixture, const Scene *scene, int split_rounds)
{
    Arena *arena = fixture->job.arena;
    const Cast cast = cast_of(fixture, scene);
    const Prices prices = FINE;
    Regions regions = card_runs(fixture, &cast, prices);
    const Overlaps overlaps = overlap_find(&fixture->job, arena, &cast, &regions);
    order_by_depth(arena, &cast, &regions);
    order(arena, &cast, &prices, &overlaps, split_rounds, &regions);
    return regions;
}

static uint32_t card_at(const Regions *regions, size_t place)
{
    return card_of(regions->items[place].sides[0]);
}

/* The last to be drawn in a segment. */
static uint32_t top_card(const Regions *regions, int segment)
{
    size_t place = regions->count - 1;
    while (place &&
           !window_holds(&(Timeline){.count = SEGMENTS}, regions->items[place].window, segment))
        place--;
    return card_at(regions, place);
}

static void overlap_decides_the_order_and_not_mean_depth(void **state)
{
    const Regions regions = ordered(
        *state, TOY(*state, {2, 10, 10, 20, RED, -15}, {0, 0, 60, 30, BLUE, -30, {{60, 0}}}), 0);
    assert_int_equal(regions.count, 2);
    assert_int_equal(card_at(&regions, 1), 0);
}

static void a_cycle_is_broken_where_it_shows_least(void **state)
{
    /* Red is over blue, green over red, and blue over a thin strip of green. */
    const Regions regions =
        ordered(*state,
                TOY(*state, {0, 0, 50, 20, RED}, {30, 0, 60, 60, GREEN, 5, {{0, -15}}},
                    {0, 10, 31, 60, BLUE, -2}),
                0);
    assert_int_equal(regions.count, 3);
    assert_int_equal(card_at(&regions, 0), 2);
    assert_int_equal(card_at(&regions, 1), 0);
    assert_int_equal(card_at(&regions, 2), 1);
}

static void cards_that_swap_places_are_split_in_time(void **state)
{
    const Scene *scene =
        TOY(*state, {0, 0, 40, 40, RED}, {20, 20, 60, 60, BLUE, .offset = toy_bob});
    assert_int_equal(ordered(*state, scene, 0).count, 2);
    const Regions regions = ordered(*state, scene, 2);
    assert_int_equal(regions.count, 3);
    for (int segment = 0; segment < SEGMENTS; segment++)
        assert_int_equal(top_card(&regions, segment), segment < SEGMENTS / 2);
}

static vec3s dip(float turn)
{
    return (vec3s){{0, 0, turn > .45f && turn < .6f ? -8 : 8}};
}

static void the_middle_of_a_long_window_can_go_elsewhere_than_its_ends(void **state)
{
    Fixture *fixture = *state;
    Arena *arena = fixture->job.arena;
    const Film *film =
        toy_film(fixture, TOY(fixture, {0, 0, 40, 40, RED}, {20, 20, 60, 60, BLUE, .offset = dip}));
    Timeline timeline = {ARENA_NEW(arena, Segment, TOY_FRAMES), TOY_FRAMES, TOY_MS};
    for (int i = 0; i < TOY_FRAMES; i++)
        timeline.segments[i] = (Segment){i * 50, 50, i, i + 1, .after_cut = !i};
    const DraftSettings settings = {
        .prices = FINE, .timeline = &timeline, .grid = .25f, .split_rounds = 3};
    const Plan plan = draft_plan(&fixture->job, arena, film, &settings);
    const Footage played = fixture_play(fixture, text_of(fixture, &plan));
    for (int i = 0; i < 3; i++)
        assert_pixel(picture_at(fixture, played, .1 + .5 * i), 30, 30, i == 1 ? RED : BLUE);
}

static void a_region_that_is_both_over_and_under_another_is_split_in_space(void **state)
{
    /* One red ramp, of two cards, with a blue ramp over its left and under its right. */
    Fixture *fixture = *state;
    const Scene *scene =
        TOY(fixture, {0, 10, 30, 50, RED, -9, {{9, 0}}}, {30, 10, 60, 50, RED, 0, {{9, 0}}},
            {0, 20, 30, 40, BLUE, 9, {{-9, 0}}}, {30, 20, 60, 40, BLUE, 0, {{-9, 0}}},
            {0, 50, 30, 60, GREEN});
    const Plan plan = draft_of(fixture, scene, .25f);
    const Image frame = picture_at(fixture, fixture_play(fixture, text_of(fixture, &plan)), 0);
    assert_pixel(frame, 15, 30, BLUE);
    assert_pixel(frame, 45, 30, RED);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(overlap_decides_the_order_and_not_mean_depth),
        FIXTURE_TEST(a_cycle_is_broken_where_it_shows_least),
        FIXTURE_TEST(cards_that_swap_places_are_split_in_time),
        FIXTURE_TEST(the_middle_of_a_long_window_can_go_elsewhere_than_its_ends),
        FIXTURE_TEST(a_region_that_is_both_over_and_under_another_is_split_in_space),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
