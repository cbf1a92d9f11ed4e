/* Makes allocations fail one at a time. The sanitisers catch whatever that leaks or corrupts. */
#include "support.h"

#include <stdatomic.h>

enum {
    FIRST_FAILURES = 40, /* tried one by one */
    LATER_FAILURES = 60, /* spread over the rest of the job */
};

static atomic_long allocations, doomed = -1;

void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size), *__wrap_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size)
{
    return allocations++ == doomed ? nullptr : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return allocations++ == doomed ? nullptr : __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size)
{
    return allocations++ == doomed ? nullptr : __real_realloc(old, size);
}

static void survives_failures(SvgoptInput input, SvgoptOptions options)
{
    options.fast = true;
    options.threads = 2;
    options.scene.width = options.scene.height = 48;
    options.scene.duration = 0.25;
    SvgoptResult whole, result;
    SvgoptDiagnostic diagnostic;
    allocations = 0;
    assert_int_equal(svgopt_encode(&input, &options, &whole, nullptr), SVGOPT_OK);

    const long total = allocations, stride = total / LATER_FAILURES + 1;
    int refusals = 0;
    for (long turn = 0; turn < total; turn += turn < FIRST_FAILURES ? 1 : stride) {
        allocations = 0;
        doomed = turn;
        const SvgoptStatus status = svgopt_encode(&input, &options, &result, &diagnostic);
        doomed = -1;
        if (status == SVGOPT_OK) { /* threads make the count vary a little */
            assert_string_equal(result.svg, whole.svg);
            svgopt_result_free(&result);
        } else {
            assert_contains(diagnostic.message, "memory");
            assert_null(result.svg);
            refusals++;
        }
    }
    assert_true(refusals > FIRST_FAILURES);
    svgopt_result_free(&whole);
}

static void a_textured_model(void **)
{
    survives_failures((SvgoptInput){.path = "corpora/models/crate.obj"},
                      (SvgoptOptions){.budget = 8000});
}

static void a_cube(void **)
{
    survives_failures((SvgoptInput){}, (SvgoptOptions){.budget = 8000, .scene.cube.moves = "R"});
}

static void an_svg(void **)
{
    const Bytes svg = bytes_of(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 9'><style>.a{animation:b 1s "
        "infinite}"
        "@keyframes b{to{opacity:0.50}}</style><path class='a' d='M 0 0 L 9 0 L 9 9'><animate "
        "attributeName='fill' values='red; blue' dur='1s' repeatCount='indefinite'/></path></svg>");
    survives_failures((SvgoptInput){"a.svg", svg.data, svg.size}, (SvgoptOptions){});
}

int main()
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_textured_model), cmocka_unit_test(a_cube),
                                       cmocka_unit_test(an_svg)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
