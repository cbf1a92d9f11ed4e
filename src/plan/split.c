#include "plan/split.h"

#include "plan/window.h"

/* Overlaps are counted at points, which overrates thin ones. */
constexpr float OVERLAP_TRUST = 0.7f;
/* Of a split's saving: a side that gains less by moving does not care. */
constexpr float INDIFFERENCE = 0.02f;
/* Refining prunes some of the corners that a split in space adds. */
constexpr float ADDED_BYTES_LEFT = 0.7f;

enum {
    SHORT_WINDOW = 16, /* segments; its middle is not worth trying apart from its ends */
    MOST_STARTS = 24,
};

/* For each row of a region (a segment or a side), the error at each gap among its neighbours,
 * relative to the error at the very bottom. */
typedef struct {
    float *errors;
    size_t gap_count;
} Table;

static float *table_row(Table table, size_t row)
{
    return table.errors + row * table.gap_count;
}

/* On entry, a row holds the weights of the neighbours just below each gap. */
static void accumulate(Table table, size_t row_count)
{
    for (size_t row = 0; row < row_count; row++)
        for (size_t gap = 1; gap < table.gap_count; gap++)
            table_row(table, row)[gap] += table_row(table, row)[gap - 1];
}

/* The gap at which `plus` less `minus` is lowest. */
static size_t best_gap(const float *plus, const float *minus, size_t count, float *least)
{
    size_t best = 0;
    for (size_t gap = 1; gap < count; gap++)
        if (plus[gap] - minus[gap] < plus[best] - minus[best])
            best = gap;
    *least = plus[best] - minus[best];
    return best;
}

static Split split_in_time(const Splitter *s, Arena *scratch, const Region *region,
                           const Claim *claims, size_t claim_count, size_t gap_count)
{
    const Timeline *timeline = s->cast->timeline;
    const size_t length = (size_t)region->window.length;
    const Table table = {ARENA_NEW(scratch, float, (length + 2) * gap_count), gap_count};
    for (const Claim *claim = claims; claim < claims + claim_count; claim++)
        table_row(table, (size_t)window_step(timeline, region->window, claim->segment) +
                             1)[s->rank[claim->other] + 1] += claim->weight;
    accumulate(table, length + 1);
    for (size_t i = gap_count; i < (length + 1) * gap_count; i++)
        table.errors[i] += table.errors[i - gap_count]; /* row n is now the first n segments */

    float whole, first_error, second_error;
    const float *none = table_row(table, 0), *all = table_row(table, length);
    best_gap(all, none, gap_count, &whole);
    const float cost = s->prices->rate * region_layer_bytes(s->cast, s->prices, region->corners, 0);
    const bool ring = region->window.length == timeline->count &&
                      !timeline->segments[region->window.first].after_cut;
    Split best = {};
    float *part = table_row(table, length + 1);
    for (size_t from = 0; from < (ring || length > SHORT_WINDOW ? length : 1);
         from += 1 + length / MOST_STARTS) {
        /* Freeing the middle of a window takes two cuts, and a later round makes the second. */
        const bool halfway = from && !ring;
        for (size_t to = from + 1; to < length; to++) {
            for (size_t gap = 0; gap < gap_count; gap++)
                part[gap] = table_row(table, to)[gap] - table_row(table, from)[gap];
            const size_t first_gap = best_gap(part, none, gap_count, &first_error);
            const size_t second_gap = best_gap(all, part, gap_count, &second_error);
            const float gain =
                (whole - first_error - second_error) * OVERLAP_TRUST - cost * (halfway ? 2.f : 1.f);
            if (gain <= best.gain)
                continue;
            const int start = halfway ? 0 : (int)from, end = (int)(halfway ? from : to);
            best = (Split){
                gain,
                {region->sides, region->sides},
                {region->side_count, region->side_count},
                {{window_segment(timeline, region->window, start), end - start},
                 {window_segment(timeline, region->window, end), (int)length - end + start}},
                {halfway ? second_gap : first_gap, second_gap}};
        }
    }
    return best;
}

/* The gap that saves most when each row may choose between it and `other`. */
static size_t best_second_gap(Arena *scratch, Table table, size_t row_count, size_t other,
                              float *saved)
{
    float *change = ARENA_NEW(scratch, float, 2 * table.gap_count);
    for (size_t row = 0; row < row_count; row++) {
        const float *errors = table_row(table, row);
        for (size_t gap = 0; gap < table.gap_count; gap++)
            change[gap] += min_float(errors[gap] - errors[other], 0);
    }
    const size_t gap = best_gap(change, change + table.gap_count, table.gap_count, saved);
    *saved = -*saved;
    return gap;
}

static float part_bytes(const Splitter *s, Arena *scratch, const Split *split, int part)
{
    Regions runs = {};
    split_add_part(scratch, s, split, part, &runs);
    float bytes = 0;
    for (size_t i = 0; i < runs.count; i++)
        bytes += region_layer_bytes(s->cast, s->prices, runs.items[i].corners,
                                    runs.items[i].window.length);
    return bytes;
}

static Split split_in_space(const Splitter *s, Arena *scratch, const Region *region,
                            const Claim *claims, size_t claim_count, size_t gap_count,
                            float to_beat)
{
    const uint32_t count = region->side_count;
    const Table table = {ARENA_NEW(scratch, float, (count + 2) * gap_count), gap_count};
    for (uint32_t i = 0; i < count; i++)
        s->row[s->cast->place[region->sides[i]]] = i;
    for (const Claim *claim = claims; claim < claims + claim_count; claim++) {
        table_row(table, s->row[claim->place])[s->rank[claim->other] + 1] += claim->weight;
        table_row(table, count)[s->rank[claim->other] + 1] += claim->weight;
    }
    accumulate(table, count + 1);

    float whole, saved;
    const size_t stay =
        best_gap(table_row(table, count), table_row(table, count + 1), gap_count, &whole);
    const size_t go = best_second_gap(scratch, table, count, stay, &saved);
    const float least_cost = s->prices->rate * region_layer_bytes(s->cast, s->prices, 0, 0);
    if (saved * OVERLAP_TRUST - least_cost <= to_beat)
        return (Split){};

    /* A side that hardly cares stays, so that the outlines stay simple. */
    uint32_t *sides = ARENA_NEW(s->arena, uint32_t, count), staying = 0, going = 0;
    const float indifference = saved * INDIFFERENCE;
    saved = 0;
    for (uint32_t i = 0; i < count; i++) {
        const float preference = table_row(table, i)[stay] - table_row(table, i)[go];
        sides[preference > indifference ? count - ++going : staying++] = region->sides[i];
        saved += preference > indifference ? preference : 0;
    }
    if (!staying || !going)
        return (Split){};
    Split split = {0,
                   {sides, sides + staying},
                   {staying, going},
                   {region->window, region->window},
                   {stay, go}};
    const float added =
        part_bytes(s, scratch, &split, 0) + part_bytes(s, scratch, &split, 1) -
        region_layer_bytes(s->cast, s->prices, region->corners, region->window.length);
    split.gain =
        saved * OVERLAP_TRUST - max_float(s->prices->rate * added * ADDED_BYTES_LEFT, least_cost);
    return split;
}

Split split_find(const Splitter *splitter, const Region *region, const Claim *claims,
                 size_t claim_count, size_t neighbour_count)
{
    Arena *scratch = arena_create(splitter->arena);
    const Split in_time =
        split_in_time(splitter, scratch, region, claims, claim_count, neighbour_count + 1);
    const Split in_space = split_in_space(splitter, scratch, region, claims, claim_count,
                                          neighbour_count + 1, in_time.gain);
    arena_destroy(scratch);
    return in_space.gain > in_time.gain ? in_space : in_time;
}

void split_add_part(Arena *arena, const Splitter *splitter, const Split *split, int part,
                    Regions *regions)
{
    const Region whole = region_create_measured(arena, splitter->cast, split->sides[part],
                                                split->side_counts[part], split->windows[part]);
    window_add_runs(arena, splitter->cast, splitter->prices, &whole, regions);
}
