#include "common.h"

#include "base/text.h"

#include <locale.h>

#define SQUARE "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
#define PAINTED "mtllib a.mtl\nusemtl paint\n"

static Scene *load_obj(Fixture *fixture, const char *text)
{
    return load(fixture, write_text(fixture, "a.obj", text));
}

static void assert_same_mesh(const Mesh *a, const Mesh *b)
{
    assert_int_equal(a->triangle_count, b->triangle_count);
    for (size_t i = 0; i < a->triangle_count; i++) {
        const Rgba colour = colour_of(a, i);
        assert_rgba(colour, colour_of(b, i).r, colour_of(b, i).g, colour_of(b, i).b,
                    colour_of(b, i).a);
        for (int k = 0; k < 3; k++)
            assert_near(glms_vec3_distance(a->positions[a->triangles[i].vertex[k]],
                                           b->positions[b->triangles[i].vertex[k]]),
                        0, 1e-6);
    }
}

/* In the file's units. */
static double area_of(const Model *model)
{
    const Mesh *mesh = &model->mesh;
    double area = 0;
    for (const Triangle *t = mesh->triangles; t < mesh->triangles + mesh->triangle_count; t++) {
        const vec3s a = mesh->positions[t->vertex[0]];
        area += glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(mesh->positions[t->vertex[1]], a),
                                               glms_vec3_sub(mesh->positions[t->vertex[2]], a)));
    }
    return area / 2 * model->units.unit * model->units.unit;
}

static void negative_indices_count_back_from_the_vertices_so_far(void **state)
{
    const Scene *plain = load_obj(*state, TRIANGLE "v 0 0 1\nv 2 0 1\nv 0 2 1\nf 4 5 6\nf 1 2 6\n");
    const Scene *negative = load_obj(*state, "o a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf -3 -2 -1\no b\n"
                                             "v 0 0 1\nv 2 0 1\nv 0 2 1\nf -3 -2 -1\nf -6 2 -1\n");
    assert_same_mesh(&plain->mesh, &negative->mesh);
}

static void a_convex_face_is_a_fan_from_its_first_corner(void **state)
{
    const Scene *scene =
        load_obj(*state, "v 0 0 0\nv 2 0 0\nv 3 1 .1\nv 1 3 0\nv -1 1 0\nf 1 2 3 4 5");
    assert_int_equal(scene->mesh.triangle_count, 3);
    for (uint32_t i = 0; i < 3; i++)
        assert_memory_equal(scene->mesh.triangles[i].vertex, ((uint32_t[]){0, i + 1, i + 2}),
                            3 * sizeof(uint32_t));
}

static void a_concave_face_keeps_its_shape_from_any_corner_either_way_round(void **state)
{
    Fixture *fixture = *state;
    static const struct {
        int count, area;
        int xy[12][2];
    } shapes[] = {
        {6, 3, {{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}},
        {4, 4, {{0, 0}, {2, 1}, {4, 0}, {2, 3}}},
        {8, 7, {{0, 0}, {3, 0}, {3, 3}, {2, 3}, {2, 1}, {1, 1}, {1, 3}, {0, 3}}},
        {8, 3, {{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 1}}},
        /* A hole, joined to the outside by a cut. */
        {10, 8, {{0, 0}, {3, 0}, {3, 3}, {0, 3}, {0, 0}, {1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}}},
    };
    for (size_t s = 0; s < COUNT_OF(shapes); s++) {
        const int count = shapes[s].count;
        for (int variant = 0; variant < 2 * count; variant++) {
            Text text = {.arena = fixture->job.arena};
            for (int i = 0; i < count; i++)
                text_printf(&text, "v 5 %d %d\n", shapes[s].xy[i][0], shapes[s].xy[i][1]);
            text_add(&text, "f");
            for (int i = 0; i < count; i++)
                text_printf(&text, " %d",
                            (variant + (variant < count ? i : count - i)) % count + 1);
            const Model *model = load_model(fixture, write_text(fixture, "a.obj", text.data));
            assert_near(area_of(model), shapes[s].area, 1e-4);
        }
    }
}

static Rgba colour_given(Fixture *fixture, const char *library)
{
    write_text(fixture, "a.mtl", library);
    return colour_of(&load_obj(fixture, PAINTED TRIANGLE)->mesh, 0);
}

static void dissolve_outranks_transparency(void **state)
{
    assert_int_equal(colour_given(*state, "newmtl paint\nd 0.2\nTr 0.4\n").a, 51);
    assert_int_equal(colour_given(*state, "newmtl paint\nTr 0.4\nd 0.2\n").a, 51);
    assert_int_equal(colour_given(*state, "newmtl other\nd 1\nnewmtl paint\nTr 0.4\n").a, 153);
}

static void colours_are_srgb_unless_blender_wrote_them(void **state)
{
    Fixture *fixture = *state;
    static const char blender[] = "# Blender MTL File\nnewmtl paint\nKd 0.5 0 1\n";
    assert_int_equal(colour_given(fixture, "newmtl paint\n").r, 204);
    assert_int_equal(colour_given(fixture, "newmtl paint\nKd 0.5 0 1\n").r, 128);
    assert_int_equal(colour_given(fixture, blender).r, 188);
    fixture->options.scene.colour_space = SVGOPT_COLOURS_SRGB;
    assert_int_equal(colour_given(fixture, blender).r, 128);
}

static void names_may_hold_spaces_and_hashes_and_come_before_their_library(void **state)
{
    write_text(*state, "a.mtl", "newmtl Material #1\nKd 1 0 0\nnewmtl Material #2\nKd 0 1 0\n");
    write_text(*state, "b.mtl", "newmtl blue # of the sky\nKd 0 0 1\n");
    const Mesh *mesh = &load_obj(*state, "usemtl Material #1\n" TRIANGLE "usemtl blue\nf 1 2 3\n"
                                         "mtllib a.mtl b.mtl\n")
                            ->mesh;
    assert_int_equal(colour_of(mesh, 0).r, 255);
    assert_int_equal(colour_of(mesh, 1).b, 255);
    assert_string_equal(((Fixture *)*state)->warnings, "");
}

static Image draw_textured_square(Fixture *fixture, const char *library)
{
    look_straight_on(fixture);
    write_picture(fixture, "two by two.png", 2, 2,
                  (Rgba[]){{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {0, 0, 0, 0}});
    write_text(fixture, "a.mtl", library);
    return draw(fixture,
                load_obj(fixture, PAINTED SQUARE "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
                                                 "f 1/1/1 2/2/1 3/3/1 4/4/1\n"),
                0);
}

static void a_texture_replaces_the_colour_and_its_alpha_counts(void **state)
{
    const Image image =
        draw_textured_square(*state, "newmtl paint\nKd 0 0 0\nmap_Kd two by two.png");
    assert_rgba(*pixel_at(&image, .25, .25), 255, 0, 0, 255);
    assert_rgba(*pixel_at(&image, .25, .75), 0, 0, 255, 255);
    assert_int_equal(pixel_at(&image, .75, .75)->a, 0);
}

static void a_texture_is_scaled_and_offset(void **state)
{
    const Image image = draw_textured_square(
        *state, "newmtl paint\nmap_Kd -blendu on -s .5 .5 1 -bm 1 -o .5 .5 two by two.png");
    assert_rgba(*pixel_at(&image, .1, .9), 0, 255, 0, 255);
    assert_rgba(*pixel_at(&image, .9, .1), 0, 255, 0, 255);
}

static void an_opacity_map_cuts_the_face_out(void **state)
{
    write_picture(*state, "mask.png", 2, 1, (Rgba[]){{0, 0, 0, 255}, {255, 255, 255, 255}});
    const Image image = draw_textured_square(*state, "newmtl paint\nKd 0 1 1\nmap_d mask.png");
    assert_int_equal(pixel_at(&image, .25, .5)->a, 0);
    assert_rgba(*pixel_at(&image, .75, .5), 0, 255, 255, 255);
}

static void vertex_colours_count_to_1_or_255(void **state)
{
    const Mesh *mesh =
        &load_obj(*state, "v 0 0 0 1 0 0\nv 1 0 0 0 128 0\nv 0 1 0 1\nf 1 2 3")->mesh;
    assert_rgba(mesh->tints[0], 255, 0, 0, 255);
    assert_rgba(mesh->tints[1], 0, 128, 0, 255);
    assert_rgba(mesh->tints[2], 255, 255, 255, 255);
    assert_int_equal(colour_of(mesh, 0).r, 255);
}

static void files_as_people_save_them_read_like_the_clean_one(void **state)
{
    static const char *const variants[] = {
        "\xEF\xBB\xBFv 0 0 0\nv 1.5 0 0\nv 0 0.001 1\nf 1 2 3\n",
        "v 0 0 0\r\nv 1.5 0 0\r\nv 0 0.001 1\r\nf 1 2 3\r\n",
        "v 0 0 0\rv 1.5 0 0\rv 0 0.001 1\rf 1 2 3",
        "  v\t0\t0\t0\n\tv 1.5  0 0 \n\n v 0 0.001 1\nf 1 2 3 # done\n",
        "v 0 0 \\\n0\nv 1.5\\\r\n 0 0\n# C:\\models\\\nv 0 0.001 1\nf 1 \\ \n2 3\n",
        "v 0 0 0\nv +15E-1 0 0\nv 0 1e-3 1.\nf 1 2 3\n",
        "v 0 0 0\nv 1,5 0 0\nv 0 0,001 1,0\nf 1 2 3\n",
        "V 0 0 0\nV 1.5 0 0\nV 0 .001 1\nF 1//1 2//1 3//1\n",
        "v 0 0 0\nv 1.5 0 0\nv 9 9 9\nv 0 .001 1\nvn 0 0 1\ng a\ns off\nf 1/0/0 2/0/0 4/0/0\n",
    };
    const Scene *clean = load_obj(*state, "v 0 0 0\nv 1.5 0 0\nv 0 0.001 1\nf 1 2 3\n");
    (void)setlocale(LC_ALL, "de_DE.UTF-8"); /* where it is installed */
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        assert_same_mesh(&clean->mesh,
                         &load(*state, write_text(*state, "B.OBJ", variants[i]))->mesh);
        assert_same_mesh(&clean->mesh,
                         &load(*state, write_text(*state, "piped", variants[i]))->mesh);
    }
    (void)setlocale(LC_ALL, "C");
}

static void errors_give_the_file_the_line_and_the_cause(void **state)
{
    static const char *const cases[][2] = {
        {TRIANGLE "f 0 1 2\n", "a.obj:5: vertex index 0 is not allowed"},
        {TRIANGLE "\r\nf 1 2 4\n", "a.obj:6: vertex index 4 is out of range; there are 3"},
        {TRIANGLE "f 1 2 -4\n", "a.obj:5: vertex index -4 is out of range"},
        {TRIANGLE "f 1 2 99999999999999999999999\n", "a.obj:5: vertex index 9999"},
        {TRIANGLE "f 1 2 x\n", "a.obj:5: \"x\" is not a vertex index"},
        {TRIANGLE "vt 0 0\nf 1/1 2/2 3/1\n", "a.obj:6: texture index 2 is out of range"},
        {"v 0 0 0\nv nan 0 0\n", "a.obj:2: \"nan\" is not a finite number"},
        {"v 1e999 0 0\n", "a.obj:1: \"1e999\" is not a finite number"},
        {"v 1,000.5 0 0\n", "a.obj:1: \"1,000.5\" is not a finite number"},
        {"v 0 0\n", "a.obj:1: expected 3 numbers but found 2"},
        {SQUARE, "a.obj:4: the model has no faces"},
        {"", "a.obj:1: the model has no faces"},
        {"v 1 1 1\nf 1 1 1\n", "a.obj:2: the model has no size"},
        {PAINTED TRIANGLE, "a.mtl:2: \"red\" is not a finite number"},
    };
    write_text(*state, "a.mtl", "newmtl paint\nKd red\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(*state, write_text(*state, "a.obj", cases[i][0]), SVGOPT_BAD_INPUT,
                       cases[i][1]);
    assert_refused(*state, fixture_write(*state, "a.obj", (Bytes){"\xFF\xFEv\0 \0001\0", 8}),
                   SVGOPT_BAD_INPUT, "save it as UTF-8");
    assert_refused(*state, write_text(*state, "a.blend", "BLENDER"), SVGOPT_BAD_INPUT, "OBJ, glTF");
}

static Image draw_tetrahedron(Fixture *fixture, double offset, double size, const char *more)
{
    Text text = {.arena = fixture->job.arena};
    for (int i = 0; i < 4; i++)
        text_printf(&text, "v %.17g %.17g %.17g\n", offset + size * (i == 1),
                    offset + size * (i == 2), offset + size * (i == 3));
    text_printf(&text, "f 1 2 3\nf 1 2 4\nf 1 3 4\nf 2 3 4\n%s", more);
    return draw(fixture, load_obj(fixture, text.data), 0.3);
}

static void size_place_and_degenerate_faces_do_not_change_the_picture(void **state)
{
    Fixture *fixture = *state;
    fixture->options.scene.width = 64;
    const Image unit = draw_tetrahedron(fixture, 0, 1, "");
    assert_int_equal(pixel_at(&unit, .5, .5)->a, 255);
    const Image others[] = {
        draw_tetrahedron(fixture, 1e7, 0.3, ""),
        draw_tetrahedron(fixture, 0, 1e-6, ""),
        draw_tetrahedron(fixture, -1e300, 1e300, ""),
        draw_tetrahedron(fixture, 0, 1, "f 2 3 4\nf 4 3 2\nf 1 1 2\nf 3 3 3 3\nf 1 2 1 2\n"),
    };
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_same_picture(&unit, &others[i]);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(negative_indices_count_back_from_the_vertices_so_far),
        FIXTURE_TEST(a_convex_face_is_a_fan_from_its_first_corner),
        FIXTURE_TEST(a_concave_face_keeps_its_shape_from_any_corner_either_way_round),
        FIXTURE_TEST(dissolve_outranks_transparency),
        FIXTURE_TEST(colours_are_srgb_unless_blender_wrote_them),
        FIXTURE_TEST(names_may_hold_spaces_and_hashes_and_come_before_their_library),
        FIXTURE_TEST(a_texture_replaces_the_colour_and_its_alpha_counts),
        FIXTURE_TEST(a_texture_is_scaled_and_offset),
        FIXTURE_TEST(an_opacity_map_cuts_the_face_out),
        FIXTURE_TEST(vertex_colours_count_to_1_or_255),
        FIXTURE_TEST(files_as_people_save_them_read_like_the_clean_one),
        FIXTURE_TEST(errors_give_the_file_the_line_and_the_cause),
        FIXTURE_TEST(size_place_and_degenerate_faces_do_not_change_the_picture),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
