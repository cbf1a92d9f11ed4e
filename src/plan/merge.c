/* Agglomerative clustering over the faces' adjacency, cheapest error for each byte first. */
#include "plan/merge.h"

#include "base/rank.h"

/* Refining would have saved some of the same bytes, at less cost. */
constexpr float RATE_SHARE = 0.8f;
/* And grouping would have saved some of the markup. */
constexpr float MARKUP_SHARE = 0.7f;
/* Most of a fold is hidden, or mended when the outline is nudged. */
constexpr float FOLD_SHARE = 0.045f;
/* Of a region's mean visible area: a segment with less will not be in its window. */
constexpr float NEGLIGIBLE_SHARE = 0.02f;

typedef struct {
    Region region;
    Stretch *stretches;
    int stretch_count;
    float bytes, fold_area, boldness;
    int changed_in; /* the last round in which it grew */
} Cluster;

typedef struct {
    uint32_t a, b;
    float rate; /* at which they would merge; NAN if not known */
} Border;

typedef struct {
    Arena *arena;
    const Cast *cast;
    const Prices *prices;
    Cluster *clusters;
    uint32_t *parent;
    ARRAY(Border) borders;
    ARRAY(Stretch) joined;
} Merging;

static void find_borders(Merging *m)
{
    const Cast *cast = m->cast;
    const Model *model = cast->film->model;
    for (uint32_t i = 0; i < cast->count; i++) {
        const uint32_t side = cast->sides[i];
        const Face *face = &model->faces[side / 2];
        for (uint32_t j = 0; j < face->corner_count; j++) {
            const Corner *corner = &model->corners[face->first_corner + j];
            uint32_t count;
            const uint32_t *others = corners_at_edge(model, corner, &count);
            for (uint32_t k = 0; k < count; k++) {
                const Corner *other = &model->corners[others[k]];
                const uint32_t neighbour = cast->place[side_across(side, corner, other)];
                if (other->face > corner->face && neighbour != NONE)
                    ARRAY_PUSH(m->arena, &m->borders, (Border){i, neighbour, NAN});
            }
        }
    }
}

static void join_stretches(Merging *m, const Cluster *a, const Cluster *b)
{
    Stretch *joined =
        ARRAY_RESERVE(m->arena, &m->joined, (size_t)(a->stretch_count + b->stretch_count));
    const Stretch *left = a->stretches, *left_end = left + a->stretch_count;
    const Stretch *right = b->stretches, *right_end = right + b->stretch_count;
    size_t count = 0;
    while (left < left_end || right < right_end) {
        if (right == right_end || (left < left_end && left->line < right->line)) {
            joined[count++] = *left++;
        } else if (left == left_end || right->line < left->line) {
            joined[count++] = *right++;
        } else {
            joined[count] = (Stretch){left->line, left->length + right->length};
            count += fabsf(joined[count].length) > STRETCH_LEAST;
            left++, right++;
        }
    }
    m->joined.count = count;
}

/* What one region, or two together, would cost. Where part of an outline has turned away, it
 * cancels as much of the rest, and leaves a hole. */
static float estimate_bytes(const Merging *m, const Region *a, const Region *b, int corners,
                            float *fold_area)
{
    const int count = m->cast->timeline->count;
    const float negligible =
        NEGLIGIBLE_SHARE * (a->total.visible + (b ? b->total.visible : 0)) / (float)count;
    int segments = 0;
    *fold_area = 0;
    for (int i = 0; i < count; i++) {
        const float visible = a->showings[i].visible + (b ? b->showings[i].visible : 0);
        const float turned_away = a->showings[i].turned_away + (b ? b->showings[i].turned_away : 0);
        segments += visible > negligible;
        *fold_area += min_float(visible, turned_away);
    }
    if (!segments)
        return 0;
    Prices prices = *m->prices;
    prices.markup *= MARKUP_SHARE;
    return region_layer_bytes(m->cast, &prices, max_int(corners, 3), segments);
}

static void appraise(const Merging *m, Cluster *cluster)
{
    region_measure_outline(&cluster->region, cluster->stretches, cluster->stretch_count);
    cluster->bytes =
        estimate_bytes(m, &cluster->region, nullptr, cluster->stretch_count, &cluster->fold_area);
    cluster->boldness = region_boldness(m->cast, &cluster->region);
}

static float merging_rate(Merging *m, const Cluster *a, const Cluster *b)
{
    const float boldness = (a->region.total.visible < b->region.total.visible ? a : b)->boldness;
    const float blend = region_blend_error(m->cast, &a->region, &b->region) * boldness;
    if (!(blend < m->prices->rate * (a->bytes + b->bytes)))
        return INFINITY;
    join_stretches(m, a, b);
    float fold_area;
    const float saved = a->bytes + b->bytes -
                        estimate_bytes(m, &a->region, &b->region, (int)m->joined.count, &fold_area);
    const float fold = max_float(fold_area - a->fold_area - b->fold_area, 0);
    /* The hole is in the bolder one, even if the other never shows. */
    const float error =
        blend + fold * HOLE_ERROR * FOLD_SHARE * max_float(a->boldness, b->boldness);
    return saved > 0 ? error / saved : INFINITY;
}

static void unite(Merging *m, uint32_t kept, uint32_t absorbed, int round)
{
    Cluster *cluster = &m->clusters[kept];
    join_stretches(m, cluster, &m->clusters[absorbed]);
    cluster->stretch_count = (int)m->joined.count;
    cluster->stretches =
        arena_resize(m->arena, cluster->stretches, m->joined.count, sizeof(Stretch));
    memcpy(cluster->stretches, m->joined.items, m->joined.count * sizeof(Stretch));
    region_absorb(m->cast, &cluster->region, &m->clusters[absorbed].region);
    appraise(m, cluster);
    cluster->changed_in = round;
    m->parent[absorbed] = kept;
}

/* Keeps one border between each two clusters, and rates those that the last round changed. */
static void refresh_borders(Merging *m, Arena *scratch, int round)
{
    const uint32_t count = m->cast->count;
    uint32_t *keys = ARENA_NEW(scratch, uint32_t, m->borders.count);
    Border *old = ARENA_COPY(scratch, m->borders.items, m->borders.count);
    for (size_t i = 0; i < m->borders.count; i++) {
        const uint32_t a = sets_root(m->parent, old[i].a), b = sets_root(m->parent, old[i].b);
        old[i].a = a < b ? a : b;
        old[i].b = a < b ? b : a;
        keys[i] = a == b ? NONE : old[i].a;
    }
    const Buckets by_first = sets_by_key(scratch, keys, m->borders.count, count);
    uint32_t *met_by = sets_none(scratch, count);
    Border *kept = ARRAY_RESERVE(m->arena, &m->borders, m->borders.count);
    m->borders.count = 0;
    for (uint32_t i = 0; i < by_first.start[count]; i++) {
        Border border = old[by_first.members[i]];
        if (met_by[border.b] == border.a)
            continue;
        met_by[border.b] = border.a;
        const Cluster *a = &m->clusters[border.a], *b = &m->clusters[border.b];
        if (a->changed_in == round - 1 || b->changed_in == round - 1)
            border.rate = merging_rate(m, a, b);
        kept[m->borders.count++] = border;
    }
}

static void merge_round(Merging *m, int round, float rate)
{
    Arena *scratch = arena_create(m->arena);
    refresh_borders(m, scratch, round);
    Rank *order = ARENA_NEW(scratch, Rank, m->borders.count);
    size_t count = 0;
    for (uint32_t i = 0; i < m->borders.count; i++)
        if (m->borders.items[i].rate <= rate)
            order[count++] = (Rank){m->borders.items[i].rate, i};
    rank_sort(scratch, order, count);

    for (size_t i = 0; i < count; i++) {
        const Border *border = &m->borders.items[order[i].index];
        const uint32_t a = sets_root(m->parent, border->a), b = sets_root(m->parent, border->b);
        const Cluster *first = &m->clusters[a], *second = &m->clusters[b];
        const bool stale = first->changed_in == round || second->changed_in == round;
        if (a != b && (!stale || merging_rate(m, first, second) <= rate))
            unite(m, a, b, round);
    }
    arena_destroy(scratch);
}

static Regions collect(Arena *arena, const Merging *m)
{
    const Cast *cast = m->cast;
    uint32_t *roots = ARENA_NEW(m->arena, uint32_t, cast->count);
    for (uint32_t i = 0; i < cast->count; i++)
        roots[i] = sets_root(m->parent, i);
    const Buckets members = sets_by_key(arena, roots, cast->count, cast->count);
    for (uint32_t i = 0; i < cast->count; i++)
        members.members[i] = cast->sides[members.members[i]];
    Regions regions = {};
    for (uint32_t i = 0; i < cast->count; i++) {
        if (roots[i] != i)
            continue;
        Region region = m->clusters[i].region;
        region.sides = members.members + members.start[i];
        region.side_count = members.start[i + 1] - members.start[i];
        region.showings = ARENA_COPY(arena, region.showings, (size_t)cast->timeline->count);
        ARRAY_PUSH(arena, &regions, region);
    }
    return regions;
}

Regions merge(Arena *arena, const Cast *cast, const Prices *prices)
{
    /* Rising towards the full rate, so that faces of one plane meet before any go elsewhere. */
    static const float shares[] = {1e-4f, 1e-4f, 1e-3f, .01f, .03f, .07f,
                                   .15f,  .3f,   .5f,   .7f,  1,    1};
    Arena *scratch = arena_create(arena);
    Merging m = {.arena = scratch,
                 .cast = cast,
                 .prices = prices,
                 .clusters = ARENA_NEW(scratch, Cluster, cast->count),
                 .parent = sets_create(scratch, cast->count)};
    for (uint32_t i = 0; i < cast->count; i++) {
        Cluster *cluster = &m.clusters[i];
        cluster->region =
            region_create(scratch, cast, &cast->sides[i], 1, (Window){0, cast->timeline->count});
        cluster->stretches = region_find_stretches(scratch, cast->film->model, &cast->sides[i], 1,
                                                   &cluster->stretch_count);
        appraise(&m, cluster);
    }
    find_borders(&m);
    for (size_t i = 0; i < COUNT_OF(shares); i++)
        merge_round(&m, (int)i + 1, shares[i] * prices->rate * RATE_SHARE);
    const Regions regions = collect(arena, &m);
    arena_destroy(scratch);
    return regions;
}
