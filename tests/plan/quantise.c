#include "common.h"

#include "plan/quantise.h"

static void dearer_bytes_give_a_coarser_grid_that_divides_the_picture(void **state)
{
    const Scene *scene = TOY(*state, {0, 0, 9, 9, RED});
    float grids[2];
    for (int i = 0; i < 2; i++) {
        const Prices prices = i ? COARSE : FINE;
        grids[i] = quantise_choose_grid(scene, &prices, 1e6f, 1000);
        assert_float_equal(remainderf(TOY_SIDE / 2.f / grids[i], 1), 0, 1e-3);
    }
    assert_true(grids[0] < grids[1]);
}

static void vertices_go_to_the_nearest_point_of_the_grid(void **state)
{
    const Plan plan = draft_of(*state, TOY(*state, {20.9f, 23.1f, 40.9f, 45.1f, RED}), 2);
    const Layer *layer = plan.layers.items;
    assert_int_equal(layer->rings->count, 4);
    for (int i = 0; i < 4; i++) {
        const Point point = *ring_track(layer->rings, layer->keys, i);
        assert_true(point.x == -6 || point.x == 4);
        assert_true(point.y == -4 || point.y == 7);
    }
}

static void arranging_rings_shortens_the_text_and_keeps_the_picture(void **state)
{
    Fixture *fixture = *state;
    Point far[] = {{200, 250}, {201, 150}, {300, 155}}, near[] = {{-200, 99}, {1, 2}, {4, 8}};
    Point beside_far[] = {{290, 140}, {210, 145}, {290, 20}};
    const Keys one = keys_even(fixture->job.arena, 1, 0);
    Layer layer = {0, TOY_MS, one, (Ring[]){{far, 3}, {near, 3}, {beside_far, 3}}, 3, {one, &RED}};
    const Plan plan = {TOY(fixture, {0}), TOY_MS, .1f, .layers = {&layer, 1, 1}};
    const Bytes before = text_of(fixture, &plan);
    quantise_arrange(fixture->job.arena, &layer);
    const Bytes after = text_of(fixture, &plan);
    assert_true(after.size < before.size);
    assert_memory_equal(picture_at(fixture, fixture_play(fixture, before), 0).pixels,
                        picture_at(fixture, fixture_play(fixture, after), 0).pixels,
                        sizeof(Rgba) * TOY_SIDE * TOY_SIDE);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(dearer_bytes_give_a_coarser_grid_that_divides_the_picture),
        FIXTURE_TEST(vertices_go_to_the_nearest_point_of_the_grid),
        FIXTURE_TEST(arranging_rings_shortens_the_text_and_keeps_the_picture),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
