#include "svg/path.h"

#include "base/colour.h"
#include "base/number.h"

#include "common.h"

#include <math.h>

constexpr uint64_t SEED = 0x2545f4914f6cdd1dU;

static Pool pool_of(void **state)
{
    return (Pool){.arena = ((Fixture *)*state)->job.arena};
}

static void reads_every_spelling(void **state)
{
    static const char *const cases[][2] = {
        {"m1 2 3 4-1.5.5z m1 1", "M1 2 4 6 2.5 6.5ZM2 3"},
        {"M0,0h1v1e1H.5", "M0 0H1V10H.5"},
        {"M1 1a2 2 0 011 1", "M1 1A2 2 0 0 1 2 2"},
        {"M1 1c1 0 1 1 2 1s1 1 2 0t1 1", "M1 1C2 1 2 2 3 2S4 3 5 2T6 3"},
    };
    Pool pool = pool_of(state);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Value path;
        Text out = {.arena = pool.arena};
        assert_true(path_parse(&pool, cases[i][0], &path));
        path_write(&out, &path, EXACT_PLACES, PATH_ABSOLUTE);
        assert_string_equal(out.data, cases[i][1]);
    }
}

static void stops_at_an_error(void **state)
{
    static const char *const cases[][2] = {
        {"L1 1", ""},
        {"M1 1L2", "M"},
        {"M1 1L2 2x", "ML"},
        {"M1 1z 2 2", "MZ"},
        {"M1 1a1 1 0 2 0 1 1", "M"},
        {"M1 1,L2 2", "M"},
    };
    Pool pool = pool_of(state);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Value path;
        assert_false(path_parse(&pool, cases[i][0], &path));
        assert_string_equal(path.form, cases[i][1]);
    }
}

static void measures_arcs_and_curves(void **state)
{
    Pool pool = pool_of(state);
    Value path;
    assert_true(path_parse(&pool, "M0 0A10 10 0 1 1 10 10M0 0Q5 0 10 0T20 0", &path));
    assert_float_equal(path_length(&pool, &path), 15 * M_PI + 20, .1);
}

static Value random_path(Pool *pool, uint64_t *seed)
{
    enum {
        COMMANDS = 12
    };
    char *form = pool_alloc(pool, COMMANDS + 1, 1);
    Value path = {form, POOL_NEW(pool, double, COMMANDS * 7), 0};
    for (int c = 0; c < COMMANDS; c++) {
        form[c] = "MLHVCSQTAZ"[c ? random_below(seed, 10) : 0];
        for (int i = 0; i < path_arity(form[c]); i++) {
            const bool flag = form[c] == 'A' && (i == 3 || i == 4);
            path.numbers[path.count++] =
                flag ? random_below(seed, 2)
                     : (random_below(seed, 20001) - 10000) / pow(10, random_below(seed, 6));
        }
    }
    return path;
}

static void random_paths_survive_a_round_trip(void **state)
{
    Pool pool = pool_of(state);
    uint64_t seed = SEED;
    for (int round = 0; round < 3000; round++) {
        const Value path = random_path(&pool, &seed);
        const int places = round % 7;
        Text out = {.arena = pool.arena};
        path_write(&out, &path, places, (PathStyle)(round % 3));
        Value again;
        assert_true(path_parse(&pool, out.data, &again));
        assert_true(value_matches(&path, &again));
        for (size_t i = 0; i < path.count; i++)
            assert_true(fabs(again.numbers[i] - path.numbers[i]) <= .5 * pow(10, -places) + 1e-9);
    }
}

static void random_numbers_and_colours_survive_a_round_trip(void **state)
{
    Pool pool = pool_of(state);
    uint64_t seed = SEED;
    for (int round = 0; round < 3000; round++) {
        const double number = (random_below(&seed, 2000001) - 1000000) / pow(10, round % 10);
        char digits[NUMBER_MAX_LENGTH];
        const char *at = digits, *end = digits + number_format(digits, number, EXACT_PLACES);
        double read[4];
        assert_true(number_scan(&at, end, read) && at == end && read[0] == number);

        double rgba[4] = {0, 0, 0, round % 4 ? 1 : random_below(&seed, 256) / 255.};
        for (int i = 0; i < 3; i++)
            rgba[i] = round % 2 ? random_below(&seed, 256) : 0x33 * random_below(&seed, 6);
        Text out = {.arena = pool.arena};
        colour_write(&out, rgba);
        assert_true(colour_read(out.data, read));
        assert_memory_equal(read, rgba, sizeof rgba);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(reads_every_spelling),
        FIXTURE_TEST(stops_at_an_error),
        FIXTURE_TEST(measures_arcs_and_curves),
        FIXTURE_TEST(random_paths_survive_a_round_trip),
        FIXTURE_TEST(random_numbers_and_colours_survive_a_round_trip),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
