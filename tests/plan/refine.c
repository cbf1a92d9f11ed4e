#include "common.h"

#include "film/reference.h"
#include "plan/check.h"
#include "plan/refine/sweep.h"

static float cover_at(const Coverage *coverage, int row, int x)
{
    const int pixel = row * coverage->lattice.width + x;
    for (size_t i = 0; i < coverage->spans.count; i++) {
        const Span *span = &coverage->spans.items[i];
        if (pixel >= span->start && pixel < span->start + span->length)
            return fabsf(span->cover);
    }
    return 0;
}

static Coverage cover(Fixture *fixture, Lattice lattice, const vec2s *ring, size_t count)
{
    Coverage coverage = coverage_create(fixture->job.arena, lattice.width, lattice.row_count);
    coverage_begin(&coverage, lattice);
    for (size_t i = 0; i <= count; i++)
        ARRAY_PUSH(coverage.arena, &coverage.spots, lattice_spot(lattice, ring[i % count]));
    coverage_add_ring(&coverage, coverage.spots.items, (int)count, 1);
    coverage_finish(&coverage);
    return coverage;
}

static void coverage_adds_up_to_the_area(void **state)
{
    const vec2s triangle[] = {{{2.3f, 1.2f}}, {{92.3f, 7.2f}}, {{12.3f, 19.2f}}};
    const Coverage coverage = cover(*state, (Lattice){100, 20, 1}, triangle, 3);
    float area = 0;
    for (size_t i = 0; i < coverage.spans.count; i++)
        area += coverage.spans.items[i].cover * (float)coverage.spans.items[i].length;
    assert_float_equal(fabsf(area), 780, .1);
}

static void coverage_is_exact_on_sparse_rows_and_beyond_the_border(void **state)
{
    const vec2s box[] = {{{-50, -9}}, {{6.25f, -9}}, {{6.25f, 8.5f}}, {{-50, 8.5f}}};
    const Coverage coverage = cover(*state, (Lattice){10, 4, 4}, box, 4);
    assert_float_equal(cover_at(&coverage, 0, 0), 1, 1e-4);
    assert_float_equal(cover_at(&coverage, 1, 6), .25, 1e-4);
    assert_float_equal(cover_at(&coverage, 1, 7), 0, 1e-4);
    assert_float_equal(cover_at(&coverage, 2, 6), .125, 1e-4);
    assert_float_equal(cover_at(&coverage, 3, 0), 0, 1e-4);
}

/* A plan, and a canvas with every row of the scene that it should look like. */
typedef struct {
    Fixture *fixture;
    Plan plan;
    Footage reference;
    Canvas canvas;
} Studio;

static Studio set_up(Fixture *fixture, const Scene *drafted, const Scene *wanted)
{
    Job *job = &fixture->job;
    const Footage reference = reference_footage(job, wanted);
    const Proofs proofs = proofs_take(job, job->arena, wanted, &reference, 1, 1);
    return (Studio){fixture, draft_of(fixture, drafted, .25f), reference,
                    canvas_create(job, job->arena, wanted, ARENA_COPY(job->arena, &proofs, 1), 1)};
}

static float error_of(Studio *studio)
{
    return canvas_set_up(&studio->canvas, &studio->plan, 0);
}

static Ledger sweep_at(Studio *studio, Prices prices, bool nudges)
{
    Ledger ledger = {.rate = prices.rate, .bytes_to_save = INFINITY, .error_to_spend = INFINITY};
    const SweepSettings settings = {
        .prices = prices, .prune_rounds = 4, .trims = true, .nudges = nudges};
    error_of(studio);
    sweep(studio->fixture->job.arena, &studio->canvas, &settings, &studio->plan, &ledger);
    return ledger;
}

static void the_canvas_finds_the_error_that_the_player_does(void **state)
{
    Fixture *fixture = *state;
    const Scene *scene = TOY(fixture, {20, 20, 44, 44, RED, .offset = toy_circle},
                             {10, 30, 50, 50, {0, 0, 255, 128}, 1});
    Studio studio = set_up(fixture, scene, scene);
    Fidelity played;
    assert_true(check_svg(&fixture->job, scene, &studio.reference, text_of(fixture, &studio.plan),
                          TOY_FRAMES, &played));
    assert_float_equal(fidelity_decibels(error_of(&studio) / studio.canvas.proofs->mean_area),
                       played.psnr, .5);
}

static void sweeps_bring_outlines_and_colours_to_the_reference(void **state)
{
    Studio studio = set_up(*state, TOY(*state, {10.5f, 10, 40, 39.5f, {235, 9, 0, 255}}),
                           TOY(*state, {10, 10, 40, 40, RED}));
    const float before = error_of(&studio);
    for (int i = 0; i < 6; i++)
        sweep_at(&studio, FINE, true);
    assert_true(error_of(&studio) < before / 20);
}

/* Beside the error of leaving this out, no change counts extra as a pop. */
static const Card undrafted = {0, 54, 64, 64, {128, 128, 128, 255}};

static void a_sweep_knows_the_gain_of_its_moves_within_a_factor_of_two(void **state)
{
    Studio studio = set_up(*state, TOY(*state, {10.5f, 10.25f, 40.5f, 39.5f, RED}),
                           TOY(*state, {10.25f, 10.5f, 40.25f, 39.75f, RED}, undrafted));
    const float error = error_of(&studio);
    const Ledger ledger = sweep_at(&studio, FINE, true);
    assert_true(ledger.error_added < 0);
    assert_float_equal(log2f(ledger.error_added / (error_of(&studio) - error)), 0, 1);
}

static void a_sweep_keeps_a_true_account_of_what_it_drops(void **state)
{
    const Card card = {10, 10, 50, 50, RED}, speck = {20, 20, 22, 22, BLUE, 1};
    Studio studio = set_up(*state, TOY(*state, card, speck), TOY(*state, card, speck, undrafted));
    const float error = error_of(&studio), bytes = (float)text_of(*state, &studio.plan).size;
    sweep_at(&studio, FINE, false);
    assert_int_equal(studio.plan.layers.count, 2);

    const Ledger ledger = sweep_at(&studio, prices_for(SVGOPT_SIZE_RAW, 1e4f), false);
    assert_int_equal(studio.plan.layers.count, 1);
    assert_float_equal(ledger.error_added / (error_of(&studio) - error), 1, .1);
    assert_float_equal(ledger.bytes_saved / (bytes - (float)text_of(*state, &studio.plan).size), 1,
                       .3);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(coverage_adds_up_to_the_area),
        FIXTURE_TEST(coverage_is_exact_on_sparse_rows_and_beyond_the_border),
        FIXTURE_TEST(the_canvas_finds_the_error_that_the_player_does),
        FIXTURE_TEST(sweeps_bring_outlines_and_colours_to_the_reference),
        FIXTURE_TEST(a_sweep_knows_the_gain_of_its_moves_within_a_factor_of_two),
        FIXTURE_TEST(a_sweep_keeps_a_true_account_of_what_it_drops),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
