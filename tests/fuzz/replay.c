#include "support.h"
#include "targets.h"

#include "base/text.h"

#include <glob.h>

/* Seeds must be accepted, or the fuzzer would start from nothing. Findings must only be survived.
 */
static void every_kept_input_is_handled(void **state)
{
    Job *job = &((Fixture *)*state)->job;
    for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
        Text pattern = {.arena = job->arena};
        text_printf(&pattern, "tests/fuzz/inputs/%s/*", target->name);
        glob_t found;
        assert_int_equal(glob(pattern.data, 0, nullptr, &found), 0);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            const char *path = found.gl_pathv[i];
            Bytes text;
            assert_true(file_read(job, job->arena, path, &text));
            if (!fuzz_run(target, text) && strstr(path, "/seed-"))
                fail_msg("%s is refused", path);
        }
        globfree(&found);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {FIXTURE_TEST(every_kept_input_is_handled)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
