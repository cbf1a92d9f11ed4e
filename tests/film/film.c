#include "toy.h"

#include "film/proofs.h"
#include "film/reference.h"

static float visible_area(const Film *film, int frame, size_t card)
{
    return film->frames[frame].faces[2 * card].visible +
           film->frames[frame].faces[2 * card + 1].visible;
}

static float covered_area(const Film *film, int frame, uint32_t under, uint32_t over)
{
    float area = 0;
    for (size_t i = 0; i < film->frames[frame].covers.count; i++) {
        const Cover *cover = &film->frames[frame].covers.items[i];
        area += cover->under / 4 == under && cover->over / 4 == over ? cover->area : 0;
    }
    return area;
}

static void each_frame_tells_what_shows_and_what_covers_it(void **state)
{
    const Film *film = toy_film(
        *state, TOY(*state, {0, 0, 20, 20, RED}, {10, 10, 40, 20, BLUE, .offset = toy_bob}));
    assert_float_equal(visible_area(film, 0, 0), 300, 5);
    assert_float_equal(visible_area(film, 0, 1), 300, 5);
    assert_float_equal(covered_area(film, 0, 0, 1), 100, 5);
    assert_float_equal(covered_area(film, 0, 1, 0), 0, 0);
    assert_float_equal(visible_area(film, 12, 1), 200, 5);
    assert_float_equal(covered_area(film, 12, 1, 0), 100, 5);
    assert_float_equal(film->mean_area, 600, 10);
}

static void a_card_shows_through_glass_and_is_covered_by_it(void **state)
{
    const Film *film =
        toy_film(*state, TOY(*state, {0, 0, 20, 20, RED}, {0, 0, 20, 20, {0, 0, 255, 99}, 1}));
    assert_float_equal(visible_area(film, 0, 0), 400, 5);
    assert_float_equal(covered_area(film, 0, 0, 1), 400, 5);
}

static void points_are_in_pixels_from_the_centre_up_to_the_very_end(void **state)
{
    const Film *film = toy_film(*state, TOY(*state, {2, 4, 20, 20, RED, .offset = toy_slide}));
    const uint32_t top_left = film->model->corners[0].vertex;
    assert_float_equal(film->frames[0].points[top_left].x, -30, 1e-3);
    assert_float_equal(film->frames[0].points[top_left].y, -28, 1e-3);
    assert_float_equal(film->frames[TOY_FRAMES].points[top_left].x, -6, 1e-3);
}

static void proofs_keep_different_rows_of_the_reference_in_each_frame(void **state)
{
    Fixture *fixture = *state;
    const Scene *scene = TOY(fixture, {8, 8, 24, 40, RED, .offset = toy_slide});
    const Footage reference = reference_footage(&fixture->job, scene);
    const Proofs proofs = proofs_take(&fixture->job, fixture->job.arena, scene, &reference, 4, 1);
    assert_float_equal(proofs.mean_area, 16 * 32, 1);
    unsigned phases = 0;
    for (int frame = 0; frame < 4; frame++) {
        const Proof *proof = &proofs.frames[frame];
        const ProofRow *row = &proof->kept[rows_above(proof->rows, 20)];
        assert_int_equal(row->first, 8 + frame);
        assert_int_equal(row->end, 24 + frame);
        phases |= 1U << proof->rows.first;
    }
    assert_int_equal(phases, 0xf);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(each_frame_tells_what_shows_and_what_covers_it),
        FIXTURE_TEST(a_card_shows_through_glass_and_is_covered_by_it),
        FIXTURE_TEST(points_are_in_pixels_from_the_centre_up_to_the_very_end),
        FIXTURE_TEST(proofs_keep_different_rows_of_the_reference_in_each_frame),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
