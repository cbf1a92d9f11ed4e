#include "support.h"

#include "base/rank.h"
#include "base/sets.h"
#include "base/text.h"

#include <math.h>

static void an_array_keeps_its_items_as_it_grows(void **state)
{
    Arena *arena = ((Fixture *)*state)->job.arena;
    ARRAY(int) squares = {};
    for (int i = 0; i < 1000; i++)
        ARRAY_PUSH(arena, &squares, i * i);
    for (int i = 0; i < 1000; i++)
        assert_int_equal(squares.items[i], i * i);
}

static void ranks_sort_by_score_and_ties_keep_their_order(void **state)
{
    Arena *arena = ((Fixture *)*state)->job.arena;
    for (uint32_t count = 1; count < 5000; count *= 3) {
        Rank *ranks = ARENA_NEW(arena, Rank, count);
        for (uint32_t i = 0; i < count; i++)
            ranks[i] = (Rank){i % 50 == 7 ? INFINITY : floorf(rank_scatter(i) * 20) - 9.5f, i};
        rank_sort(arena, ranks, count);
        for (uint32_t i = 1; i < count; i++)
            assert_true(
                ranks[i - 1].score < ranks[i].score ||
                (ranks[i - 1].score == ranks[i].score && ranks[i - 1].index < ranks[i].index));
    }
}

static void buckets_hold_each_keys_things_in_order(void **state)
{
    const Buckets buckets =
        sets_by_key(((Fixture *)*state)->job.arena, (uint32_t[]){2, 0, NONE, 2, 0}, 5, 4);
    assert_memory_equal(buckets.start, ((uint32_t[]){0, 2, 2, 4, 4}), 5 * sizeof(uint32_t));
    assert_memory_equal(buckets.members, ((uint32_t[]){1, 4, 0, 3}), 4 * sizeof(uint32_t));
}

static void text_takes_any_length_and_escapes_markup(void **state)
{
    Text text = {.arena = ((Fixture *)*state)->job.arena};
    text_printf(&text, "%5000d", 1);
    text_add_escaped(&text, "<\"&é");
    assert_string_equal(text.data + 4999, "1&lt;&quot;&amp;é");
    assert_int_equal(text.length, strlen(text.data));
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(an_array_keeps_its_items_as_it_grows),
        FIXTURE_TEST(ranks_sort_by_score_and_ties_keep_their_order),
        FIXTURE_TEST(buckets_hold_each_keys_things_in_order),
        FIXTURE_TEST(text_takes_any_length_and_escapes_markup),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
