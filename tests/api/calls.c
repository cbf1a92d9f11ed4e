/* What the public header promises. */
#include "support.h"

#include <math.h>
#include <pthread.h>

static const SvgoptInput crate = {.path = "corpora/models/crate.obj"};
static const SvgoptOptions small = {.budget = 8000,
                                    .scene = {.width = 64, .height = 64, .duration = 0.5}};

static void memory_and_a_file_give_the_same_result(void **state)
{
    Job *job = &((Fixture *)*state)->job;
    Bytes file;
    assert_true(file_read(job, job->arena, crate.path, &file));
    const SvgoptInput unterminated = {crate.path, ARENA_COPY(job->arena, file.data, file.size),
                                      file.size};
    SvgoptResult from_file, from_memory;
    assert_int_equal(svgopt_encode(&crate, &small, &from_file, nullptr), SVGOPT_OK);
    assert_int_equal(svgopt_encode(&unterminated, &small, &from_memory, nullptr), SVGOPT_OK);
    assert_string_equal(from_file.svg, from_memory.svg);
    assert_int_equal(strlen(from_file.svg), from_file.report.bytes);
    svgopt_result_free(&from_file);
    svgopt_result_free(&from_memory);
}

static void *encode_crate(void *result)
{
    svgopt_encode(&crate, &small, result, nullptr);
    return nullptr;
}

static void calls_may_run_at_once(void **)
{
    SvgoptResult alone, results[3];
    pthread_t threads[COUNT_OF(results)];
    encode_crate(&alone);
    for (size_t i = 0; i < COUNT_OF(results); i++)
        assert_int_equal(pthread_create(&threads[i], nullptr, encode_crate, &results[i]), 0);
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        pthread_join(threads[i], nullptr);
        assert_string_equal(results[i].svg, alone.svg);
        svgopt_result_free(&results[i]);
    }
    svgopt_result_free(&alone);
}

typedef struct {
    int reports, cancel_at;
} Watcher;

static bool watch(void *user, const char *stage, double done)
{
    Watcher *watcher = user;
    assert_true(*stage && done >= 0 && done <= 1);
    return ++watcher->reports != watcher->cancel_at;
}

static void any_progress_report_can_cancel(void **)
{
    Watcher watcher = {};
    SvgoptOptions options = small;
    options.progress = watch;
    options.user = &watcher;
    SvgoptResult result;
    assert_int_equal(svgopt_encode(&crate, &options, &result, nullptr), SVGOPT_OK);
    svgopt_result_free(&result);
    const int reports = watcher.reports;
    assert_true(reports > 2);
    for (int at = 1; at <= reports; at += 1 + at / 4) {
        watcher = (Watcher){.cancel_at = at};
        assert_int_equal(svgopt_encode(&crate, &options, &result, nullptr), SVGOPT_CANCELLED);
        assert_null(result.svg);
    }
}

static void bad_options_are_refused_in_words(void **)
{
    const SvgoptOptions cases[] = {{.quality = NAN},
                                   {.quality = -1},
                                   {.budget_of = (SvgoptSizeKind)7},
                                   {.poster = (SvgoptPoster)7},
                                   {.scene.width = -1},
                                   {.scene.fps = INFINITY}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        SvgoptResult result;
        SvgoptDiagnostic diagnostic;
        assert_int_equal(svgopt_encode(&crate, &cases[i], &result, &diagnostic), SVGOPT_BAD_OPTION);
        assert_true(*diagnostic.message);
    }
}

static void nothing_is_not_an_input_or_a_result(void **state)
{
    SvgoptResult result;
    assert_int_not_equal(svgopt_encode(&(SvgoptInput){}, nullptr, &result, nullptr), SVGOPT_OK);
    assert_int_equal(svgopt_save(&result, fixture_path(*state, "a.svg"), nullptr),
                     SVGOPT_BAD_OPTION);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(memory_and_a_file_give_the_same_result),
        FIXTURE_TEST(calls_may_run_at_once),
        FIXTURE_TEST(any_progress_report_can_cancel),
        FIXTURE_TEST(bad_options_are_refused_in_words),
        FIXTURE_TEST(nothing_is_not_an_input_or_a_result),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
