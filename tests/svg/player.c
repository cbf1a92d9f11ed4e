#include "svg/player.h"

#include "fidelity/likeness.h"

#include "common.h"

enum {
    SIDE = 100,
};

static Footage footage_of(Fixture *fixture, const char *body)
{
    Footage footage;
    assert_true(
        player_open(&fixture->job, fixture->job.arena, "in.svg", svg_of(fixture, body), &footage));
    return footage;
}

static void assert_centre(Fixture *fixture, const char *body, double seconds, Rgba expected)
{
    const Footage footage = footage_of(fixture, body);
    Image frame = image_create(fixture->job.arena, SIDE, SIDE / 2);
    memset(frame.pixels, 1, sizeof(Rgba) * SIDE * SIDE / 2);
    footage.draw(&footage, 1, seconds, ALL_ROWS, &frame);
    assert_false(player_has_failed(&footage));
    assert_memory_equal(&frame.pixels[SIDE * SIDE / 4 + SIDE / 2], &expected, sizeof expected);
}

static void draws_premultiplied_frames(void **state)
{
    const char *layer = "<path fill='#ff0' fill-opacity='.2'><set attributeName='d' to='m0 0 200 "
                        "0-200 200' begin='1'/></path>";
    assert_centre(*state, layer, 0, (Rgba){0, 0, 0, 0});
    assert_centre(*state, layer, 1, (Rgba){51, 51, 0, 51});
}

static void draws_what_slides_into_view(void **state)
{
    const char *strip = "<defs><rect id='r' width='100' height='100'/></defs><g><use href='#r' "
                        "fill='red'/><use href='#r' y='900' fill='blue'/>"
                        "<animateTransform attributeName='transform' values='0;0 -900' "
                        "calcMode='discrete' dur='2'/></g>";
    assert_centre(*state, strip, 0, (Rgba){255, 0, 0, 255});
    assert_centre(*state, strip, 1, (Rgba){0, 0, 255, 255});
}

static void opens_no_other_file(void **state)
{
    Fixture *fixture = *state;
    Pool pool = {.arena = fixture->job.arena};
    const char *path = fixture_write(fixture, "other.svg",
                                     svg_of(fixture, "<rect id='r' width='100' height='100'/>"));
    const char *body = pool_printf(&pool,
                                   "<image width='100' height='100' href='%s'/><image width='100' "
                                   "height='100' href='file://%s'/><use href='file://%s#r'/>",
                                   path, path, path);
    assert_centre(fixture, body, 0, (Rgba){0, 0, 0, 0});
}

static void likeness_notices_one_small_fault(void **state)
{
    Fixture *fixture = *state;
    const char *page = "<rect width='100' height='100' fill='#fff'/>";
    Pool pool = {.arena = fixture->job.arena};
    const Footage original = footage_of(fixture, page);
    const Footage flawed = footage_of(
        fixture,
        pool_printf(&pool,
                    "%s<rect height='.5'><set attributeName='width' to='.5' begin='.5'/></rect>",
                    page));
    const Proofs proofs = likeness_draw(&fixture->job, &original, 800, 800, 1, 4);
    assert_true(likeness_measure(&fixture->job, &proofs, &original).worst_tile == FIDELITY_MAX_DB);
    /* 4 by 4 pixels are black: one in 16 of a tile, and one in 40,000 of the frame. */
    const Likeness likeness = likeness_measure(&fixture->job, &proofs, &flawed);
    assert_float_equal(likeness.worst_tile, 12.04, .01);
    assert_float_equal(likeness.worst_frame, 46.02, .01);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(draws_premultiplied_frames),
        FIXTURE_TEST(draws_what_slides_into_view),
        FIXTURE_TEST(opens_no_other_file),
        FIXTURE_TEST(likeness_notices_one_small_fault),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
