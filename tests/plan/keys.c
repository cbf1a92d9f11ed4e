#include "common.h"

#include "plan/pacing.h"

enum {
    SAMPLES = 13,
};

static void fit(Fixture *fixture, const int *key_ms, int count, const Float4 *values, Float4 *keys)
{
    Arena *arena = fixture->job.arena;
    KeySample samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++)
        samples[i] = (KeySample){lanes_all(1), (float)(100 * i), 1};
    const KeyFit prepared = keys_prepare(arena, keys_at(arena, key_ms, count), samples, SAMPLES);
    keys_fit(&prepared, values, keys);
}

static void straight_motion_between_uneven_keys_is_fitted_exactly(void **state)
{
    Float4 values[SAMPLES], keys[3];
    for (int i = 0; i < SAMPLES; i++)
        values[i] = (Float4){(float)abs(i - 3), 7};
    fit(*state, (int[]){0, 300, 1200}, 3, values, keys);
    for (int key = 0; key < 3; key++) {
        assert_float_equal(keys[key][0], ((float[]){3, 0, 9})[key], .01);
        assert_float_equal(keys[key][1], 7, .01);
    }
}

static void a_curve_gets_its_least_squares_line_and_not_its_chord(void **state)
{
    Float4 values[SAMPLES], keys[2];
    for (int i = 0; i < SAMPLES; i++)
        values[i] = lanes_all((float)((i - 6) * (i - 6)));
    fit(*state, (int[]){0, 1200}, 2, values, keys);
    assert_float_equal(keys[0][0], 14, .05);
    assert_float_equal(keys[1][0], 14, .05);
}

static void only_keys_at_bends_are_needed(void **state)
{
    Arena *arena = ((Fixture *)*state)->job.arena;
    const Keys keys = keys_at(arena, (int[]){0, 100, 300, 400, 500}, 5);
    const Float4 bent[] = {{0}, {1.05f}, {3}, {2}, {1}}, still[] = {{4}, {4}, {4}, {4}, {4}};
    int kept[5];
    assert_int_equal(keys_needed(arena, keys, bent, 1, .1f, kept).count, 3);
    assert_memory_equal(kept, ((int[]){0, 2, 4}), 3 * sizeof *kept);
    assert_int_equal(keys_needed(arena, keys, still, 1, .1f, kept).count, 1);
}

static void rounded_key_times_rise_and_leave_a_rest_whole(void **state)
{
    Arena *arena = ((Fixture *)*state)->job.arena;
    const Keys rest = keys_at(arena, (int[]){0, 41, 83, 1333, 1375, 1916}, 6);
    assert_true(rest.played_ms[2] <= 83 && rest.played_ms[3] >= 1333.4f);
    for (int gap = 1; gap < 50; gap++) {
        const Keys keys = keys_at(arena, (int[]){0, 126, 126 + gap, 376}, 4);
        for (int key = 1; key < keys.count; key++)
            assert_true(keys.played_ms[key] > keys.played_ms[key - 1]);
    }
}

static void each_layer_keeps_only_the_keys_that_its_motion_needs(void **state)
{
    const Plan plan =
        draft_of(*state,
                 TOY(*state, {0, 0, 9, 9, RED}, {0, 10, 9, 19, GREEN, 1, .offset = toy_slide},
                     {30, 35, 40, 45, BLUE, 2, .offset = toy_circle}),
                 .25f);
    assert_int_equal(plan.layers.count, 3);
    for (const Layer *layer = plan.layers.items; layer < plan.layers.items + 3; layer++) {
        const Rgba colour = layer->paint.colours[0];
        assert_int_equal(layer->keys.count, colour.r ? 1 : colour.g ? 2 : SEGMENTS + 1);
    }
}

static const Pace *pace_for(Fixture *fixture, vec3s (*offset)(float), float segment_cost)
{
    const Film *film = toy_film(fixture, TOY(fixture, {31, 31, 33, 33, RED, .offset = offset}));
    const Paces paces = pacing_offer(&fixture->job, fixture->job.arena, film);
    return pacing_choose(&paces, segment_cost);
}

static void cheaper_segments_buy_a_closer_fit(void **state)
{
    const Pace *coarse = pace_for(*state, toy_circle, 1),
               *fine = pace_for(*state, toy_circle, .001f);
    assert_true(coarse->timeline.count < fine->timeline.count);
    assert_true(coarse->miss > fine->miss);
    assert_int_equal(pace_for(*state, toy_slide, .001f)->timeline.count, 1);
}

static void a_swell_puts_back_the_corners_that_keys_cut_off_a_circle(void **state)
{
    const Timeline *timeline = &pace_for(*state, toy_circle, .05f)->timeline;
    assert_true(timeline->even);
    assert_int_equal(timeline->swell.period_ms, timeline->segments[0].duration_ms);
    const float sag = 1 / cosf(GLM_PIf / (float)timeline->count) - 1;
    assert_float_equal(timeline->swell.x, sag, sag / 3);
    assert_float_equal(timeline->swell.y, sag, sag / 3);
}

static vec3s wait_then_slide(float turn)
{
    return toy_slide(fmaxf(turn - 17.f / TOY_FRAMES, 0));
}

static void a_pause_gets_one_segment_of_its_own_length(void **state)
{
    const Timeline *timeline = &pace_for(*state, wait_then_slide, .002f)->timeline;
    assert_int_equal(timeline->count, 2);
    assert_int_equal(timeline->segments[1].first_frame, 17);
}

static vec3s jump(float turn)
{
    return (vec3s){{turn < 6.5f / TOY_FRAMES ? 0 : 20, 0, 0}};
}

static void a_jump_is_a_cut_however_dear_segments_are(void **state)
{
    const Timeline *timeline = &pace_for(*state, jump, 1000)->timeline;
    assert_int_equal(timeline->count, 2);
    assert_int_equal(timeline->segments[1].first_frame, 7);
    assert_true(timeline->segments[1].after_cut);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(straight_motion_between_uneven_keys_is_fitted_exactly),
        FIXTURE_TEST(a_curve_gets_its_least_squares_line_and_not_its_chord),
        FIXTURE_TEST(only_keys_at_bends_are_needed),
        FIXTURE_TEST(rounded_key_times_rise_and_leave_a_rest_whole),
        FIXTURE_TEST(each_layer_keeps_only_the_keys_that_its_motion_needs),
        FIXTURE_TEST(cheaper_segments_buy_a_closer_fit),
        FIXTURE_TEST(a_swell_puts_back_the_corners_that_keys_cut_off_a_circle),
        FIXTURE_TEST(a_pause_gets_one_segment_of_its_own_length),
        FIXTURE_TEST(a_jump_is_a_cut_however_dear_segments_are),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
