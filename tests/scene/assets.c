#include "common.h"

#include "base/text.h"

#include <sys/stat.h>
#include <unistd.h>

static void write_dot(Fixture *fixture, const char *name)
{
    write_picture(fixture, name, 1, 1, &(Rgba){255, 0, 0, 255});
}

/* Whether a model in the folder `pack/model` gets the texture that it calls `name`. */
static bool opens(Fixture *fixture, const char *name)
{
    Text library = {.arena = fixture->job.arena};
    text_printf(&library, "newmtl a\nmap_Kd %s\n", name);
    write_text(fixture, "pack/model/a.mtl", library.data);
    fixture->warnings[0] = '\0';
    const char *path = write_text(fixture, "pack/model/a.obj", "mtllib a.mtl\nusemtl a\n" TRIANGLE);
    const bool opened = load(fixture, path)->mesh.materials[0].texture != nullptr;
    assert_true(opened == !fixture->warnings[0]);
    return opened;
}

static void names_are_found_with_spaces_backslashes_and_any_case(void **state)
{
    write_dot(*state, "pack/model/Maps/Old Wood.PNG");
    assert_true(opens(*state, "Maps/Old Wood.PNG"));
    assert_true(opens(*state, ".\\maps\\\\old wood.png"));
    assert_true(opens(*state, "\"Maps/Old Wood.PNG\""));

    write_text(*state, "My Paints.MTL", "newmtl a\nKd 1 0 0\n");
    const char *path = write_text(*state, "b.obj", "mtllib .\\my paints.mtl\nusemtl a\n" TRIANGLE);
    assert_int_equal(colour_of(&load(*state, path)->mesh, 0).r, 255);
}

static void the_usual_folders_beside_the_model_are_open(void **state)
{
    write_dot(*state, "pack/Textures/a.png");
    assert_true(opens(*state, "../textures/a.png"));

    write_dot(*state, "pack/materials/b.png");
    write_text(*state, "pack/materials/b.mtl", "newmtl a\nmap_Kd b.png\n");
    const char *path =
        write_text(*state, "pack/model/b.obj", "mtllib ../materials/b.mtl\nusemtl a\n" TRIANGLE);
    assert_non_null(load(*state, path)->mesh.materials[0].texture);
}

static void an_authors_own_path_finds_the_file_beside_the_model(void **state)
{
    write_dot(*state, "pack/model/a.png");
    write_dot(*state, "pack/model/maps/b.png");
    assert_true(opens(*state, "C:\\Users\\Someone\\My Models\\a.png"));
    assert_true(opens(*state, "/no/such/folder/a.png"));
    assert_true(opens(*state, "/no/such/maps/b.png"));
}

static void anywhere_else_is_closed_until_the_user_names_it(void **state)
{
    Fixture *fixture = *state;
    write_dot(fixture, "pack/model-private/a.png");
    write_dot(fixture, "pack/textures/other.png");
    const char *const names[] = {"../model-private/a.png", "..\\textures\\..\\model-private\\a.png",
                                 fixture_path(fixture, "pack/model-private/a.png")};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_false(opens(fixture, names[i]));
        assert_contains(fixture->warnings, "--assets");
    }
    Text folders = {.arena = fixture->job.arena};
    text_printf(&folders, "%s/pack/textures:%s/pack/model-private", fixture->folder,
                fixture->folder);
    fixture->options.scene.assets = folders.data;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_true(opens(fixture, names[i]));

    fixture->options.scene.assets = fixture_path(fixture, "nowhere");
    assert_refused(fixture, fixture_path(fixture, "pack/model/a.obj"), SVGOPT_BAD_OPTION,
                   "nowhere");
}

static void links_and_pipes_are_no_way_out(void **state)
{
    write_dot(*state, "private/a.png");
    write_dot(*state, "pack/model/own.png");
    const char *const links[][2] = {{"../../private/a.png", "pack/model/out.png"},
                                    {"../private", "pack/textures"},
                                    {"own.png", "pack/model/in.png"}};
    for (size_t i = 0; i < COUNT_OF(links); i++)
        assert_int_equal(symlink(links[i][0], fixture_path(*state, links[i][1])), 0);
    assert_int_equal(mkfifo(fixture_path(*state, "pack/model/pipe.png"), 0600), 0);
    assert_false(opens(*state, "out.png"));
    assert_false(opens(*state, "../textures/a.png"));
    assert_false(opens(*state, "pipe.png"));
    assert_true(opens(*state, "in.png"));
}

static void what_is_missing_or_damaged_is_named_in_a_warning(void **state)
{
    Fixture *fixture = *state;
    assert_false(opens(fixture, "lost.png"));
    assert_contains(fixture->warnings, "texture \"lost.png\" is missing");

    write_text(fixture, "pack/model/text.png", "not a picture");
    assert_false(opens(fixture, "text.png"));
    assert_contains(fixture->warnings, "text.png\" is left out");

    const char *path = write_text(fixture, "b.obj", "mtllib lost paints.mtl\nusemtl a\n" TRIANGLE);
    assert_int_equal(colour_of(&load(fixture, path)->mesh, 0).r, 204);
    assert_contains(fixture->warnings, "material library \"lost paints.mtl\" is missing");
}

static void the_rule_holds_for_gltf_buffers_and_scene_files(void **state)
{
    write_text(*state, "private/a.obj", TRIANGLE);
    assert_refused(*state,
                   write_text(*state, "model/a.gltf",
                              "{\"asset\": {\"version\": \"2.0\"}, \"buffers\": "
                              "[{\"byteLength\": 4, \"uri\": \"%2E%2E/private/a.obj\"}]}"),
                   SVGOPT_BAD_INPUT, "outside the model's folder");
    assert_refused(*state,
                   write_text(*state, "model/a.json",
                              "{\"version\": 1, \"models\": [{\"file\": \"../private/a.obj\"}]}"),
                   SVGOPT_BAD_INPUT, "outside the model's folder");
}

static void a_model_with_no_path_has_no_folder(void **state)
{
    Fixture *fixture = *state;
    const Bytes text = bytes_of("mtllib corpora/models/car.mtl\n" TRIANGLE);
    Scene scene;
    assert_true(scene_load(&fixture->job, &(SvgoptInput){nullptr, text.data, text.size}, &scene));
    assert_contains(fixture->warnings, "not opened");
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(names_are_found_with_spaces_backslashes_and_any_case),
        FIXTURE_TEST(the_usual_folders_beside_the_model_are_open),
        FIXTURE_TEST(an_authors_own_path_finds_the_file_beside_the_model),
        FIXTURE_TEST(anywhere_else_is_closed_until_the_user_names_it),
        FIXTURE_TEST(links_and_pipes_are_no_way_out),
        FIXTURE_TEST(what_is_missing_or_damaged_is_named_in_a_warning),
        FIXTURE_TEST(a_model_with_no_path_has_no_folder),
        FIXTURE_TEST(the_rule_holds_for_gltf_buffers_and_scene_files),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
