#include "common.h"

#include "base/text.h"

#include <glib.h>
#include <glob.h>

#define ASSIMP_MODELS "/usr/share/assimp/models/" /* from the package assimp-testmodels */
#define POSES "tests/scene/poses/models/"

/* A square, and its accessors: 0 positions, 1 coordinates, 2 colours, 3 times, 4 and 5 shifts. */
static const char *write_gltf(Fixture *fixture, const char *attributes, const char *members)
{
    static const struct {
        float positions[4][3];
        uint16_t uv[4][2];
        uint8_t colours[4][4];
        float times[2], still[2][3], moving[2][3];
    } data = {
        {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}},
        {{0, 65535}, {65535, 65535}, {0, 0}, {65535, 0}},
        {{255, 128, 0}, {255, 128, 0}, {255, 128, 0}, {255, 128, 0}},
        {0, 1.5F},
        {{0}},
        {{0}, {1, 0, 0}},
    };
    fixture_write(fixture, "the data.bin", (Bytes){(const char *)&data, sizeof data});
    write_picture(
        fixture, "the picture.png", 2, 2,
        (Rgba[]){{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 102}});
    Text text = {.arena = fixture->job.arena};
    text_printf(
        &text,
        "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],"
        "'buffers': [{'uri': 'the%%20data.bin', 'byteLength': 136}],"
        "'bufferViews': [{'buffer': 0, 'byteLength': 136},"
        " {'buffer': 0, 'byteOffset': 64, 'byteLength': 16, 'byteStride': 4}],"
        "'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},"
        " {'bufferView': 0, 'byteOffset': 48, 'componentType': 5123, 'normalized': true, 'count': "
        "4, 'type': 'VEC2'},"
        " {'bufferView': 1, 'componentType': 5121, 'normalized': true, 'count': 4, 'type': 'VEC3'},"
        " {'bufferView': 0, 'byteOffset': 80, 'componentType': 5126, 'count': 2, 'type': 'SCALAR'},"
        " {'bufferView': 0, 'byteOffset': 88, 'componentType': 5126, 'count': 2, 'type': 'VEC3'},"
        " {'bufferView': 0, 'byteOffset': 112, 'componentType': 5126, 'count': 2, 'type': 'VEC3'}],"
        "'images': [{'uri': 'the%%20picture.png'}],"
        "'samplers': [{}, {'wrapS': 33071, 'wrapT': 33648}],"
        "'textures': [{'source': 0, 'sampler': 0}, {'source': 0, 'sampler': 1}],"
        "'meshes': [{'primitives': [{'mode': 5, 'material': 0, 'attributes': {'POSITION': "
        "0%s}}]}], %s}",
        attributes, members);
    return write_text(fixture, "a.gltf", g_strdelimit(text.data, "'", '"'));
}

static Image draw_material(Fixture *fixture, const char *attributes, const char *material)
{
    Text members = {.arena = fixture->job.arena};
    text_printf(&members, "'extensionsUsed': ['KHR_texture_transform'], 'materials': [{%s}]",
                material);
    look_straight_on(fixture);
    return draw(fixture, load(fixture, write_gltf(fixture, attributes, members.data)), 0);
}

#define UV ", 'TEXCOORD_0': 1"
#define TEXTURE(more) "'pbrMetallicRoughness': {'baseColorTexture': {" more "}}"
#define TRANSFORM(more) ", 'extensions': {'KHR_texture_transform': {" more "}}"

static void gltf_factors_and_vertex_colours_are_linear(void **state)
{
    Image image =
        draw_material(*state, "", "'pbrMetallicRoughness': {'baseColorFactor': [0.5, 0, 1, 0.1]}");
    assert_rgba(*pixel_at(&image, .5, .5), 188, 0, 255, 255);
    image = draw_material(*state, ", 'COLOR_0': 2", "'alphaMode': 'BLEND'");
    assert_rgba(*pixel_at(&image, .5, .5), 255, 188, 0, 255);
}

static void gltf_alpha_follows_its_mode(void **state)
{
    static const struct {
        const char *material;
        int alpha;
    } cases[] = {
        {TEXTURE("'index': 0"), 255},
        {TEXTURE("'index': 0") ", 'alphaMode': 'BLEND'", 102},
        {TEXTURE("'index': 0") ", 'alphaMode': 'MASK'", 0},
        {TEXTURE("'index': 0") ", 'alphaMode': 'MASK', 'alphaCutoff': 0.3", 255},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Image image = draw_material(*state, UV, cases[i].material);
        assert_rgba(*pixel_at(&image, .25, .25), 255, 0, 0, 255);
        assert_near(pixel_at(&image, .75, .75)->a, cases[i].alpha, 1);
    }
}

/* The colour at each of 4 by 4 places, by its initial. */
static void assert_pattern(Fixture *fixture, const char *material, const char *expected)
{
    const Image image = draw_material(fixture, UV, material);
    char found[17] = {};
    for (int i = 0; i < 16; i++) {
        const int column = i % 4, row = i / 4;
        const Rgba *p = pixel_at(&image, .14 + .24 * column, .14 + .24 * row);
        found[i] = (char)(p->r && p->g ? 'w' : p->r ? 'r' : p->g ? 'g' : 'b');
    }
    assert_string_equal(found, expected);
}

static void gltf_textures_are_transformed_and_wrapped(void **state)
{
    assert_pattern(*state, TEXTURE("'index': 0"), "rrggrrggbbwwbbww");
    assert_pattern(*state, TEXTURE("'index': 0" TRANSFORM("'scale': [2, 2]")), "rgrgbwbwrgrgbwbw");
    assert_pattern(*state, TEXTURE("'index': 1" TRANSFORM("'scale': [2, 2]")), "rgggbwwwbwwwrggg");
    assert_pattern(*state, TEXTURE("'index': 0" TRANSFORM("'offset': [0.5, 0.25]")),
                   "ggrrwwbbwwbbggrr");
    assert_pattern(*state, TEXTURE("'index': 0" TRANSFORM("'rotation': 3.1415927")),
                   "wwbbwwbbggrrggrr");
    /* This makes (u, v) into (2v, 0.25 - u). */
    assert_pattern(*state,
                   TEXTURE("'index': 0" TRANSFORM(
                       "'rotation': 1.5707963, 'scale': [1, 2], 'offset': [0, 0.25]")),
                   "rbbrgwwgrbbrgwwg");
}

#define CLIP(name, output)                                                                         \
    "{'name': '" name "', 'samplers': [{'input': 3, 'output': " output "}],"                       \
    "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}"

static int chosen_clip(Fixture *fixture, const char *path, const char *wanted)
{
    fixture->options.scene.clip = wanted;
    const SvgoptInput input = input_at(fixture, path);
    SvgoptModelInfo info;
    assert_true(scene_describe(&fixture->job, &input, &info));
    assert_true(info.clip_count == 3 && info.triangles == 2 && !info.clips[0].moves);
    for (size_t i = 0; i < info.clip_count; i++)
        if (info.clips[i].chosen)
            return (int)i;
    return -1;
}

static void the_first_clip_that_moves_plays_unless_another_is_named(void **state)
{
    Fixture *fixture = *state;
    const char *path = write_gltf(fixture, "",
                                  "'materials': [{}], 'animations': [" CLIP("Pose", "4") "," CLIP(
                                      "Rig|Walk", "5") "," CLIP("Run", "5") "]");
    const Scene *scene = load(fixture, path);
    assert_near(scene->duration, 1.5, 0);
    assert_near(glms_vec3_distance(pose_at(fixture, scene, 0).camera.eye,
                                   pose_at(fixture, scene, 1).camera.eye),
                0, 0);
    fixture->options.scene.motion = SVGOPT_MOTION_ORBIT;
    assert_near(load(fixture, path)->duration, 4.5, 0);

    assert_int_equal(chosen_clip(fixture, path, nullptr), 1);
    assert_int_equal(chosen_clip(fixture, path, "run"), 2);
    assert_int_equal(chosen_clip(fixture, path, "Walk"), 1);
    assert_int_equal(chosen_clip(fixture, path, "1"), 0);
    assert_int_equal(chosen_clip(fixture, path, "none"), -1);
    fixture->options.scene.clip = "Fly";
    assert_refused(fixture, path, SVGOPT_BAD_OPTION,
                   "it has 1 \"Pose\", 2 \"Rig|Walk\", 3 \"Run\"");
}

static void stl_is_grey_with_z_up(void **state)
{
    const Model *model = load_model(
        *state,
        write_text(*state, "a.STL",
                   "solid a\r\nfacet normal 0 0 0\r\nouter loop\r\nvertex 0 0 0\r\nvertex 1 0 0\r\n"
                   "vertex 0 2 3\r\nendloop\r\nendfacet\r\nendsolid a\r\n"));
    const Bounds bounds = model_bounds(model);
    assert_near(bounds.high[1], 3, 1e-6);
    assert_near(bounds.low[2], -2, 1e-6);
    assert_int_equal(colour_of(&model->mesh, 0).g, 204);
}

static void ply_keeps_its_vertex_colours_and_concave_faces(void **state)
{
    look_straight_on(*state);
    Text text = {.arena = ((Fixture *)*state)->job.arena};
    text_add(&text,
             "ply\nformat ascii 1.0\nelement vertex 6\nproperty float x\nproperty float y\n"
             "property float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n"
             "element face 1\nproperty list uchar int vertex_indices\nend_header\n");
    static const char *const corners[] = {"0 0", "2 0", "2 1", "1 1", "1 2", "0 2"};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        text_printf(&text, "%s 0 255 128 0\n", corners[i]);
    text_add(&text, "6 2 3 4 5 0 1\n");
    const Image image = draw(*state, load(*state, write_text(*state, "a.ply", text.data)), 0);
    assert_rgba(*pixel_at(&image, .25, .25), 255, 128, 0, 255);
    assert_int_equal(pixel_at(&image, .6, .4)->a, 0);
    assert_refused(*state, fixture_write(*state, "a.ply", (Bytes){text.data, 60}), SVGOPT_BAD_INPUT,
                   "no end_header");
}

static void fbx_says_which_way_is_up(void **state)
{
    Fixture *fixture = *state;
    const char *text = input_at(fixture, POSES "morph.fbx").data;
    const size_t at = (size_t)(strchr(strstr(text, "\"UpAxis\""), '1') - text);
    char *changed = arena_string(fixture->job.arena, text, strlen(text));
    changed[at] = '2';
    fixture->options.scene.clip = "none";
    assert_near(model_bounds(load_model(fixture, POSES "morph.fbx")).high[1], 2.5, 1e-5);
    assert_near(model_bounds(load_model(fixture, write_text(fixture, "a.fbx", changed))).high[1],
                0.5, 1e-5);
}

/* three.js leaves pivots out of an animation, so this follows FBX's own formula. */
static void fbx_turns_about_its_pivot(void **state)
{
    Fixture *fixture = *state;
    GString *text = g_string_new(input_at(fixture, POSES "offset.fbx").data);
    g_string_replace(text, "GeometricTranslation", "RotationPivot", 1);
    const char *path = write_text(fixture, "a.fbx", text->str);
    g_string_free(text, true);
    const Model *model = load_model(fixture, path);
    Pose pose = model_create_pose(fixture->job.arena, model);
    model->move(model, 1, &pose);
    double origin[3]; /* at (1, 2, 3), and then turned 60 degrees about a point 2 in front of it */
    units_to_source(&model->units, pose.positions[0], origin);
    assert_near(origin[0], 1 - sqrt(3), 1e-4);
    assert_near(origin[2], 4, 1e-4);
}

/* A sanitiser fails the test if anything here misbehaves. */
static void cut_and_damaged_files_end_in_a_scene_or_a_message(void **state)
{
    Fixture *fixture = *state;
    static const char *const paths[] = {POSES "skin-and-morph.glb", POSES "skin.gltf",
                                        POSES "skin.dae", POSES "skin.fbx",
                                        "corpora/models/crate.png"};
    fixture->options.scene.terrain.grid = 2;
    GRand *random = g_rand_new_with_seed(1);
    int refused = 0;
    for (size_t i = 0; i < 24 * COUNT_OF(paths); i++) {
        SvgoptInput input = input_at(fixture, paths[i % COUNT_OF(paths)]);
        const size_t at = (size_t)g_rand_int_range(random, 0, (gint32)input.size);
        if (i % 3)
            ((char *)input.data)[at] = (char)g_rand_int(random);
        else
            input.size = at;
        Scene scene;
        if (scene_load(&fixture->job, &input, &scene)) {
            assert_true(glms_vec3_isvalid(pose_at(fixture, &scene, scene.duration / 2).camera.eye));
        } else {
            assert_int_equal(fixture->job.status, SVGOPT_BAD_INPUT);
            refused++;
        }
    }
    g_rand_free(random);
    assert_true(refused > 0);
}

/* Loading is all that depends on the format. */
static void assimps_own_models_load_or_are_refused_in_words(void **state)
{
    Fixture *fixture = *state;
    glob_t found;
    if (glob(ASSIMP_MODELS "{Collada,FBX,OBJ,PLY,STL,glTF,glTF2}/{,*/,*/*/"
                           "}*.{dae,DAE,fbx,FBX,obj,ply,stl,STL,gltf,glb}",
             GLOB_BRACE, nullptr, &found))
        skip();
    size_t loaded = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const SvgoptInput input = input_at(fixture, found.gl_pathv[i]);
        Scene scene;
        if (scene_load(&fixture->job, &input, &scene)) {
            loaded++;
        } else {
            assert_int_equal(fixture->job.status, SVGOPT_BAD_INPUT);
            assert_contains(fixture->job.diagnostic.message, input.path);
        }
    }
    assert_true(3 * loaded > 2 * found.gl_pathc);
    globfree(&found);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(gltf_factors_and_vertex_colours_are_linear),
        FIXTURE_TEST(gltf_alpha_follows_its_mode),
        FIXTURE_TEST(gltf_textures_are_transformed_and_wrapped),
        FIXTURE_TEST(the_first_clip_that_moves_plays_unless_another_is_named),
        FIXTURE_TEST(stl_is_grey_with_z_up),
        FIXTURE_TEST(ply_keeps_its_vertex_colours_and_concave_faces),
        FIXTURE_TEST(fbx_says_which_way_is_up),
        FIXTURE_TEST(assimps_own_models_load_or_are_refused_in_words),
        FIXTURE_TEST(fbx_turns_about_its_pivot),
        FIXTURE_TEST(cut_and_damaged_files_end_in_a_scene_or_a_message),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
