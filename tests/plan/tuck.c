#include "common.h"

constexpr float GRID = .05f;

typedef struct {
    float left, right;
} Reach;

static Reach reach_of(const Layer *layer)
{
    Reach reach = {INFINITY, -INFINITY};
    for (int i = 0; i < layer->rings->count; i++) {
        const float x = (float)ring_track(layer->rings, layer->keys, i)->x * GRID + TOY_SIDE / 2.f;
        reach = (Reach){fminf(reach.left, x), fmaxf(reach.right, x)};
    }
    return reach;
}

/* Two cards that meet at 30.5. */
static Plan pair(Fixture *fixture, uint8_t alpha)
{
    const Plan plan = draft_of(fixture,
                               TOY(fixture, {10, 10, 30.5f, 50, {255, 0, 0, alpha}},
                                   {30.5f, 10, 51, 50, {0, 0, 255, alpha}}),
                               GRID);
    assert_int_equal(plan.layers.count, 2);
    return plan;
}

static float width_of(const Layer *layer)
{
    return reach_of(layer).right - reach_of(layer).left;
}

static void only_the_lower_card_grows_and_only_under_the_upper(void **state)
{
    const Plan plan = pair(*state, 255);
    const Reach lower = reach_of(&plan.layers.items[0]), upper = reach_of(&plan.layers.items[1]);
    assert_float_equal(width_of(&plan.layers.items[0]), 21.75, .75);
    assert_float_equal(width_of(&plan.layers.items[1]), 20.5, GRID);
    assert_float_equal(fminf(lower.left, upper.left), 10, GRID);
    assert_float_equal(fmaxf(lower.right, upper.right), 51, GRID);
}

static void the_page_does_not_show_through_a_shared_edge(void **state)
{
    const Plan plan = pair(*state, 255);
    const Image frame = picture_at(*state, fixture_play(*state, text_of(*state, &plan)), 0);
    assert_pixel(frame, 30, 30, (Rgba){128, 0, 128, 255});
}

static void nothing_is_tucked_under_glass(void **state)
{
    const Plan plan = pair(*state, 128);
    assert_float_equal(width_of(&plan.layers.items[0]), 20.5, GRID);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(only_the_lower_card_grows_and_only_under_the_upper),
        FIXTURE_TEST(the_page_does_not_show_through_a_shared_edge),
        FIXTURE_TEST(nothing_is_tucked_under_glass),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
