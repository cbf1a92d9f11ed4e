#include "common.h"

/* A plan of one red square, 8 pixels wide, whose left side is at these places at its keys. */
static Plan square(Fixture *fixture, int begin_ms, const int *key_ms, const int *lefts, int count)
{
    Arena *arena = fixture->job.arena;
    const Ring ring = {ARENA_NEW(arena, Point, 4 * (size_t)count), 4};
    for (int i = 0; i < 4; i++)
        for (int key = 0; key < count; key++)
            ring.points[i * count + key] =
                (Point){lefts[key] - TOY_SIDE / 2 + 8 * (i >= 2), 8 * (i == 1 || i == 2)};
    const Layer layer = {.begin_ms = begin_ms,
                         .duration_ms = count > 1 ? key_ms[count - 1] : TOY_MS,
                         .keys = keys_at(arena, key_ms, count),
                         .rings = ARENA_COPY(arena, &ring, 1),
                         .ring_count = 1,
                         .paint = {keys_even(arena, 1, 0), ARENA_COPY(arena, &RED, 1)}};
    return (Plan){TOY(fixture, {0}), TOY_MS, 1, .layers = {ARENA_COPY(arena, &layer, 1), 1, 1}};
}

/* Where the square's left side plays, or -1 if it is not drawn. */
static int left_at(Fixture *fixture, const Plan *plan, int ms)
{
    const Image frame =
        picture_at(fixture, fixture_play(fixture, text_of(fixture, plan)), ms / 1000.0);
    for (int x = 0; x < TOY_SIDE; x++)
        if (frame.pixels[36 * TOY_SIDE + x].a > 127)
            return x;
    return -1;
}

static void a_still_is_a_plain_path_in_a_root_of_its_own_size(void **state)
{
    const Plan plan = square(*state, 0, (int[]){0}, (int[]){10}, 1);
    assert_string_equal(
        text_of(*state, &plan).data,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"64\" height=\"64\" "
        "viewBox=\"-32 -32 64 64\"><path fill=\"#f00\" d=\"m-22 0v8h8v-8\"/></svg>");
}

static void even_keys_that_last_the_loop_need_no_times_and_no_clock(void **state)
{
    const Plan plan = square(*state, 0, (int[]){0, 600, 1200}, (int[]){0, 40, 0}, 3);
    assert_null(strstr(text_of(*state, &plan).data, "keyTimes"));
    assert_null(strstr(text_of(*state, &plan).data, "begin"));
    assert_int_equal(left_at(*state, &plan, 3 * TOY_MS + 300), 20);
}

static void uneven_keys_play_at_their_times(void **state)
{
    const Plan plan = square(*state, 0, (int[]){0, 240, 1200}, (int[]){0, 40, 0}, 3);
    assert_int_equal(left_at(*state, &plan, 120), 20);
    assert_int_equal(left_at(*state, &plan, 960), 10);
}

static void a_window_round_the_end_plays_from_the_first_moment_and_in_every_loop(void **state)
{
    const Plan plan = square(*state, 900, (int[]){0, 600}, (int[]){0, 48}, 2);
    for (int loop = 0; loop < 6; loop += 5) {
        assert_int_equal(left_at(*state, &plan, loop * TOY_MS), 24);
        assert_int_equal(left_at(*state, &plan, loop * TOY_MS + 600), -1);
        assert_int_equal(left_at(*state, &plan, loop * TOY_MS + 1000), 8);
    }
}

static void playing_once_holds_only_what_lasts_to_the_end(void **state)
{
    Scene *once = TOY(*state, {0});
    once->plays_once = true;
    Plan early = square(*state, 0, (int[]){0, 600}, (int[]){0, 48}, 2);
    Plan late = square(*state, 600, (int[]){0, 600}, (int[]){0, 48}, 2);
    early.scene = late.scene = once;
    assert_int_equal(left_at(*state, &early, TOY_MS + 100), -1);
    assert_int_equal(left_at(*state, &late, TOY_MS + 100), 48);
}

static void the_swell_scales_between_keys_about_the_centre(void **state)
{
    Plan plan = square(*state, 0, (int[]){0, 600, 1200}, (int[]){12, 12, 12}, 3);
    plan.swell = (Swell){600, .2f, 0};
    assert_int_equal(left_at(*state, &plan, 600), 12);
    assert_int_equal(left_at(*state, &plan, 900), 8);
}

static void paint_changes_between_its_own_keys(void **state)
{
    const Plan plan = square(*state, 0, (int[]){0}, (int[]){10}, 1);
    plan.layers.items->paint =
        (Paint){keys_even(((Fixture *)*state)->job.arena, 2, TOY_MS), (Rgba[]){RED, BLUE}, 0};
    assert_pixel(picture_at(*state, fixture_play(*state, text_of(*state, &plan)), .3), 12, 36,
                 (Rgba){191, 0, 64, 255});
}

static void a_title_stays_text_and_a_background_fills_the_picture(void **state)
{
    Scene *scene = TOY(*state, {0});
    scene->title = "<b> & co";
    scene->background = GREEN;
    const Plan plan = {scene, TOY_MS, .7f};
    assert_contains(text_of(*state, &plan).data, "<title>&lt;b&gt; &amp; co</title>");
    const Image frame = picture_at(*state, fixture_play(*state, text_of(*state, &plan)), 0);
    assert_pixel(frame, 0, 0, GREEN);
    assert_pixel(frame, 63, 63, GREEN);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_still_is_a_plain_path_in_a_root_of_its_own_size),
        FIXTURE_TEST(even_keys_that_last_the_loop_need_no_times_and_no_clock),
        FIXTURE_TEST(uneven_keys_play_at_their_times),
        FIXTURE_TEST(a_window_round_the_end_plays_from_the_first_moment_and_in_every_loop),
        FIXTURE_TEST(playing_once_holds_only_what_lasts_to_the_end),
        FIXTURE_TEST(the_swell_scales_between_keys_about_the_centre),
        FIXTURE_TEST(paint_changes_between_its_own_keys),
        FIXTURE_TEST(a_title_stays_text_and_a_background_fills_the_picture),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
