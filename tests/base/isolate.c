#include "base/isolate.h"

#include "support.h"

#include <pthread.h>
#include <signal.h>

static const char *answer(void *context, Arena *arena, Bytes *parts)
{
    enum {
        MORE_THAN_A_PIPE_HOLDS = 1 << 20,
    };
    parts[0] = bytes_of(context);
    parts[1] = (Bytes){};
    parts[2] = (Bytes){arena_alloc(arena, MORE_THAN_A_PIPE_HOLDS, 1), MORE_THAN_A_PIPE_HOLDS};
    return parts[0].size ? nullptr : "nothing to say";
}

static const char *die(void *context, Arena *arena, Bytes *parts)
{
    (void)arena, (void)parts;
    const int signal = *(const int *)context;
    if (!signal)
        arena_out_of_memory();
    (void)raise(signal);
    return nullptr;
}

static void parts_or_a_problem_come_back(void **state)
{
    Arena *arena = ((Fixture *)*state)->job.arena;
    Bytes parts[3];
    assert_null(isolate_run(arena, answer, "hello", 0, parts, COUNT_OF(parts)).problem);
    assert_string_equal(parts[0].data, "hello");
    assert_true(parts[1].size == 0 && parts[2].size == 1 << 20);
    const Verdict refusal = isolate_run(arena, answer, "", 0, parts, COUNT_OF(parts));
    assert_string_equal(refusal.problem, "nothing to say");
    assert_false(refusal.unanswered);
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
        const Verdict verdict =
            isolate_run(((Fixture *)*state)->job.arena, die, &signal, 0, &part, 1);
        assert_contains(verdict.problem, cases[i].words);
        assert_true(verdict.unanswered);
    }
}

static pthread_mutex_t contested = PTHREAD_MUTEX_INITIALIZER;
static bool holding_contested;

static void release_contested()
{
    if (holding_contested)
        pthread_mutex_unlock(&contested);
    holding_contested = false;
}

static const char *take_contested(void *context, Arena *arena, Bytes *parts)
{
    (void)context, (void)arena;
    pthread_mutex_lock(&contested);
    parts[0] = bytes_of("taken");
    return nullptr;
}

static void a_lock_held_during_the_fork_does_not_lose_the_answer(void **state)
{
    pthread_mutex_lock(&contested);
    holding_contested = true;
    assert_int_equal(pthread_atfork(nullptr, release_contested, nullptr), 0);
    Bytes part;
    assert_null(
        isolate_run(((Fixture *)*state)->job.arena, take_contested, nullptr, 0, &part, 1).problem);
    assert_string_equal(part.data, "taken");
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(parts_or_a_problem_come_back),
        FIXTURE_TEST(a_death_becomes_a_message),
        FIXTURE_TEST(a_lock_held_during_the_fork_does_not_lose_the_answer),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
