#include "common.h"

#include "base/text.h"
#include "scene/cube/stickers.h"

#define T_PERM "R U R' U' R' F R2 U' R' U' R U R' F'"

static Moves parse(Fixture *fixture, const char *text, int size)
{
    Moves moves = {};
    if (!notation_read(&fixture->job, "test", text, size, &moves))
        fail_msg("%s", fixture->job.diagnostic.message);
    return moves;
}

static Sticker follow(const Moves *moves, int size, int index)
{
    Sticker sticker = sticker_solved(size, index);
    for (size_t i = 0; i < moves->count; i++)
        sticker = sticker_after(sticker, size, &moves->items[i]);
    return sticker;
}

/* How many stickers two algorithms leave in different places, or turned differently. */
static int difference(Fixture *fixture, int size, const char *one, const char *other)
{
    const Moves a = parse(fixture, one, size), b = parse(fixture, other, size);
    int count = 0;
    for (int i = 0; i < sticker_count(size); i++) {
        const Sticker x = follow(&a, size, i), y = follow(&b, size, i);
        count += memcmp(&x, &y, sizeof x) != 0;
    }
    return count;
}

/* The face colours after an algorithm, in the order and spelling that solvers use. */
static const char *facelets(Fixture *fixture, const char *algorithm)
{
    const Moves moves = parse(fixture, algorithm, 3);
    char *letters = ARENA_NEW(fixture->job.arena, char, 55);
    for (int i = 0; i < 54; i++) {
        const Sticker sticker = follow(&moves, 3, i);
        for (int place = 0; place < 54; place++) {
            const Sticker there = sticker_solved(3, place);
            if (!memcmp(sticker.centre, there.centre, sizeof there.centre))
                letters[place] = CUBE_FACE_LETTERS[i / 9];
        }
    }
    return letters;
}

static void turns_go_clockwise(void **state)
{
    assert_string_equal(facelets(*state, "R"),
                        "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
    assert_string_equal(facelets(*state, "U"),
                        "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB");
    assert_string_equal(facelets(*state, "F"),
                        "UUUUUULLLURRURRURRFFFFFFFFFRRRDDDDDDLLDLLDLLDBBBBBBBBB");
    assert_string_equal(facelets(*state, T_PERM),
                        "UUUUUUUUUBLFRRRRRRFFRFFFFFFDDDDDDDDDLRLLLLLLLRBBBBBBBB");
    assert_string_equal(
        facelets(*state, "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"), /* superflip */
        "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB");
}

static void known_identities_hold_with_centres_included(void **state)
{
    static const struct {
        int size;
        const char *one, *other;
    } cases[] = {
        {3, "R4", ""},        {3, "(R U R' U')6", ""}, {3, "(R U)420", ""},
        {3, "x", "R M' L'"},  {3, "y", "U E' D'"},     {3, "z", "F S B'"},
        {3, "r", "R M'"},     {3, "Rw", "L x"},        {3, "y R y'", "B"},
        {3, "x U x'", "F"},   {3, "(M2 E2 S2)2", ""},  {2, "R L'", "x"},
        {4, "Rw", "R 2R"},    {4, "2-3Rw", "M'"},      {5, "3Rw 2Lw'", "x"},
        {6, "3r", "R 2R 3R"}, {7, "4R", "4L'"},        {7, "[3Rw, 2U] [2U, 3Rw]", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (difference(*state, cases[i].size, cases[i].one, cases[i].other))
            fail_msg("%s is not %s", cases[i].one, cases[i].other);
}

static void some_algorithms_only_twist_centres(void **state)
{
    static const struct {
        const char *algorithm;
        int twisted;
    } cases[] = {{"(R U)105", 2}, {"(U R L U2 R' L')2", 1}, {"(" T_PERM ")2", 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(facelets(*state, cases[i].algorithm), facelets(*state, ""));
        assert_int_equal(difference(*state, 3, cases[i].algorithm, ""), cases[i].twisted);
    }
}

static void notation_is_written_out(void **state)
{
    Fixture *fixture = *state;
    static const char *const cases[][2] = {
        {"R U’ F2 D2' B'2 L′", "R U' F2 D2' B2' L' "},
        {"RUR'U2x", "R U R' U2 x "},
        {" R\xC2\xA0U\t// setup (\r\nF ", "R U F "},
        {"(R U)2 (F r')' (D)*2 (B)0", "R U R U r F' D D "},
        {"[R U, F]", "R U F U' R' F' "},
        {"[F: [R, Uw]]", "F R Uw R' Uw' F' "},
        {"[R, U]2'", "U R U' R' U R U' R' "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Moves moves = parse(fixture, cases[i][0], 3);
        Text text = {.arena = fixture->job.arena};
        for (size_t k = 0; k < moves.count; k++)
            text_printf(&text, "%s ", move_spell(text.arena, &moves.items[k]));
        assert_string_equal(text.data, cases[i][1]);
    }
}

static void an_error_points_at_the_bad_move(void **state)
{
    Fixture *fixture = *state;
    static const char *const cases[][2] = {
        {"R’ Q U", "character 4: not a move"},
        {"R’ Q U", "\n  R’ Q U\n     ^"},
        {"R (U F", "character 3: this bracket is never closed"},
        {"[R U]", "character 5: expected , or :"},
        {"(R]", "character 3: expected )"},
        {"R, U", "character 2: this is outside any brackets"},
        {"R 4Rw", "character 3: this cube has no such layer"},
        {"R0", "from 1 to 4"},
        {"(R U)x2", "write )2 to repeat"},
        {"((R U)999)999", "limit of 1000 moves"},
        {"(((((((((((((((((((((((((((((((((R", "nested"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        fixture->options.scene.cube.moves = cases[i][0];
        assert_refused(fixture, nullptr, SVGOPT_BAD_INPUT, cases[i][1]);
    }
}

/* `share` is of the loop. */
static Image draw_cube(Fixture *fixture, SvgoptCubeOptions cube, double share)
{
    fixture->options.scene.width = 100;
    fixture->options.scene.cube = cube;
    const Scene *scene = load(fixture, nullptr);
    return draw(fixture, scene, share * scene->duration);
}

static bool look_alike(Image a, Image b)
{
    return !memcmp(a.pixels, b.pixels, sizeof(Rgba) * (size_t)a.width * (size_t)a.height);
}

static void it_starts_solved_unless_it_is_set_up_or_solving(void **state)
{
    const Image solved = draw_cube(*state, (SvgoptCubeOptions){.moves = ""}, 0);
    const Image after = draw_cube(*state, (SvgoptCubeOptions){.moves = "R M u"}, 1);
    const Image same[][2] = {
        {solved, draw_cube(*state, (SvgoptCubeOptions){.moves = "R M u"}, 0.2)},
        {solved, draw_cube(*state, (SvgoptCubeOptions){.moves = "R M u", .solve = true}, 0.8)},
        {after, draw_cube(*state, (SvgoptCubeOptions){.moves = "x", .setup = "R M u"}, 0)},
    };
    for (size_t i = 0; i < COUNT_OF(same); i++)
        assert_same_picture(&same[i][0], &same[i][1]);
    assert_false(look_alike(solved, after));
}

static void marks_and_pictures_show_a_twisted_centre(void **state)
{
    const char *picture = write_picture(*state, "a.png", 2, 1, (Rgba[]){{0, 0, 0, 255}, {0}});
    const SvgoptCubeOptions looks[] = {{.marks = false}, {.marks = true}, {.picture = picture}};
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        SvgoptCubeOptions cube = looks[i];
        cube.moves = "U";
        const Image plain = draw_cube(*state, cube, 0);
        cube.setup = "(U R L U2 R' L')2";
        assert_int_equal(look_alike(plain, draw_cube(*state, cube, 0)), i == 0);
    }
}

static void every_size_moves_without_jumps_and_stays_in_view(void **state)
{
    Fixture *fixture = *state;
    for (int size = 2; size <= 7; size++) {
        fixture->options.scene.cube = (SvgoptCubeOptions){"R R U2' x f' R z", .size = size};
        const Scene *scene = load(fixture, nullptr);
        Pose before = pose_at(fixture, scene, 0);
        for (int step = 1; step <= 50 * scene->duration; step++) {
            const Pose pose = pose_at(fixture, scene, step / 50.0);
            for (size_t i = 0; i < scene->mesh.vertex_count; i++) {
                assert_near(glms_vec3_distance(pose.positions[i], before.positions[i]), 0, 0.3);
                assert_near(glms_vec2_norm(on_screen(&pose.camera, pose.positions[i])), 0, 0.4751);
            }
            before = pose;
        }
    }
}

static void stickers_take_the_scheme_or_grey(void **state)
{
    Fixture *fixture = *state;
    static const struct {
        const char *list;
        int grey;
    } cases[] = {{"oll", 45}, {"PLL", 33}, {"f2l", 21}, {"cross", 40}, {"D, F1,f9", 11}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        bool grey[54] = {};
        assert_true(stickers_choose(&fixture->job, cases[i].list, 3, grey));
        int count = 0;
        for (size_t k = 0; k < COUNT_OF(grey); k++)
            count += grey[k];
        assert_int_equal(count, cases[i].grey);
    }
    look_straight_on(fixture);
    SvgoptCubeOptions cube = {"U", .scheme = "red,red,rgb(1, 2, 3),red,red,red", .grey = "F1"};
    const Image image = draw_cube(fixture, cube, 0);
    assert_rgba(*pixel_at(&image, .5, .5), 1, 2, 3, 255);
    assert_rgba(*pixel_at(&image, .32, .32), 128, 128, 128, 255);
    fixture->options.scene.cube.grey = "U10";
    assert_refused(fixture, nullptr, SVGOPT_BAD_OPTION, "--grey: \"U10\"");
    fixture->options.scene.cube.scheme = "red,blue";
    assert_refused(fixture, nullptr, SVGOPT_BAD_OPTION, "six colours");
}

static void the_caption_picks_out_each_move_in_its_time_below_the_cube(void **state)
{
    Fixture *fixture = *state;
    fixture->options.scene =
        (SvgoptSceneOptions){.speed = 2, .cube = {"R U2' x z", .caption = true}};
    const Scene *scene = load(fixture, nullptr);
    assert_near(scene->duration, 1.313, 1e-9);
    assert_contains(scene->caption, "<tspan>U2'<animate");
    assert_contains(scene->caption, "keyTimes=\"0;.33333;.52381\" dur=\"1.313\"");
    for (int frame = 0; frame < scene_frame_count(scene); frame++) {
        const Pose pose = pose_at(fixture, scene, frame / scene->fps);
        for (size_t i = 0; i < scene->mesh.vertex_count; i++)
            assert_true((0.5 - on_screen(&pose.camera, pose.positions[i]).y) * scene->height <
                        scene->height - scene->caption_height);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(turns_go_clockwise),
        FIXTURE_TEST(known_identities_hold_with_centres_included),
        FIXTURE_TEST(some_algorithms_only_twist_centres),
        FIXTURE_TEST(notation_is_written_out),
        FIXTURE_TEST(an_error_points_at_the_bad_move),
        FIXTURE_TEST(it_starts_solved_unless_it_is_set_up_or_solving),
        FIXTURE_TEST(marks_and_pictures_show_a_twisted_centre),
        FIXTURE_TEST(every_size_moves_without_jumps_and_stays_in_view),
        FIXTURE_TEST(stickers_take_the_scheme_or_grey),
        FIXTURE_TEST(the_caption_picks_out_each_move_in_its_time_below_the_cube),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
