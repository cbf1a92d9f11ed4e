#include "toy.h"

#include "base/rank.h"
#include "fidelity/difference.h"
#include "fidelity/explain.h"
#include "film/reference.h"

static const FidelitySetup every_frame = {.width = TOY_SIDE,
                                          .height = TOY_SIDE,
                                          .fps = TOY_FRAMES * 1000.0 / TOY_MS,
                                          .frame_count = TOY_FRAMES,
                                          .checked_frames = TOY_FRAMES};

static Fidelity measure(Fixture *fixture, const Scene *wanted, const Scene *got)
{
    const Footage reference = reference_footage(&fixture->job, wanted);
    const Footage result = reference_footage(&fixture->job, got);
    Fidelity fidelity;
    assert_true(fidelity_measure(&fixture->job, &every_frame, &reference, &result, &fidelity));
    return fidelity;
}

static Rgba random_pixel(uint32_t seed)
{
    const float alpha = clamp_float(rank_scatter(4 * seed) * 500 - 120, 0, 255);
    return lanes_to_rgba((Float4){rank_scatter(4 * seed + 1), rank_scatter(4 * seed + 2),
                                  rank_scatter(4 * seed + 3), 1} *
                         floorf(alpha));
}

static void assert_kernels_agree(Fixture *fixture, const Rgba *a, const Rgba *b, size_t count)
{
    Difference plain = {1, 2, 3}, fast = plain;
    difference_plain(a, b, count, &plain);
    difference_kernel (&fixture->job)(a, b, count, &fast);
    assert_memory_equal(&plain, &fast, sizeof plain);
}

static void the_vector_kernel_agrees_with_plain_c(void **state)
{
    Fixture *fixture = *state;
    if (difference_kernel(&fixture->job) == difference_plain)
        skip();
    Rgba *pixels = ARENA_NEW(fixture->job.arena, Rgba, 2 * IMAGE_MAX_SIDE);
    for (uint32_t i = 0; i < 200; i++)
        pixels[i] = random_pixel(i);
    for (size_t count = 0; count < 70; count++)
        assert_kernels_agree(fixture, pixels + count % 7, pixels + 100, count);

    /* The largest sum there can be. */
    for (int i = 0; i < 2 * IMAGE_MAX_SIDE; i++)
        pixels[i] = i < IMAGE_MAX_SIDE ? (Rgba){255, 255, 255, 255} : (Rgba){0, 0, 0, 255};
    assert_kernels_agree(fixture, pixels, pixels + IMAGE_MAX_SIDE, IMAGE_MAX_SIDE);
}

static void error_is_counted_against_the_models_own_pixels(void **state)
{
    const Scene *wanted = TOY(*state, {8, 8, 24, 24, {100, 100, 100, 255}});
    const Scene *got = TOY(*state, {8, 8, 24, 24, {110, 110, 110, 255}});
    assert_float_equal(measure(*state, wanted, got).psnr, 20 * log10(255 / 10.0), 1e-3);
    assert_float_equal(measure(*state, wanted, wanted).psnr, FIDELITY_MAX_DB, 0);
}

static void a_stray_shape_counts_on_the_page_where_it_shows(void **state)
{
    const Card card = {0, 0, 40, 40, RED};
    for (int level = 0; level <= 255; level += 255) {
        const Scene *got = TOY(*state, card, {50, 50, 54, 54, {level, level, level, 255}});
        assert_float_equal(measure(*state, TOY(*state, card), got).psnr, 20, 1e-3);
    }
}

static void the_worst_frame_is_found(void **state)
{
    const Scene *blinking = TOY(*state, {0, 0, 9, 9, RED, .hidden_from = 7, .hidden_until = 8});
    const Fidelity fidelity = measure(*state, TOY(*state, {0, 0, 9, 9, RED}), blinking);
    assert_float_equal(fidelity.worst_seconds, 7 / blinking->fps, 1e-6);
    assert_float_equal(fidelity.psnr - fidelity.worst, 10 * log10(TOY_FRAMES), 1e-3);
}

static void error_is_explained_by_where_it_lies(void **state)
{
    Fixture *fixture = *state;
    Job *job = &fixture->job;
    const Footage wanted = reference_footage(job, TOY(fixture, {8, 8, 56, 56, RED}));
    const Footage wider = reference_footage(job, TOY(fixture, {8, 8, 56.5f, 56, RED}));
    const Footage stained =
        reference_footage(job, TOY(fixture, {8, 8, 56, 56, RED}, {20, 20, 30, 30, BLUE, 1}));
    assert_float_equal(explain_error(job, &every_frame, &wanted, &wider).outline, 1, 1e-6);
    assert_float_equal(explain_error(job, &every_frame, &wanted, &stained).areas, 1, 1e-6);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(the_vector_kernel_agrees_with_plain_c),
        FIXTURE_TEST(error_is_counted_against_the_models_own_pixels),
        FIXTURE_TEST(a_stray_shape_counts_on_the_page_where_it_shows),
        FIXTURE_TEST(the_worst_frame_is_found),
        FIXTURE_TEST(error_is_explained_by_where_it_lies),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
