/* Poses against those of three.js. See poses/package.json for how they are made. */
#include "common.h"

#include "base/text.h"

#include <jansson.h>

constexpr double TOLERANCE = 1e-3;

static double distance(const Model *model, vec3s position, const json_t *expected)
{
    double point[3], sum = 0;
    units_to_source(&model->units, position, point);
    for (size_t k = 0; k < 3; k++)
        sum += pow(point[k] - json_number_value(json_array_get(expected, k)), 2);
    return sqrt(sum);
}

/* The two number their vertices differently, so each vertex of one is matched with the nearest of
 * the other. */
static double mismatch(const Model *model, const Pose *pose, const json_t *expected,
                       bool ours_first)
{
    const size_t ours = model->mesh.vertex_count, theirs = json_array_size(expected);
    double worst = 0;
    for (size_t i = 0; i < (ours_first ? ours : theirs); i++) {
        double nearest = INFINITY;
        for (size_t k = 0; k < (ours_first ? theirs : ours); k++)
            nearest = fmin(nearest, distance(model, pose->positions[ours_first ? i : k],
                                             json_array_get(expected, ours_first ? k : i)));
        worst = fmax(worst, nearest);
    }
    return worst;
}

static void check(Fixture *fixture, const char *name)
{
    Text path = {.arena = fixture->job.arena};
    text_printf(&path, "tests/scene/poses/models/%s", name);
    const Model *model = load_model(fixture, path.data);
    text_add(&path, ".poses");
    json_t *poses = json_load_file(path.data, 0, nullptr);
    assert_true(json_array_size(poses) > 1 && model->move);

    Pose pose = model_create_pose(fixture->job.arena, model);
    double seconds = 0;
    for (size_t i = 0; i < json_array_size(poses); i++) {
        const json_t *expected = json_object_get(json_array_get(poses, i), "vertices");
        seconds = json_number_value(json_object_get(json_array_get(poses, i), "time"));
        model->move(model, seconds, &pose);
        const double error =
            fmax(mismatch(model, &pose, expected, true), mismatch(model, &pose, expected, false));
        if (!(error < TOLERANCE))
            fail_msg("%s is out by %g at %g s", name, error, seconds);
    }
    assert_near(model->duration, seconds, 1e-5);
    json_decref(poses);
}

static void nodes_follow_each_kind_of_key(void **state)
{
    check(*state, "nodes-linear.gltf");
    check(*state, "nodes-step.gltf");
    check(*state, "nodes-cubicspline.gltf");
}

static void morphs_follow_each_kind_of_key(void **state)
{
    check(*state, "morph-linear.gltf");
    check(*state, "morph-step.gltf");
    check(*state, "morph-cubicspline.gltf");
}

static void gltf_is_skinned_after_morphing(void **state)
{
    check(*state, "skin.gltf");
    check(*state, "skin-and-morph.glb");
}

static void collada_is_skinned_and_upright(void **state)
{
    check(*state, "skin.dae");
}

static void fbx_is_skinned(void **state)
{
    check(*state, "skin.fbx");
}

static void fbx_geometry_keeps_its_offset(void **state)
{
    check(*state, "offset.fbx");
}

static void fbx_is_morphed(void **state)
{
    check(*state, "morph.fbx");
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(nodes_follow_each_kind_of_key),
        FIXTURE_TEST(morphs_follow_each_kind_of_key),
        FIXTURE_TEST(gltf_is_skinned_after_morphing),
        FIXTURE_TEST(collada_is_skinned_and_upright),
        FIXTURE_TEST(fbx_is_skinned),
        FIXTURE_TEST(fbx_geometry_keeps_its_offset),
        FIXTURE_TEST(fbx_is_morphed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
