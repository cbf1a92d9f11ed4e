/* Models that trip up depth sorting, encoded and then played against the reference. */
#include "toy.h"

#include "base/text.h"
#include "film/reference.h"
#include "plan/search.h"
#include "scene/load.h"

enum {
    SIDE = 128,
    FRAMES = 48,
    /* A pixel is plain if its neighbours are this near it in the reference, and so no edge is. */
    PLAIN_LEVELS = 48,
    WRONG_LEVELS = 64,
    HAIRLINE_LEVELS = 32,
    MOST_WRONG = 12, /* a face that is out of order, missing or astray spoils dozens of pixels */
};

/* The most in any frame, as numbers of pixels. */
typedef struct {
    int wrong;    /* plain, but of another colour */
    int hairline; /* well inside the model, but with the page showing through */
    double psnr;
} Flaws;

static int widest_gap_around(const Image *frame, int x, int y, bool of_alpha)
{
    const Rgba centre = frame->pixels[y * SIDE + x];
    int gap = 0;
    for (int i = 0; i < 9; i++) {
        const Rgba other = frame->pixels[(y + i / 3 - 1) * SIDE + x + i % 3 - 1];
        gap = max_int(gap, of_alpha ? 255 - other.a : colour_gap(centre, other));
    }
    return gap;
}

static void count_flaws(const Image *wanted, const Image *got, Flaws *flaws)
{
    int wrong = 0, hairline = 0;
    for (int y = 1; y < SIDE - 1; y++) {
        for (int x = 1; x < SIDE - 1; x++) {
            const Rgba pixel = got->pixels[y * SIDE + x];
            wrong += colour_gap(wanted->pixels[y * SIDE + x], pixel) > WRONG_LEVELS &&
                     widest_gap_around(wanted, x, y, false) < PLAIN_LEVELS;
            hairline += 255 - pixel.a > HAIRLINE_LEVELS && !widest_gap_around(wanted, x, y, true);
        }
    }
    flaws->wrong = max_int(flaws->wrong, wrong);
    flaws->hairline = max_int(flaws->hairline, hairline);
}

/* Looks a loop later than the encoder did, at every `stride` frames. */
static Flaws flaws_of(Fixture *fixture, const char *name, double stride)
{
    Job *job = &fixture->job;
    fixture->options.budget = 200000;
    fixture->options.scene.width = fixture->options.scene.height = SIDE;
    fixture->options.scene.duration = 2;
    Text path = {.arena = job->arena};
    text_printf(&path, "corpora/drawing/%s.obj", name);
    Bytes file;
    Scene scene;
    assert_true(file_read(job, job->arena, path.data, &file));
    assert_true(scene_load(job, &(SvgoptInput){path.data, file.data, file.size}, &scene));
    const Footage reference = reference_footage(job, &scene);
    Encoding encoding;
    assert_true(search_encode(job, &scene, &reference, &encoding));

    const Footage result = fixture_play(fixture, encoding.svg);
    Image wanted = image_create(job->arena, SIDE, SIDE), got = image_create(job->arena, SIDE, SIDE);
    Flaws flaws = {.psnr = encoding.fidelity.psnr};
    for (int i = 0; i * stride < FRAMES; i++) {
        const double seconds = i * stride / scene.fps;
        reference.draw(&reference, 0, seconds, ALL_ROWS, &wanted);
        result.draw(&result, 0, seconds + scene.duration, ALL_ROWS, &got);
        count_flaws(&wanted, &got, &flaws);
    }
    return flaws;
}

static void assert_drawn_right(Fixture *fixture, const char *name)
{
    const Flaws flaws = flaws_of(fixture, name, .5);
    assert_in_range(flaws.wrong, 0, MOST_WRONG);
    assert_true(flaws.psnr > 30);
}

static void a_small_face_stays_in_front_of_a_long_one(void **state)
{
    /* By pixels alone, as the few that it has when edge on would decide its fidelity. */
    assert_in_range(flaws_of(*state, "long-face", 1).wrong, 0, MOST_WRONG);
}

static void decals_stay_on_top_from_near_and_far(void **state)
{
    Fixture *fixture = *state;
    assert_drawn_right(fixture, "decals");
    fixture->options.scene.fov = 2;
    assert_drawn_right(fixture, "decals");
}

static void sticks_overlap_in_a_cycle(void **state)
{
    assert_drawn_right(*state, "sticks");
}

static void a_stem_is_inside_its_pot(void **state)
{
    assert_drawn_right(*state, "stem-in-pot");
}

static void cubes_pass_through_each_other(void **state)
{
    assert_drawn_right(*state, "crossing-cubes");
}

static void mixed_winding_and_open_sheets_lose_no_face(void **state)
{
    assert_drawn_right(*state, "mixed-winding");
}

static void shared_edges_leave_no_hairline(void **state)
{
    assert_in_range(flaws_of(*state, "shared-edges", .5).hairline, 0, 4);
}

static void faces_appear_and_vanish_in_place(void **state)
{
    assert_drawn_right(*state, "vanishing-faces");
}

static void lines_pass_in_front_of_a_solid_and_behind_it(void **state)
{
    Fixture *fixture = *state;
    fixture->options.scene.stroke.width = 4; /* so that they have plain pixels */
    assert_drawn_right(fixture, "lines");
}

static void a_camera_may_be_inside_the_model(void **state)
{
    Fixture *fixture = *state;
    fixture->options.scene.distance = .15;
    assert_drawn_right(fixture, "room");
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_small_face_stays_in_front_of_a_long_one),
        FIXTURE_TEST(decals_stay_on_top_from_near_and_far),
        FIXTURE_TEST(sticks_overlap_in_a_cycle),
        FIXTURE_TEST(a_stem_is_inside_its_pot),
        FIXTURE_TEST(cubes_pass_through_each_other),
        FIXTURE_TEST(mixed_winding_and_open_sheets_lose_no_face),
        FIXTURE_TEST(shared_edges_leave_no_hairline),
        FIXTURE_TEST(faces_appear_and_vanish_in_place),
        FIXTURE_TEST(lines_pass_in_front_of_a_solid_and_behind_it),
        FIXTURE_TEST(a_camera_may_be_inside_the_model),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
