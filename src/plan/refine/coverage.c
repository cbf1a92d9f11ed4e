#include "plan/refine/coverage.h"

enum {
    WORD_BITS = 64,
};

constexpr float NO_COVER = 1.f / 1024;

typedef struct {
    float *restrict changes;
    uint64_t *restrict touched;
    size_t stride;
    float drop; /* of the whole edge */
} Adding;

Coverage coverage_create(Arena *arena, int width, int row_count)
{
    const size_t words = ((size_t)width + 1) / WORD_BITS + 1;
    return (Coverage){.arena = arena,
                      .stride = words * WORD_BITS,
                      .changes = ARENA_NEW(arena, float, words * WORD_BITS * (size_t)row_count),
                      .touched = ARENA_NEW(arena, uint64_t, words *(size_t)row_count)};
}

void coverage_begin(Coverage *coverage, Lattice lattice)
{
    coverage->lattice = lattice;
    coverage->first_row = lattice.row_count;
    coverage->left = (float)lattice.width;
    coverage->end_row = 0;
    coverage->right = 0;
}

static inline void add_crossing(void *context, Crossing crossing)
{
    const Adding *adding = context;
    const size_t at = (size_t)crossing.row * adding->stride + (size_t)crossing.x;
    const float drop = adding->drop * crossing.share, beyond = drop * crossing.inset;
    adding->changes[at] += drop - beyond;
    adding->changes[at + 1] += beyond;
    adding->touched[at / WORD_BITS] |= 1ULL << at % WORD_BITS;
}

void coverage_add_ring(Coverage *coverage, const Spot *spots, int count, float sign)
{
    for (const Spot *spot = spots; spot < spots + count; spot++) {
        coverage->first_row = min_int(coverage->first_row, spot->first_row);
        coverage->end_row = max_int(coverage->end_row, spot->end_row);
        coverage->left = min_float(coverage->left, spot->x);
        coverage->right = max_float(coverage->right, spot->x);
    }
    const Lattice lattice = coverage->lattice;
    Adding adding = {coverage->changes, coverage->touched, coverage->stride, 0};
    for (const Spot *spot = spots; spot < spots + count; spot++) {
        adding.drop = sign * (spot[1].y - spot->y);
        lattice_walk(lattice, spot, spot + 1, add_crossing, &adding);
    }
}

static inline Span *add_span(Span *span, int start, int length, float cover)
{
    *span = (Span){start, length, cover};
    return span + ((length > 0) & (fabsf(cover) > NO_COVER));
}

/* Each touched pixel is a span, and so is the run from there to the next. */
static Span *finish_row(Coverage *coverage, int row, Span *span)
{
    float *changes = coverage->changes + (size_t)row * coverage->stride;
    uint64_t *touched = coverage->touched + (size_t)row * coverage->stride / WORD_BITS;
    const int width = coverage->lattice.width, start = row * width;
    float cover = 0;
    int done = 0;
    const int last_word = (int)min_float(coverage->right + 1, (float)width) / WORD_BITS;
    for (int word = (int)max_float(coverage->left - 1, 0) / WORD_BITS; word <= last_word; word++) {
        for (uint64_t bits = touched[word]; bits; bits &= bits - 1) {
            const int x = word * WORD_BITS + __builtin_ctzll(bits);
            cover += changes[done];
            changes[done] = 0;
            span = add_span(span, start + done, x - done, cover);
            cover += changes[x];
            changes[x] = 0;
            span = add_span(span, start + x, x < width, cover);
            done = x + 1;
        }
        touched[word] = 0;
    }
    changes[done] = 0;
    return span;
}

void coverage_finish(Coverage *coverage)
{
    coverage->spans.count = 0;
    for (int row = coverage->first_row; row < coverage->end_row; row++) {
        Span *spans = ARRAY_RESERVE(coverage->arena, &coverage->spans,
                                    coverage->spans.count + coverage->stride + 2);
        coverage->spans.count =
            (size_t)(finish_row(coverage, row, spans + coverage->spans.count) - spans);
    }
}
