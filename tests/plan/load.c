#include "common.h"

#include "plan/load.h"
#include "plan/paint.h"

/* Small triangles that last the loop. Animating the colour of the nth saves an error of n + 1. */
static Plan fading_triangles(Fixture *fixture, size_t count)
{
    Arena *arena = fixture->job.arena;
    const Point corners[] = {{0, 0}, {0, 4}, {4, 0}};
    const Ring ring = {ARENA_COPY(arena, corners, 3), 3};
    const Keys one = keys_even(arena, 1, 0);
    Plan plan = {.scene = TOY(fixture, {0}), .duration_ms = TOY_MS, .grid = 1};
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(arena, &plan.layers,
                   (Layer){.duration_ms = TOY_MS,
                           .keys = one,
                           .rings = ARENA_COPY(arena, &ring, 1),
                           .ring_count = 1,
                           .paint = {one, ARENA_COPY(arena, &RED, 1), (float)i + 1}});
    return plan;
}

static void a_few_colour_animations_are_free(void **state)
{
    const Plan plan = fading_triangles(*state, 50);
    assert_true(load_price_recolouring(((Fixture *)*state)->job.arena, &plan) == 0);
}

static void of_many_colour_animations_only_the_best_pay_their_price(void **state)
{
    const Plan plan = fading_triangles(*state, 400);
    const float price = load_price_recolouring(((Fixture *)*state)->job.arena, &plan);
    assert_int_equal(round_int(price * TOY_MS), 400 - 125);
}

static void a_colour_stays_plain_when_animating_it_is_worth_less_than_its_price(void **state)
{
    Arena *arena = ((Fixture *)*state)->job.arena;
    const Plan plan = fading_triangles(*state, 1);
    const Swatches swatches = {(KeySample[]){{lanes_all(1), 0, 1}, {lanes_all(1), TOY_MS, 1}},
                               (Float4[]){{0, 0, 0, 255}, {200, 200, 200, 255}}, 2};
    Prices prices = FINE;
    const Paint animated = paint_choose(arena, &prices, plan.layers.items, &swatches, 255, true);
    assert_int_equal(animated.keys.count, 2);

    prices.recolouring = 1.1f * animated.worth / TOY_MS;
    const Paint plain = paint_choose(arena, &prices, plan.layers.items, &swatches, 255, true);
    assert_int_equal(plain.keys.count, 1);
    assert_true(plain.worth == animated.worth);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_few_colour_animations_are_free),
        FIXTURE_TEST(of_many_colour_animations_only_the_best_pay_their_price),
        FIXTURE_TEST(a_colour_stays_plain_when_animating_it_is_worth_less_than_its_price),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
