#include "common.h"

#include "base/text.h"

#include <glib.h>

/* Takes single quotes for double ones. */
static const char *write_scene(Fixture *fixture, const char *members)
{
    Text text = {.arena = fixture->job.arena};
    text_printf(&text, "\xEF\xBB\xBF{'version': 1, %s}", members);
    write_text(fixture, "a.obj", TRIANGLE);
    return write_text(fixture, "scene.json", g_strdelimit(text.data, "'", '"'));
}

static void assert_vertex(Fixture *fixture, const Model *model, double seconds, size_t vertex,
                          const double expected[3])
{
    Pose pose = model_create_pose(fixture->job.arena, model);
    if (model->move)
        model->move(model, seconds, &pose);
    double point[3];
    units_to_source(&model->units, pose.positions[vertex], point);
    for (int k = 0; k < 3; k++)
        assert_near(point[k], expected[k], 1e-4);
}

static void models_are_scaled_then_turned_then_moved(void **state)
{
    const Model *model = load_model(
        *state,
        write_scene(*state, "'models': [{'file': 'a.obj'}, {'file': 'a.obj', 'scale': [2, 3, 1],"
                            "'rotation': [90, 90, 0], 'position': [10, 0, 0]}]"));
    assert_null(model->move);
    assert_vertex(*state, model, 0, 1, (double[]){1, 0, 0});
    assert_vertex(*state, model, 0, 4, (double[]){10, 0, -2});
    assert_vertex(*state, model, 0, 5, (double[]){13, 0, 0});
}

static void each_property_has_its_own_keys(void **state)
{
    const Model *model = load_model(
        *state,
        write_scene(*state, "'models': [{'file': 'a.obj', 'rotation': [0, 0, 0], 'keys': ["
                            "{'time': 1, 'position': [0, 0, 0], 'easing': 'in'},"
                            "{'time': 3, 'position': [0, 8, 0], 'scale': 1, 'easing': 'step'},"
                            "{'time': 4, 'rotation': [0, 720, 0], 'scale': 5}]}]"));
    assert_near(model->duration, 4, 0);
    assert_vertex(*state, model, 0.5, 1, (double[]){0, 0, -1});
    assert_vertex(*state, model, 2, 1, (double[]){1, 2, 0});
    assert_vertex(*state, model, 3.5, 1, (double[]){0, 8, 1});
    assert_vertex(*state, model, 4, 1, (double[]){5, 8, 0});
}

static void a_models_own_clip_repeats(void **state)
{
    Fixture *fixture = *state;
    const SvgoptInput rig = input_at(fixture, "tests/scene/poses/models/skin.gltf");
    fixture_write(fixture, "rig.gltf", (Bytes){rig.data, rig.size});
    const Model *alone = load_model(fixture, rig.path);
    const Model *model = load_model(
        fixture,
        write_scene(fixture, "'duration': 6, 'models': [{'file': 'rig.gltf', 'clip': 'move'}]"));
    Pose pose = model_create_pose(fixture->job.arena, alone);
    alone->move(alone, 0.9, &pose);
    double expected[3];
    units_to_source(&alone->units, pose.positions[5], expected);
    assert_vertex(fixture, model, 4.9, 5, expected);
}

static void the_camera_follows_its_keys(void **state)
{
    const Scene *scene = load(
        *state, write_scene(*state, "'models': [{'file': 'a.obj'}], 'camera': {'fov': 90, 'keys': ["
                                    "{'time': 0, 'position': [0, 0, 1], 'target': [0, 0, 0]},"
                                    "{'time': 2, 'position': [2, 0, 3], 'target': [2, 0, 0]}]}"));
    const Pose pose = pose_at(*state, scene, 1);
    const vec2s point = on_screen(&pose.camera, pose.positions[2]);
    assert_near(point.x, -0.25, 1e-5);
    assert_near(point.y, 0.25, 1e-5);
}

static void options_outrank_the_files_settings(void **state)
{
    Fixture *fixture = *state;
    const char *path =
        write_scene(fixture, "'title': 'A <b>', 'background': 'red', 'width': 30,"
                             "'height': 20, 'duration': 3, 'models': [{'file': 'a.obj'}]");
    const Scene *scene = load(fixture, path);
    assert_string_equal(scene->title, "A <b>");
    assert_true(scene->width == 30 && scene->height == 20 && scene->duration == 3);
    assert_rgba(scene->background, 255, 0, 0, 255);
    fixture->options.scene =
        (SvgoptSceneOptions){.title = "B", .background = "none", .width = 9, .duration = 1};
    scene = load(fixture, path);
    assert_true(*scene->title == 'B' && !scene->background.a && scene->height == 9 &&
                scene->duration == 1);
}

static void mistakes_are_named_with_their_place(void **state)
{
    static const char *const cases[][2] = {
        {"\n'models': [,]", "scene.json:2: "},
        {"'models': []", "\"models\" must be a list"},
        {"'model': []", "\"model\" is not one of"},
        {"'models': [{}]", "models[0]: a model needs a \"file\""},
        {"'models': [{'file': 'b.obj'}]", "models[0]: \"b.obj\" is missing"},
        {"'models': [{'file': 'scene.json'}]", "cannot be a model in another"},
        {"'models': [{'file': 'a.obj'}, {'positon': 1}]", "models[1]: \"positon\" is not one of"},
        {"'models': [{'position': 1}]", "\"position\" must be a list of three"},
        {"'models': [{'keys': [{'time': 2}, {'time': 1}]}]",
         "models[0].keys[1]: \"time\" must be a number from 2"},
        {"'models': [{'keys': [{'time': 2, 'easing': 'bounce'}]}]", "easing \"bounce\""},
        {"'models': [{'file': 'a.obj', 'scale': 0}]", "no size"},
        {"'models': [{'file': 'a.obj'}], 'camera': {'fov': 9}",
         "camera: a camera needs a \"position\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(*state, write_scene(*state, cases[i][0]), SVGOPT_BAD_INPUT, cases[i][1]);
    assert_refused(*state, write_text(*state, "b.json", "{\"version\": 2}"), SVGOPT_BAD_INPUT,
                   "\"version\": 1");
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(models_are_scaled_then_turned_then_moved),
        FIXTURE_TEST(each_property_has_its_own_keys),
        FIXTURE_TEST(a_models_own_clip_repeats),
        FIXTURE_TEST(the_camera_follows_its_keys),
        FIXTURE_TEST(options_outrank_the_files_settings),
        FIXTURE_TEST(mistakes_are_named_with_their_place),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
