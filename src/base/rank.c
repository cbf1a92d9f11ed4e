#include "base/rank.h"

#include <string.h>

enum {
    SHORT_LIST = 64,
    DIGIT_VALUES = 256,
};

static void insertion_sort(Rank *ranks, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        const Rank moved = ranks[i];
        size_t place = i;
        for (; place && ranks[place - 1].score > moved.score; place--)
            ranks[place] = ranks[place - 1];
        ranks[place] = moved;
    }
}

/* One byte of the score, from bits that sort as the floats do. */
static unsigned digit(float score, int shift)
{
    uint32_t bits;
    memcpy(&bits, &score, sizeof bits);
    return (bits >> 31 ? ~bits : bits | 1U << 31) >> shift & (DIGIT_VALUES - 1);
}

static void sort_by_digit(const Rank *from, Rank *to, size_t count, int shift)
{
    uint32_t place[DIGIT_VALUES + 1] = {};
    for (size_t i = 0; i < count; i++)
        place[digit(from[i].score, shift) + 1]++;
    for (int i = 0; i < DIGIT_VALUES; i++)
        place[i + 1] += place[i];
    for (size_t i = 0; i < count; i++)
        to[place[digit(from[i].score, shift)]++] = from[i];
}

void rank_sort(Arena *arena, Rank *ranks, size_t count)
{
    if (count <= SHORT_LIST) {
        insertion_sort(ranks, count);
        return;
    }
    Arena *scratch = arena_create(arena);
    Rank *spare = arena_resize(scratch, nullptr, count, sizeof *spare);
    for (int shift = 0; shift < 32; shift += 16) {
        sort_by_digit(ranks, spare, count, shift);
        sort_by_digit(spare, ranks, count, shift + 8);
    }
    arena_destroy(scratch);
}
