#include "common.h"
#include "generator.h"

enum {
    DOCUMENTS = 60,
};

static void random_animations_look_the_same_after_rewriting(void **state)
{
    Fixture *fixture = *state;
    fixture->options.fast = true;
    Arena *lasting = fixture->job.arena;
    size_t before = 0, after = 0;
    for (unsigned i = 0; i < DOCUMENTS; i++) {
        fixture->job.arena = arena_create(lasting);
        const Bytes file = random_svg(fixture->job.arena, i);
        before += file.size;
        after += strlen(rewrite_unguarded(fixture, file, ALL_PASSES));
        arena_destroy(fixture->job.arena);
    }
    fixture->job.arena = lasting;
    assert_true(after < before * 4 / 5);
}

static void each_rewrite_is_idempotent_on_them(void **state)
{
    Fixture *fixture = *state;
    Job *job = &fixture->job;
    for (unsigned i = 0; i < DOCUMENTS; i++) {
        for (size_t pass = 0; pass < pass_count; pass++) {
            Bytes texts[3] = {random_svg(job->arena, i)};
            for (int round = 0; round < 2; round++) {
                Document document;
                assert_true(document_read(job, job->arena, "in.svg", texts[round], &document));
                assert_true(passes_run(job, &document, (PassSet)1 << pass, UNSEEN_TOLERANCE));
                texts[round + 1] = document_write(job->arena, &document);
            }
            assert_string_equal(texts[1].data, texts[2].data);
        }
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(random_animations_look_the_same_after_rewriting),
        FIXTURE_TEST(each_rewrite_is_idempotent_on_them),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
