#include "toy.h"

#include "film/reference.h"

static Image render(Fixture *fixture, const Scene *scene, double seconds)
{
    return picture_at(fixture, reference_footage(&fixture->job, scene), seconds);
}

static void an_edge_covers_its_share_of_a_pixel(void **state)
{
    const Image frame = render(*state, TOY(*state, {10.25f, 10, 20.5f, 20, RED}), 0);
    assert_pixel(frame, 9, 15, CLEAR);
    assert_pixel(frame, 10, 15, (Rgba){191, 0, 0, 191});
    assert_pixel(frame, 15, 15, RED);
    assert_pixel(frame, 20, 15, (Rgba){128, 0, 0, 128});
}

static void the_nearer_card_wins_at_each_pixel(void **state)
{
    const Scene *scene =
        TOY(*state, {0, 0, 64, 64, RED, -8, {{16, 0}}}, {0, 0, 64, 64, BLUE, 8, {{-16, 0}}});
    assert_pixel(render(*state, scene, 0), 31, 20, BLUE);
    assert_pixel(render(*state, scene, 0), 32, 20, RED);
}

static void the_later_card_wins_a_tie_all_over(void **state)
{
    /* A quarter of the way along a slope, so that the two depths are rounded differently. */
    const Image frame = render(*state,
                               TOY(*state, {0, 0, 64, 64, RED, -7, {{13, 6}}},
                                   {16, 16, 48, 48, BLUE, -2.25f, {{6.5f, 3}}}),
                               0);
    for (int y = 16; y < 48; y++)
        for (int x = 16; x < 48; x++)
            assert_pixel(frame, x, y, BLUE);
}

static void what_is_nearer_than_the_near_plane_is_clipped(void **state)
{
    const Image frame = render(
        *state, TOY(*state, {0, 0, 64, 64, RED, 0, {{2 * TOY_SIDE, 0}}}, {0, 0, 64, 64, BLUE, -1}),
        0);
    assert_pixel(frame, 31, 5, RED);
    assert_pixel(frame, 32, 5, BLUE);
}

static void look_along_the_floor(const Scene *scene, double seconds, Pose *pose)
{
    (void)scene, (void)seconds;
    pose->camera = (Camera){{{0, 0, .1f}}, GLMS_XUP, GLMS_ZUP, {{0, -1, 0}}, 1, .01f, false};
}

static void a_floor_that_runs_behind_the_camera_stays_below_the_horizon(void **state)
{
    Scene *scene = TOY(*state, {-640, -640, 640, 640, GREEN});
    scene->pose = look_along_the_floor;
    const Image frame = render(*state, scene, 0);
    for (int x = 0; x < TOY_SIDE; x += 9) {
        assert_pixel(frame, x, 31, CLEAR);
        assert_pixel(frame, x, 34, GREEN);
        assert_pixel(frame, x, 63, GREEN);
    }
}

static void a_texture_has_its_first_row_on_top_and_wraps(void **state)
{
    Scene *scene = TOY(*state, {0, 0, 64, 64, {255, 255, 255, 255}});
    scene->mesh.materials[0].texture = &(Image){2, 2, (Rgba[]){RED, GREEN, BLUE, CLEAR}};
    scene->mesh.uv = (vec2s[]){{{0, 1}}, {{0, 0}}, {{2, 0}}, {{0, 1}}, {{2, 0}}, {{2, 1}}};
    const Image frame = render(*state, scene, 0);
    for (int x = 0; x < TOY_SIDE; x += 32) {
        assert_pixel(frame, x + 8, 16, RED);
        assert_pixel(frame, x + 24, 16, GREEN);
        assert_pixel(frame, x + 8, 48, BLUE);
        assert_pixel(frame, x + 24, 48, CLEAR);
    }
}

static void an_edge_of_a_texture_covers_its_share_of_a_pixel(void **state)
{
    const Image texture = {2, 2, (Rgba[]){RED, GREEN, BLUE, CLEAR}};
    for (int quarters = 0; quarters <= 4; quarters++) {
        const float shift = (float)quarters / 4;
        Scene *scene = TOY(*state, {shift, shift, 40 + shift, 40 + shift, {255, 255, 255, 255}});
        scene->mesh.materials[0].texture = &texture;
        scene->mesh.uv = (vec2s[]){{{0, 1}}, {{0, 0}}, {{1, 0}}, {{0, 1}}, {{1, 0}}, {{1, 1}}};
        const Image frame = render(*state, scene, 0);
        const uint8_t red = (uint8_t)lroundf(255 * shift),
                      rest = (uint8_t)lroundf(255 * (1 - shift));
        assert_pixel(frame, 19, 5, RED);
        assert_pixel(frame, 20, 5, (Rgba){red, rest, 0, 255});
        assert_pixel(frame, 21, 5, GREEN);
        assert_pixel(frame, 5, 20, (Rgba){red, 0, rest, 255});
    }
}

static void see_through_cards_blend_by_depth_whatever_their_order(void **state)
{
    const Card near = {0, 0, 64, 64, {255, 0, 0, 128}, 2}, far = {0, 0, 64, 64, {0, 255, 0, 128}};
    const Card wall = {32, 0, 64, 64, BLUE, 1};
    const Scene scenes[] = {*TOY(*state, near, far, wall), *TOY(*state, wall, far, near)};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        assert_pixel(render(*state, &scenes[i], 0), 10, 20, (Rgba){128, 64, 0, 192});
        assert_pixel(render(*state, &scenes[i], 0), 50, 20, (Rgba){128, 0, 127, 255});
    }
}

static void a_hidden_card_is_not_drawn(void **state)
{
    const Scene *scene = TOY(*state, {0, 0, 64, 64, RED, .hidden_from = 12, .hidden_until = 24});
    assert_pixel(render(*state, scene, .5), 5, 5, RED);
    assert_pixel(render(*state, scene, .7), 5, 5, CLEAR);
}

static void light_falls_on_the_side_that_shows(void **state)
{
    Scene *scene = TOY(*state, {0, 0, 32, 64, RED}, {64, 0, 32, 64, RED});
    scene->mesh.materials[0].unlit = scene->mesh.materials[1].unlit = false;
    scene->light = (Light){{{.8f, 0, .6f}}, .3f, .5f};
    assert_pixel(render(*state, scene, 0), 10, 20, (Rgba){153, 0, 0, 255});
    assert_pixel(render(*state, scene, 0), 50, 20, (Rgba){153, 0, 0, 255});
}

static void some_rows_come_out_as_in_the_whole_picture(void **state)
{
    Fixture *fixture = *state;
    const Scene *scene = TOY(fixture, {10, 10, 40.3f, 40.6f, RED, .offset = toy_circle});
    const Footage footage = reference_footage(&fixture->job, scene);
    const Image whole = picture_at(fixture, footage, .1);
    Image some = image_create(fixture->job.arena, TOY_SIDE, TOY_SIDE);
    footage.draw(&footage, 1, .1, (Rows){2, 5}, &some);
    for (int y = 2; y < TOY_SIDE; y += 5)
        assert_memory_equal(whole.pixels + y * TOY_SIDE, some.pixels + y * TOY_SIDE,
                            TOY_SIDE * sizeof(Rgba));
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(an_edge_covers_its_share_of_a_pixel),
        FIXTURE_TEST(the_nearer_card_wins_at_each_pixel),
        FIXTURE_TEST(the_later_card_wins_a_tie_all_over),
        FIXTURE_TEST(what_is_nearer_than_the_near_plane_is_clipped),
        FIXTURE_TEST(a_floor_that_runs_behind_the_camera_stays_below_the_horizon),
        FIXTURE_TEST(a_texture_has_its_first_row_on_top_and_wraps),
        FIXTURE_TEST(an_edge_of_a_texture_covers_its_share_of_a_pixel),
        FIXTURE_TEST(see_through_cards_blend_by_depth_whatever_their_order),
        FIXTURE_TEST(a_hidden_card_is_not_drawn),
        FIXTURE_TEST(light_falls_on_the_side_that_shows),
        FIXTURE_TEST(some_rows_come_out_as_in_the_whole_picture),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
