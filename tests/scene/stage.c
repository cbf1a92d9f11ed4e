#include "common.h"

#define DESK "corpora/models/desk.obj"
#define CUBE "corpora/models/crate.obj"

static void assert_vector(vec3s vector, double x, double y, double z)
{
    assert_near(glms_vec3_distance(vector, (vec3s){{(float)x, (float)y, (float)z}}), 0, 1e-5);
}

static double azimuth_at(Fixture *fixture, const Scene *scene, double seconds)
{
    const vec3s back = pose_at(fixture, scene, seconds).camera.back;
    return atan2f(back.x, back.z) / radians(1);
}

/* The largest share of the half-view that any vertex reaches in any frame. */
static double fill(Fixture *fixture, const Scene *scene)
{
    double most = 0;
    for (int frame = 0; frame < scene_frame_count(scene); frame++) {
        const Pose pose = pose_at(fixture, scene, frame / scene->fps);
        for (size_t i = 0; i < scene->mesh.vertex_count; i++) {
            const vec2s point = on_screen(&pose.camera, pose.positions[i]);
            most = fmax(most, 2 * fmax(fabsf(point.y),
                                       (double)fabsf(point.x) * scene->height / scene->width));
        }
    }
    return most;
}

static void the_default_is_a_four_second_orbit(void **state)
{
    const Scene *scene = load(*state, DESK);
    assert_true(scene->width == 512 && scene->height == 512 && !scene->background.a);
    assert_int_equal(scene_frame_count(scene), 96);
    assert_vector(scene->light.direction, 1 / sqrt(14), 3 / sqrt(14), 2 / sqrt(14));
    const Pose pose = pose_at(*state, scene, 1);
    const double a = radians(120), e = radians(25);
    assert_vector(pose.camera.back, sin(a) * cos(e), sin(e), cos(a) * cos(e));
    assert_vector(pose.camera.right, cos(a), 0, -sin(a));
    assert_near(pose.camera.zoom, 0.5 / tan(radians(15)), 1e-5);
    assert_memory_equal(pose.positions, scene->mesh.positions,
                        scene->mesh.vertex_count * sizeof(vec3s));
}

static void every_motion_view_and_shape_of_picture_is_filled_to_95_percent(void **state)
{
    Fixture *fixture = *state;
    SvgoptSceneOptions *options = &fixture->options.scene;
    options->height = 300;
    for (options->motion = SVGOPT_MOTION_ORBIT; options->motion <= SVGOPT_MOTION_STILL;
         options->motion++) {
        for (options->view = 0; options->view <= SVGOPT_VIEW_ISOMETRIC; options->view++) {
            options->width = options->view == SVGOPT_VIEW_ORTHOGRAPHIC ? 900 : 200;
            assert_near(fill(fixture, load(fixture, DESK)), 0.95, 1e-4);
        }
    }
    *options = (SvgoptSceneOptions){.view = SVGOPT_VIEW_ORTHOGRAPHIC, .distance = 2};
    assert_near(fill(fixture, load(fixture, DESK)), 0.475, 1e-4);
    *options = (SvgoptSceneOptions){.fov = 80};
    assert_near(fill(fixture, load(fixture, "tests/scene/poses/models/skin.gltf")), 0.95, 0.01);
}

static void a_spin_differs_from_an_orbit_only_in_its_light(void **state)
{
    Fixture *fixture = *state;
    fixture->options.scene = (SvgoptSceneOptions){.width = 64, .unlit = true};
    const Image orbit = draw(fixture, load(fixture, DESK), 1.3);
    fixture->options.scene.motion = SVGOPT_MOTION_SPIN;
    const Scene *scene = load(fixture, DESK);
    const Image spin = draw(fixture, scene, 1.3);
    assert_same_picture(&orbit, &spin);
    assert_near(azimuth_at(fixture, scene, 1.3), 30, 1e-3);
}

static void a_swing_goes_one_way_and_back(void **state)
{
    Fixture *fixture = *state;
    fixture->options.scene.motion = SVGOPT_MOTION_SWING;
    const Scene *scene =
        load(fixture, write_text(fixture, "a.obj", "v 0 0 1\nv 1 0 -1\nv -1 0 -1\nf 1 2 3"));
    static const double sines[] = {0, -0.5, 0, 0.5, 0};
    for (int second = 0; second <= 4; second++)
        assert_near(pose_at(fixture, scene, second).positions[0].x, sines[second], 1e-5);
}

static void easing_paces_the_turn(void **state)
{
    Fixture *fixture = *state;
    fixture->options.scene =
        (SvgoptSceneOptions){.azimuth = {true, 0}, .turn = {true, 160}, .duration = 2};
    static const double after_a_quarter[] = {40, 10, 70, 25};
    for (size_t i = 0; i < COUNT_OF(after_a_quarter); i++) {
        fixture->options.scene.easing = (SvgoptEasing)i;
        const Scene *scene = load(fixture, CUBE);
        assert_near(azimuth_at(fixture, scene, 0.5), after_a_quarter[i], 1e-3);
        assert_near(azimuth_at(fixture, scene, 2), 160, 1e-3);
    }
}

static void any_axis_can_be_up(void **state)
{
    Fixture *fixture = *state;
    const char *path =
        write_text(fixture, "a.obj",
                   "v 1 0 0\nv 0 1 0\nv 0 0 1\nv -1 0 0\nv 0 -1 0\nv 0 0 -1\nf 1 2 3\nf 4 5 6");
    for (int i = 0; i < 6; i++) {
        fixture->options.scene.up = (SvgoptUp)(SVGOPT_UP_X + i);
        const vec3s *p = load(fixture, path)->mesh.positions;
        assert_vector(p[i], 0, 1, 0);
        assert_near(glms_vec3_dot(glms_vec3_cross(p[0], p[1]), p[2]), 1, 1e-6); /* not mirrored */
    }
}

static void the_light_and_the_background_follow_their_options(void **state)
{
    Fixture *fixture = *state;
    look_straight_on(fixture);
    SvgoptSceneOptions *options = &fixture->options.scene;
    options->unlit = false;
    options->light[0] = 4, options->light[2] = 3;
    options->ambient = (SvgoptNumber){true, 0};
    options->diffuse = (SvgoptNumber){true, 0.5};
    options->background = "sky";
    const char *path = write_text(fixture, "a.obj", TRIANGLE);
    const Scene *scene = load(fixture, path);
    const Image image = draw(fixture, scene, 0);
    assert_near(pixel_at(&image, .3, .7)->r, 255 * 0.8 * 0.5 * 0.6, 1);
    assert_rgba(scene->background, 135, 207, 235, 255);
    options->background = "0af";
    assert_rgba(load(fixture, path)->background, 0, 170, 255, 255);
}

static void bad_options_are_refused_by_name(void **state)
{
    Fixture *fixture = *state;
    static const struct {
        SvgoptSceneOptions options;
        const char *words;
    } cases[] = {
        {{.width = 5000}, "--size"},
        {{.fov = 180}, "--fov"},
        {{.duration = NAN}, "--duration"},
        {{.elevation = {true, 91}}, "--elevation"},
        {{.duration = 600, .fps = 60}, "14400 frames"},
        {{.background = "reddish"}, "--background: \"reddish\""},
        {{.background = "#f008"}, "opaque"},
        {{.stroke = {.colour = "x"}}, "--stroke"},
        {{.title = "a\x01"}, "--title"},
        {{.title = "caf\xE9"}, "--title"},
        {{.clip = "Walk"}, "has no clips"},
        {{.cube = {.moves = "R"}}, "just one of"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        fixture->options.scene = cases[i].options;
        assert_refused(fixture, CUBE, SVGOPT_BAD_OPTION, cases[i].words);
    }
}

/* How many strips the scene draws at the start, whether or not something covers them. */
static size_t count_strips(Fixture *fixture, const char *path, SvgoptEdges edges, double crease)
{
    fixture->options.scene.stroke =
        (SvgoptStrokeOptions){"black", .edges = edges, .crease = crease};
    const Scene *scene = load(fixture, path);
    const Pose pose = pose_at(fixture, scene, 0);
    size_t count = 0;
    for (size_t i = 0; i < scene->mesh.triangle_count; i++)
        count += pose.lift[i] > 0;
    return count / 2;
}

static void outlines_follow_the_edges_asked_for(void **state)
{
    assert_int_equal(count_strips(*state, CUBE, SVGOPT_EDGES_ALL, 0), 12);
    assert_int_equal(count_strips(*state, CUBE, SVGOPT_EDGES_CREASES, 0), 12);
    assert_int_equal(count_strips(*state, CUBE, SVGOPT_EDGES_CREASES, 100), 6);
    assert_int_equal(count_strips(*state, CUBE, SVGOPT_EDGES_SILHOUETTES, 0), 6);
    static const char tiles[] = "corpora/drawing/shared-edges.obj"; /* six by six, and flat */
    assert_int_equal(count_strips(*state, tiles, SVGOPT_EDGES_ALL, 0), 84);
    assert_int_equal(count_strips(*state, tiles, SVGOPT_EDGES_CREASES, 0), 24);
}

static void outlines_are_whole_in_front_and_hidden_behind(void **state)
{
    Fixture *fixture = *state;
    fixture->options.scene.stroke = (SvgoptStrokeOptions){"blue", .width = 4};
    const Scene *scene = load(fixture, CUBE);
    const Camera camera = pose_at(fixture, scene, 0).camera;
    const Image image = draw(fixture, scene, 0);
    for (int i = 0; i < 12; i++) {
        vec3s middle = {};
        middle.raw[(i / 4 + 1) % 3] = i & 1 ? 1 : -1;
        middle.raw[(i / 4 + 2) % 3] = i & 2 ? 1 : -1;
        const vec2s at = on_screen(&camera, middle);
        const bool shows = (i & 3) != 0; /* the camera is on the positive side of every axis */
        assert_int_equal(pixel_at(&image, .5 + at.x, .5 - at.y)->b == 255, shows);
    }
}

static void a_line_is_ordered_like_a_face_and_has_the_width_asked_for(void **state)
{
    Fixture *fixture = *state;
    look_straight_on(fixture);
    fixture->options.scene.stroke.width = 6;
    write_text(fixture, "a.mtl", "newmtl red\nKd 1 0 0\n");
    const char *path =
        write_text(fixture, "a.obj",
                   "mtllib a.mtl\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n"
                   "v -1 0 1\nv 0 0 0\nv 1 0 -1\nusemtl red\nl 5 6 7\n");
    const Image image = draw(fixture, load(fixture, path), 0);
    int red_rows = 0;
    for (int y = 0; y < image.height; y++)
        red_rows += pixel_at(&image, .2, (y + .5) / image.height)->g == 0 && y > 10 && y < 90;
    assert_int_equal(red_rows, 6);
    assert_rgba(*pixel_at(&image, .8, .5), 204, 204, 204, 255);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(the_default_is_a_four_second_orbit),
        FIXTURE_TEST(every_motion_view_and_shape_of_picture_is_filled_to_95_percent),
        FIXTURE_TEST(a_spin_differs_from_an_orbit_only_in_its_light),
        FIXTURE_TEST(a_swing_goes_one_way_and_back),
        FIXTURE_TEST(easing_paces_the_turn),
        FIXTURE_TEST(any_axis_can_be_up),
        FIXTURE_TEST(the_light_and_the_background_follow_their_options),
        FIXTURE_TEST(bad_options_are_refused_by_name),
        FIXTURE_TEST(outlines_follow_the_edges_asked_for),
        FIXTURE_TEST(outlines_are_whole_in_front_and_hidden_behind),
        FIXTURE_TEST(a_line_is_ordered_like_a_face_and_has_the_width_asked_for),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
