#include "plan/refine/coverage.h"

#include <limits.h>

enum {
    WORD_BITS = 64,
};

#define NO_COVER (1.f / 1024)

typedef struct {
    Coverage *coverage;
    float drop; /* of the whole edge */
} Adding;

Coverage coverage_create(Arena *arena, int width, int row_count)
{
    const size_t words = ((size_t)width + 1) / WORD_BITS + 1;
    return (Coverage){.arena = arena,
                      .stride = words * WORD_BITS,
                      .changes = ARENA_NEW(arena, float, words *WORD_BITS *(size_t)row_count),
                      .touched = ARENA_NEW(arena, uint64_t, words * (size_t)row_count)};
}

void coverage_begin(Coverage *coverage, Lattice lattice)
{
    coverage->lattice = lattice;
    coverage->first_row = coverage->left = INT_MAX;
    coverage->last_row = coverage->right = -1;
}

static inline void add_crossing(void *context, const Crossing *crossing)
{
    const Adding *adding = context;
    Coverage *coverage = adding->coverage;
    const size_t at = (size_t)crossing->row * coverage->stride + (size_t)crossing->x;
    const float drop = adding->drop * crossing->share;
    coverage->changes[at] += drop * (1 - crossing->inset);
    coverage->changes[at + 1] += drop * crossing->inset;
    coverage->touched[at / WORD_BITS] |= 1ULL << at % WORD_BITS;
    coverage->first_row = min_int(coverage->first_row, crossing->row);
    coverage->last_row = max_int(coverage->last_row, crossing->row);
    coverage->left = min_int(coverage->left, crossing->x);
    coverage->right = max_int(coverage->right, crossing->x);
}

void coverage_add_edge(Coverage *coverage, vec2s from, vec2s to)
{
    Coverage local = *coverage; /* so that its fields can stay in registers */
    lattice_walk(local.lattice, from, to, add_crossing, &(Adding){&local, to.y - from.y});
    *coverage = local;
}

static inline Span *add_span(Span *span, int start, int length, float cover)
{
    *span = (Span){start, length, cover};
    return span + (length > 0 && fabsf(cover) > NO_COVER);
}

/* Each touched pixel is a span, and so is the run from there to the next. */
static Span *finish_row(Coverage *coverage, int row, Span *span)
{
    float *changes = coverage->changes + (size_t)row * coverage->stride;
    uint64_t *touched = coverage->touched + (size_t)row * coverage->stride / WORD_BITS;
    const int width = coverage->lattice.width, start = row * width;
    float cover = 0;
    int done = 0;
    for (int word = coverage->left / WORD_BITS; word <= coverage->right / WORD_BITS; word++) {
        for (uint64_t bits = touched[word]; bits; bits &= bits - 1) {
            const int x = word * WORD_BITS + __builtin_ctzll(bits);
            if (x > done) {
                cover += changes[done];
                changes[done] = 0;
                span = add_span(span, start + done, x - done, cover);
            }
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
    for (int row = coverage->first_row; row <= coverage->last_row; row++) {
        Span *spans = ARRAY_RESERVE(coverage->arena, &coverage->spans,
                                    coverage->spans.count + coverage->stride + 2);
        coverage->spans.count =
            (size_t)(finish_row(coverage, row, spans + coverage->spans.count) - spans);
    }
}
