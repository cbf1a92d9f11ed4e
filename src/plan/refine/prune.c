/* Fewer vertices. An outline is free wherever later layers hide it, so this also finds overdraw: a
 * wall becomes one quad under its windows. */
#include "base/rank.h"
#include "plan/quadric.h"
#include "plan/quantise.h"
#include "plan/refine/moves.h"

/* Beyond this many pixels, an edge's stiffness says nothing about the error of moving it. */
constexpr float STIFF_REACH = 1.5f;
/* A change whose stiffness promises this many times its worth in error is not tried. */
constexpr float HOPELESS = 6.f;
/* How firmly a joined vertex is held between the two old ones, against the edges' stiffness. */
constexpr float CENTRING = 0.01f;
/* An edge with this share of its neighbours' stiffness counts as hidden. */
constexpr float HIDDEN_SHARE = 0.3f;

/* The vertices from `first` to `first + span - 1` of a ring, and the two beside them. */
typedef struct {
    const Easel *easel;
    int ring, first, span;
    const Point *tracks[4];
    const float *stiffness[3]; /* of the edges between them */
} Site;

static Site site_at(const Easel *easel, int ring_index, const float *stiffness, int first, int span)
{
    const Ring *ring = &easel->layer->rings[ring_index];
    const Keys keys = easel->layer->keys;
    Site site = {easel, ring_index, first, span, {0}, {0}};
    for (int i = 0; i < span + 2; i++)
        site.tracks[i] = ring_track(ring, keys, first - 1 + i);
    for (int i = 0; i < span + 1; i++)
        site.stiffness[i] = stiffness + (site.tracks[i] - ring->points);
    return site;
}

static vec2s point_at(const Point *track, int key)
{
    return (vec2s){{(float)track[key].x, (float)track[key].y}};
}

/* The error of moving one end of an edge this many units sideways. */
static float swing_error(const Site *site, float stiffness, float distance)
{
    const float reach = STIFF_REACH / site->easel->plan->grid;
    return stiffness * min_float(distance * distance, reach * reach) / 3;
}

/* The trial adds the ring that runs from the vertex before the site through `joined`, if there is
 * one, and back through the old vertices. */
static void propose(const Site *site, const Point *joined, float promised_error, Trials *trials)
{
    const Easel *easel = site->easel;
    const int key_count = easel->layer->keys.count, last = site->span + 1;
    int characters = joined ? -track_characters(site->tracks[0], joined, key_count) -
                                  track_characters(joined, site->tracks[last], key_count)
                            : -track_characters(site->tracks[0], site->tracks[last], key_count);
    for (int i = 0; i < last; i++)
        characters += track_characters(site->tracks[i], site->tracks[i + 1], key_count);
    const float bytes = (float)characters * easel->prices->digit;
    if (promised_error > HOPELESS * easel->prices->rate * bytes)
        return;

    const Point *order[5] = {site->tracks[0], joined};
    int count = joined ? 2 : 1;
    for (int i = last; i > 0; i--)
        order[count++] = site->tracks[i];
    Ring *patch = arena_resize(easel->scratch, nullptr, 1,
                               sizeof(Ring) + (size_t)(count * key_count) * sizeof(Point));
    *patch = (Ring){(Point *)(patch + 1), count};
    for (int i = 0; i < count; i++)
        memcpy(patch->points + (ptrdiff_t)i * key_count, order[i],
               (size_t)key_count * sizeof(Point));
    ARRAY_PUSH(easel->scratch, trials,
               (Trial){easel_part(easel, patch, 1), easel_part(easel, nullptr, 0), bytes, 0,
                       site->ring, site->first, site->span});
}

static void propose_drop(const Site *site, Trials *trials)
{
    float error = 0;
    for (int key = 0; key < site->easel->layer->keys.count; key++) {
        const vec2s before = point_at(site->tracks[0], key);
        const float height = glms_vec2_dot(outward_normal(before, point_at(site->tracks[2], key)),
                                           glms_vec2_sub(point_at(site->tracks[1], key), before));
        error += swing_error(site, site->stiffness[0][key] + site->stiffness[1][key], height);
    }
    propose(site, nullptr, error, trials);
}

/* At each key, the point nearest to the three edges' lines by their stiffness. With `extend`, it is
 * where the outer two meet, which only adds to the shape where the middle one is hidden. */
static void propose_join(const Site *site, bool extend, Point *joined, Trials *trials)
{
    const float farthest = 2 * (float)site->easel->plan->scene->height / site->easel->plan->grid;
    float error = 0;
    for (int key = 0; key < site->easel->layer->keys.count; key++) {
        const vec2s middle =
            glms_vec2_lerp(point_at(site->tracks[1], key), point_at(site->tracks[2], key), .5f);
        vec2s normals[3], pull = GLMS_VEC2_ZERO;
        float offsets[3], total = 1e-6f;
        Quadric held = {};
        for (int i = 0; i < 3; i++) {
            const vec2s from = point_at(site->tracks[i], key);
            const float weight = extend ? (float)(i != 1) : site->stiffness[i][key];
            normals[i] = outward_normal(from, point_at(site->tracks[i + 1], key));
            offsets[i] = glms_vec2_dot(normals[i], glms_vec2_sub(from, middle));
            held += quadric_across(normals[i]) * weight;
            pull = glms_vec2_muladds(normals[i], offsets[i] * weight, pull);
            total += weight;
        }
        const vec2s move = glms_vec2_clamp(
            quadric_solve(held / total + quadric_all_round(extend ? CENTRING / 20 : CENTRING),
                          glms_vec2_divs(pull, total)),
            -farthest, farthest);
        joined[key] = point_nearest(middle.x + move.x, middle.y + move.y);
        for (int i = 0; i < 3; i++)
            error += swing_error(site, site->stiffness[i][key],
                                 glms_vec2_dot(normals[i], move) - offsets[i]) /
                     2;
    }
    propose(site, joined, error, trials);
}

/* Whether the middle edge of a site hardly shows, next to the outer two. */
static bool is_hidden_between(const Site *site)
{
    float sums[3] = {};
    for (int i = 0; i < 3; i++)
        for (int key = 0; key < site->easel->layer->keys.count; key++)
            sums[i] += site->stiffness[i][key];
    return sums[1] <= HIDDEN_SHARE * (sums[0] + sums[2]);
}

/* `open` marks the vertices near which something may have become possible. */
static void propose_for_ring(const Easel *easel, int index, RingPulls pulls, const bool *open,
                             Trials *trials)
{
    const Ring *ring = &easel->layer->rings[index];
    const float *stiffness = pulls_stiffness(easel, ring, pulls);
    Point *joined = ARENA_NEW(easel->scratch, Point, (size_t)easel->layer->keys.count);
    for (int vertex = 0; vertex < ring->count; vertex++) {
        if (open && !open[vertex])
            continue;
        const Site one = site_at(easel, index, stiffness, vertex, 1);
        const Site two = site_at(easel, index, stiffness, vertex, 2);
        propose_drop(&one, trials);
        propose_join(&two, false, joined, trials);
        if (is_hidden_between(&two))
            propose_join(&two, true, joined, trials);
    }
}

/* Keeps the best trials that share no edge, and that leave each ring at least a triangle. */
static void choose(const Easel *easel, Trials *trials, bool **taken, bool record)
{
    const Layer *layer = easel->layer;
    Rank *best_first = ARENA_NEW(easel->scratch, Rank, trials->count);
    for (uint32_t i = 0; i < trials->count; i++)
        best_first[i] =
            (Rank){trials->items[i].error / max_float(trials->items[i].bytes, 1e-3f), i};
    rank_sort(easel->scratch, best_first, trials->count);

    int *dropped = ARENA_NEW(easel->scratch, int, (size_t)layer->ring_count);
    Trials chosen = {};
    for (size_t i = 0; i < trials->count; i++) {
        const Trial *trial = &trials->items[best_first[i].index];
        const int count = layer->rings[trial->ring].count;
        bool clashes = count - dropped[trial->ring] <= 3;
        for (int edge = -1; edge < trial->span; edge++)
            clashes |= taken[trial->ring][(trial->vertex + edge + count) % count];
        if (clashes)
            continue;
        for (int edge = -1; edge < trial->span; edge++)
            taken[trial->ring][(trial->vertex + edge + count) % count] = true;
        dropped[trial->ring]++;
        if (ledger_allows(easel->ledger, trial->error, trial->bytes))
            ARRAY_PUSH(easel->scratch, &chosen, *trial);
        else if (record)
            ledger_refuse(easel->ledger, trial->error, trial->bytes);
    }
    *trials = chosen;
}

/* Changes a ring to match the trials made on it. Returns its vertices to look at again, or nullptr.
 */
static bool *apply(const Easel *easel, int index, const Trials *made)
{
    Ring *ring = &easel->layer->rings[index];
    const Keys keys = easel->layer->keys;
    const size_t track_size = (size_t)keys.count * sizeof(Point);
    bool *gone = nullptr;
    for (const Trial *trial = made->items; trial < made->items + made->count; trial++) {
        if (trial->ring != index)
            continue;
        gone = gone ? gone : ARENA_NEW(easel->scratch, bool, (size_t)ring->count);
        gone[trial->vertex] = true;
        if (trial->span == 2)
            memcpy(ring_track(ring, keys, trial->vertex + 1),
                   ring_track(trial->added.rings, keys, 1), track_size);
    }
    if (!gone)
        return nullptr;
    bool *open = ARENA_NEW(easel->scratch, bool, (size_t)ring->count);
    const int count = ring->count;
    ring->count = 0;
    for (int vertex = 0; vertex < count; vertex++) {
        if (gone[vertex])
            continue;
        for (int near = count - 2; near <= count + 2; near++)
            open[ring->count] |= gone[(vertex + near) % count];
        memmove(ring->points + (ptrdiff_t)ring->count++ * keys.count,
                ring->points + (ptrdiff_t)vertex * keys.count, track_size);
    }
    return open;
}

void prune_vertices(const Easel *easel, RingPulls *pulls, int rounds)
{
    const Layer *layer = easel->layer;
    bool **open = ARENA_NEW(easel->scratch, bool *, (size_t)layer->ring_count);
    bool **taken = ARENA_NEW(easel->scratch, bool *, (size_t)layer->ring_count);
    for (int round = 0; round < rounds; round++) {
        Trials trials = {};
        for (int i = 0; i < layer->ring_count; i++) {
            if (layer->rings[i].count > 3 && (!round || open[i])) {
                taken[i] = ARENA_NEW(easel->scratch, bool, (size_t)layer->rings[i].count);
                propose_for_ring(easel, i, pulls[i], open[i], &trials);
            }
        }
        easel_try(easel, &trials);
        choose(easel, &trials, taken, round == 0);
        easel_make(easel, &trials);
        if (!trials.count)
            return;
        for (int i = 0; i < layer->ring_count; i++) {
            open[i] = apply(easel, i, &trials);
            pulls[i].items = open[i] ? nullptr : pulls[i].items;
        }
        pulls_measure(easel, pulls);
    }
}
