/* Budgets, qualities, the check and its report. */
#include "base/sizes.h"

#include "common.h"

#include <math.h>

/* A dot that follows a wave through many exact keys. */
static Bytes wave(Fixture *fixture)
{
    Text body = {.arena = fixture->job.arena};
    text_add(&body, "<circle cx='50' r='20'><animate attributeName='cy'" LOOP " values='50");
    for (int key = 1; key <= 500; key++)
        text_printf(&body, ";%.9f", 50 + 30 * sin(key * M_PI / 50));
    text_add(&body, "'/></circle>");
    fixture->options.fast = true;
    return svg_of(fixture, body.data);
}

static void a_budget_is_a_ceiling_and_is_not_spent_for_nothing(void **state)
{
    Fixture *fixture = *state;
    const Rewritten same = rewritten(fixture, wave(fixture));
    fixture->options.budget = 1000000;
    assert_string_equal(rewritten(fixture, wave(fixture)).svg.data, same.svg.data);
    fixture->options.budget = same.svg.size / 4;
    const Rewritten small = rewritten(fixture, wave(fixture));
    assert_in_range(small.svg.size, fixture->options.budget / 2, fixture->options.budget);
    assert_true(small.fidelity.psnr > 15 && small.fidelity.psnr < same.fidelity.psnr);

    fixture->options.budget_of = SVGOPT_SIZE_GZIP;
    fixture->options.budget = 450;
    assert_true(sizes_gzip(fixture->job.arena, rewritten(fixture, wave(fixture)).svg).size <= 450);
}

static void a_budget_out_of_reach_says_what_is_not(void **state)
{
    Fixture *fixture = *state;
    fixture->options.budget = 100;
    Rewritten result;
    assert_false(rewrite_svg(&fixture->job, "in.svg", wave(fixture), &result));
    assert_int_equal(fixture->job.status, SVGOPT_UNREACHABLE);
    assert_contains(fixture->job.diagnostic.message, "the smallest rewrite takes");
}

static void a_lower_quality_is_smaller(void **state)
{
    Fixture *fixture = *state;
    size_t size = SIZE_MAX;
    for (int quality = 85; quality >= 25; quality -= 30) {
        fixture->options.quality = quality;
        const Rewritten result = rewritten(fixture, wave(fixture));
        assert_true(result.fidelity.psnr >= quality && result.svg.size < size);
        size = result.svg.size;
    }
}

/* So distant an origin turns the last digit of the scale into a move across the picture. */
static void a_rewrite_that_fails_the_check_is_dropped(void **state)
{
    Fixture *fixture = *state;
    fixture->options.fast = true;
    const Bytes file = svg_of(
        fixture, "  <circle r='40' transform='scale(1.00000004)' transform-origin='-1e9 0'/>");
    const Rewritten result = rewritten(fixture, file);
    assert_contains(fixture->warnings, "\"values\" changed the picture");
    assert_contains(result.svg.data, "1.00000004");
    assert_true(result.svg.size < file.size && result.fidelity.worst >= 40);
}

static void says_what_was_not_checked(void **state)
{
    Fixture *fixture = *state;
    rewritten(
        fixture,
        svg_of(fixture, " <circle r='9'><set attributeName='r' to='1' begin='click'/></circle>"));
    assert_contains(fixture->warnings, "wait for events");
    rewritten(fixture, svg_of(fixture, "<circle r='9' onclick='go()'/>"));
    assert_contains(fixture->warnings, "a script");
    fixture->options.no_check = true;
    assert_true(isnan(rewritten(fixture, wave(fixture)).fidelity.psnr));
}

static void runs_only_the_named_rewrites(void **state)
{
    Fixture *fixture = *state;
    const Bytes file = svg_of(fixture, " <g><circle r='9.00'/></g>");
    fixture->options.rewrites = "values,metadata";
    assert_contains(rewritten(fixture, file).svg.data, "100\"><g><circle r=\"9\"/></g>");
    fixture->options.rewrites = "valeus";
    Rewritten result;
    assert_false(rewrite_svg(&fixture->job, "in.svg", file, &result));
    assert_contains(fixture->job.diagnostic.message, "values");
}

static void is_never_larger_than_the_input(void **state)
{
    const Bytes file = svg_of(*state, "<text><![CDATA[<<<<<<<<&&&&&&&&]]></text>");
    assert_string_equal(rewritten(*state, file).svg.data, file.data);
}

static void knows_svg_by_its_content(void **state)
{
    Arena *arena = ((Fixture *)*state)->job.arena;
    const Bytes file = bytes_of("\xef\xbb\xbf\n<!-- a --><svg/>");
    assert_true(rewrite_recognises(arena, file));
    assert_true(rewrite_recognises(arena, sizes_gzip(arena, file)));
    assert_false(rewrite_recognises(arena, bytes_of("# <svg>\nv 0 0 0")));
    assert_false(rewrite_recognises(arena, bytes_of("<?xml version='1.0'?><COLLADA>")));
    assert_false(rewrite_recognises(arena, (Bytes){}));
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_budget_is_a_ceiling_and_is_not_spent_for_nothing),
        FIXTURE_TEST(a_budget_out_of_reach_says_what_is_not),
        FIXTURE_TEST(a_lower_quality_is_smaller),
        FIXTURE_TEST(a_rewrite_that_fails_the_check_is_dropped),
        FIXTURE_TEST(says_what_was_not_checked),
        FIXTURE_TEST(runs_only_the_named_rewrites),
        FIXTURE_TEST(is_never_larger_than_the_input),
        FIXTURE_TEST(knows_svg_by_its_content),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
