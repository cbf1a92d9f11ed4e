#include "base/isolate.h"

#include "support.h"

#include <signal.h>

static const char *answer(void *context, Arena *arena, Bytes *parts)
{
    enum {
        MORE_THAN_A_PIPE_HOLDS = 1 << 20,
    };
    parts[0] = bytes_of(context);
    parts[1] = (Bytes){0};
    parts[2] = (Bytes){arena_alloc(arena, MORE_THAN_A_PIPE_HOLDS, 1), MORE_THAN_A_PIPE_HOLDS};
    return parts[0].size ? NULL : "nothing to say";
}

static const char *die(void *context, Arena *arena, Bytes *parts)
{
    (void)arena, (void)parts;
    const int signal = *(const int *)context;
    if (!signal)
        arena_out_of_memory();
    (void)raise(signal);
    return NULL;
}

static void parts_or_a_problem_come_back(void **state)
{
    Arena *arena = ((Fixture *)*state)->job.arena;
    Bytes parts[3];
    assert_null(isolate_run(arena, answer, "hello", 0, parts, COUNT_OF(parts)));
    assert_string_equal(parts[0].data, "hello");
    assert_true(parts[1].size == 0 && parts[2].size == 1 << 20);
    assert_string_equal(isolate_run(arena, answer, "", 0, parts, COUNT_OF(parts)),
                        "nothing to say");
}

static void a_death_becomes_a_message(void **state)
{
    static const struct {
        int signal;
        const char *words;
    } cases[] = {{SIGSEGV, "is damaged"},
                 {SIGABRT, "is damaged"},
                 {SIGALRM, "time limit"},
                 {0, "memory limit"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Bytes part;
        int signal = cases[i].signal;
        const char *problem =
            isolate_run(((Fixture *)*state)->job.arena, die, &signal, 0, &part, 1);
        assert_contains(problem, cases[i].words);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(parts_or_a_problem_come_back),
        FIXTURE_TEST(a_death_becomes_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
