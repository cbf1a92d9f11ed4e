#include "support.h"

#include "base/text.h"

#include <stdatomic.h>

typedef struct {
    Text *log;
    char name;
} Resource;

static void release(void *resource)
{
    text_add_char(((Resource *)resource)->log, ((Resource *)resource)->name);
}

static void resources_are_released_latest_first_and_with_a_parent(void **state)
{
    Text log = {.arena = ((Fixture *)*state)->job.arena};
    Arena *parent = arena_create(nullptr), *child = arena_create(parent);
    arena_defer(child, release, &(Resource){&log, 'a'});
    arena_defer(child, release, &(Resource){&log, 'b'});
    arena_destroy(parent);
    assert_string_equal(log.data, "ba");
}

static void ask_too_much(void *arena)
{
    arena_alloc(arena, SIZE_MAX / 2 + 2, 2);
    fail();
}

static void a_size_that_overflows_leaves_through_the_guard(void **state)
{
    assert_false(arena_guard(ask_too_much, ((Fixture *)*state)->job.arena));
}

typedef struct {
    Workers *workers;
    atomic_int turns[1000], strangers;
    size_t failing;
} Loop;

static void take_turn(void *context, size_t index, unsigned worker)
{
    Loop *loop = context;
    loop->turns[index]++;
    loop->strangers += worker >= workers_count(loop->workers);
    if (index == loop->failing)
        arena_out_of_memory();
}

static void run_loop(void *context)
{
    Loop *loop = context;
    workers_run(loop->workers, COUNT_OF(loop->turns), take_turn, loop);
}

static void workers_pass_on_a_failure_and_then_take_every_turn_once(void **state)
{
    Workers *workers = workers_create(((Fixture *)*state)->job.arena, 5);
    assert_false(arena_guard(run_loop, &(Loop){.workers = workers, .failing = 500}));
    Loop loop = {.workers = workers, .failing = SIZE_MAX};
    assert_true(arena_guard(run_loop, &loop));
    for (size_t i = 0; i < COUNT_OF(loop.turns); i++)
        assert_int_equal(loop.turns[i], 1);
    assert_int_equal(loop.strangers, 0);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(resources_are_released_latest_first_and_with_a_parent),
        FIXTURE_TEST(a_size_that_overflows_leaves_through_the_guard),
        FIXTURE_TEST(workers_pass_on_a_failure_and_then_take_every_turn_once),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
