#include "common.h"

#include "base/number.h"
#include "scene/terrain/heights.h"

#define RAMP "ncols 9\nnrows 1\n0 9 10 20 30 45 60 70 80\n"

static const Model *load_grid(Fixture *fixture, int grid, const char *text)
{
    fixture->options.scene.terrain.grid = grid;
    return load_model(fixture, write_text(fixture, "a.asc", text));
}

static vec3s normal_of(const Mesh *mesh, size_t triangle)
{
    const uint32_t *v = mesh->triangles[triangle].vertex;
    const vec3s *p = mesh->positions;
    return glms_vec3_cross(glms_vec3_sub(p[v[1]], p[v[0]]), glms_vec3_sub(p[v[2]], p[v[0]]));
}

/* The first triangle of each tile's top, from west to east and north to south. */
static size_t top_of(const Mesh *mesh, int tile)
{
    for (size_t i = 0; i < mesh->triangle_count; i += 2)
        if (normal_of(mesh, i).y != 0 && !tile--)
            return i;
    return SIZE_MAX;
}

static double height_of(const Model *model, int tile)
{
    double point[3];
    const Mesh *mesh = &model->mesh;
    units_to_source(&model->units, mesh->positions[mesh->triangles[top_of(mesh, tile)].vertex[0]],
                    point);
    return point[1];
}

/* In tiles, as seen from above. */
static double area_of(const Model *model)
{
    double area = 0;
    for (size_t i = 0; i < model->mesh.triangle_count; i++)
        area += fabsf(normal_of(&model->mesh, i).y);
    return area / 2 * model->units.unit * model->units.unit;
}

static void tiles_are_coloured_by_height_with_shaded_walls(void **state)
{
    static const float colours[][3] = {
        {.2F, .4F, .8F},  {.2F, .4F, .8F}, {.76F, .7F, .5F}, {.2F, .5F, .2F},  {.25F, .6F, .25F},
        {.3F, .65F, .3F}, {.5F, .5F, .5F}, {.9F, .9F, .95F}, {.9F, .9F, .95F},
    };
    const Mesh *mesh = &load_grid(*state, 9, RAMP)->mesh;
    int tile = -1;
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        tile += i == top_of(mesh, tile + 1);
        const vec3s normal = normal_of(mesh, i);
        const float *colour = colours[clamp_int(tile, 0, 8)];
        const double shade = normal.x != 0 ? 0.7 : normal.z != 0 ? 0.8 : 1;
        for (int k = 0; k < 3; k++)
            assert_near(mesh->materials[mesh->triangles[i].material].colour.raw[k],
                        shade * colour[k], 1e-6);
    }
    assert_int_equal(tile, 8);
}

static void the_longer_side_has_32_tiles_and_five_times_the_relief(void **state)
{
    Fixture *fixture = *state;
    static const char slope[] = "ncols 2\nnrows 4\n5 5 6 6 7 7 9 9\n";
    const Model *model = load_grid(fixture, 0, slope);
    assert_near(area_of(model), 32 * 16, 1e-2);
    assert_near(height_of(model, 32 * 16 - 1) - height_of(model, 0), 32 / 5.0, 1e-4);
    fixture->options.scene.terrain.relief = (SvgoptNumber){true, 2};
    model = load_grid(fixture, 10, slope);
    assert_near(height_of(model, 49) - height_of(model, 0), 4, 1e-4);
}

static void cells_in_degrees_narrow_towards_the_poles(void **state)
{
    static const char *const degrees =
        "ncols 2 nrows 2 xllcorner 10 yllcorner 59.9 cellsize .1 1 2 3 4";
    static const char *const metres =
        "ncols 2 nrows 2 xllcorner 5e5 yllcorner 59.9 cellsize .1 1 2 3 4";
    assert_near(area_of(load_grid(*state, 8, degrees)), 8 * 4, 1e-3);
    assert_near(area_of(load_grid(*state, 8, metres)), 8 * 8, 1e-3);
}

static void no_data_leaves_a_hole_and_does_not_stretch_the_scale(void **state)
{
    static const char *const files[] = {
        "ncols 3\nnrows 1\nNODATA_value -32768\n100 -32768 101\n",
        "\xEF\xBB\xBFNCOLS\t3\r\nNROWS\t1\r\n100,0\r\n-9999\r\n101,0",
        "ncols 3\nnrows 1\nnodata_value nan\n100 NaN 101\n",
        "ncols 3\nnrows 1\nnodata_value -3.4028234663852886e+38\n100 -3.402823e38 101\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const Model *model = load_grid(*state, 3, files[i]);
        assert_near(area_of(model), 2, 1e-4);
        assert_near(height_of(model, 1) - height_of(model, 0), 0.6, 1e-5);
    }
}

static void a_bad_grid_is_refused_with_its_line(void **state)
{
    static const char *const cases[][2] = {
        {"ncols 2\nnrows 2\n1 2\n3\n", "a.asc:4: the file ends after 3 of its 4 heights"},
        {"ncols 1\nnrows 1\n1\n2\n", "a.asc:4: more than the 1 heights"},
        {"ncols 2\nnrows 1\n1 x\n", "a.asc:3: \"x\" is not a number"},
        {"nrows 2\n1 2\n", "must give ncols and nrows"},
        {"ncols 1e6\nnrows 1e6\n", "limit"},
        {"ncols 1\nnrows 1\ncellsize 0\n1", "cell size"},
        {"ncols 1\nnrows 1\n-9999", "no tile has data"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(*state, write_text(*state, "a.asc", cases[i][0]), SVGOPT_BAD_INPUT,
                       cases[i][1]);
}

static void images_give_heights_to_8_or_16_bits(void **state)
{
    Fixture *fixture = *state;
    /* Three grey pixels of 16 bits, which differ only in their low bytes: 1000, 1001 and 1004. */
    static const char deep[] =
        "\x89\x50\x4E\x47\x0D\x0A\x1A\x0A\x00\x00\x00\x0D\x49\x48\x44\x52\x00\x00\x00\x03"
        "\x00\x00\x00\x01\x10\x00\x00\x00\x00\x6E\x1B\x97\x2B\x00\x00\x00\x0F\x49\x44\x41"
        "\x54\x78\x9C\x63\x60\x7E\xC1\xFC\x92\xF9\x0D\x00\x08\x5A\x02\xC7\x5B\xFB\xFE\x1C"
        "\x00\x00\x00\x00\x49\x45\x4E\x44\xAE\x42\x60\x82";
    fixture->options.scene.terrain.grid = 3;
    const char *const paths[] = {
        fixture_write(fixture, "deep.png", (Bytes){deep, sizeof deep - 1}),
        write_picture(fixture, "a.PNG", 3, 1,
                      (Rgba[]){{0, 0, 0, 255}, {50, 50, 50, 255}, {200, 200, 200, 255}}),
    };
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const Model *model = load_model(fixture, paths[i]);
        assert_near(height_of(model, 1), 0.15, 1e-5);
        assert_near(height_of(model, 2), 0.6, 1e-5);
    }
}

static void a_smooth_surface_is_whole_and_changes_colour_at_contours(void **state)
{
    Fixture *fixture = *state;
    fixture->options.scene.terrain = (SvgoptTerrainOptions){
        .noise = {true, 3}, .grid = 10, .smooth = true, .bands = "red, 40, rgb(0,0,255)"};
    const Model *model = load_model(fixture, nullptr);
    const Mesh *mesh = &model->mesh;
    assert_near(area_of(model), 100, 1e-3);
    for (size_t i = 0; i < 3 * mesh->triangle_count; i++) {
        double point[3];
        units_to_source(&model->units, mesh->positions[mesh->triangles[i / 3].vertex[i % 3]],
                        point);
        assert_true(colour_of(mesh, i / 3).r ? point[1] < 1.0001 : point[1] > 0.9999);
    }
    static const char *const bad[] = {"red,40", "red,40,blue,30,green", "red,blue", "red,90,blue"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        fixture->options.scene.terrain.bands = bad[i];
        assert_refused(fixture, nullptr, SVGOPT_BAD_OPTION, "--bands");
    }
}

static void noise_depends_on_its_seed_alone(void **state)
{
    Arena *arena = ((Fixture *)*state)->job.arena;
    const Heights a = heights_from_noise(arena, 1, 8);
    assert_memory_equal(a.cells, heights_from_noise(arena, 1, 8).cells, 64 * sizeof(float));
    assert_memory_not_equal(a.cells, heights_from_noise(arena, 2, 8).cells, 64 * sizeof(float));
}

static void tiles_can_have_a_texture_and_a_grid(void **state)
{
    Fixture *fixture = *state;
    fixture->options.scene.terrain = (SvgoptTerrainOptions){.textured = true, .grid_lines = true};
    const Model *model = load_grid(fixture, 2, "ncols 2 nrows 2 1 1 1 1");
    const Mesh *mesh = &model->mesh;
    const Triangle *border = &mesh->triangles[0], *top = &mesh->triangles[2];
    assert_true(mesh->materials[border->material].colour.g == 0);
    assert_int_equal(mesh->materials[top->material].texture->width, 16);
    assert_true(mesh->positions[top->vertex[0]].y > mesh->positions[border->vertex[0]].y);
    assert_near(glms_vec2_distance(mesh->uv[0], mesh->uv[2]), sqrt(2), 1e-6);
    assert_near(glms_vec2_distance(mesh->uv[6], mesh->uv[8]), sqrt(2) * (1 - 4 * 0.0018), 1e-6);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(tiles_are_coloured_by_height_with_shaded_walls),
        FIXTURE_TEST(the_longer_side_has_32_tiles_and_five_times_the_relief),
        FIXTURE_TEST(cells_in_degrees_narrow_towards_the_poles),
        FIXTURE_TEST(no_data_leaves_a_hole_and_does_not_stretch_the_scale),
        FIXTURE_TEST(a_bad_grid_is_refused_with_its_line),
        FIXTURE_TEST(images_give_heights_to_8_or_16_bits),
        FIXTURE_TEST(a_smooth_surface_is_whole_and_changes_colour_at_contours),
        FIXTURE_TEST(noise_depends_on_its_seed_alone),
        FIXTURE_TEST(tiles_can_have_a_texture_and_a_grid),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
