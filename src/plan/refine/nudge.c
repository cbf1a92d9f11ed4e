/* One damped Gauss-Newton step for all of a ring's keys together, rounded to the grid. It fits keys
 * where the edges show most, closes hairlines, and makes up for what other moves took away. */
#include "base/sets.h"
#include "plan/quadric.h"
#include "plan/quantise.h"
#include "plan/refine/moves.h"

/* A point that few sheets saw moves less: by this share of one sheet's pull. */
constexpr float WITNESS_DAMPING = 0.15f;
/* And with this share it moves as at the keys beside it. */
constexpr float KEY_TIE = 0.03f;

enum {
    MOST_ROUNDS = 6,
    SMOOTH_PASSES = 4,
    ROUNDING_PASSES = 2,
};

constexpr float LONGEST_STEP = 1.2f; /* pixels */
/* Damping: a share of a point's own stiffness, against sliding along its edge. */
constexpr float SLIDING_DAMPING = 0.01f;
/* And the squared error of a pixel that is noise, so that a faint edge is not moved by it. */
constexpr float NOISE = 80.f;

/* One vertex at one key. */
typedef struct {
    Quadric own;
    Quadric next_key, next_vertex, next_both; /* its ties to those points */
    Quadric witnesses;                        /* its pulls, each weighted by its own stiffness */
    float witness_weight;
    vec2s slope; /* at the move so far */
    vec2s move;
} Node;

typedef struct {
    const Easel *easel;
    const Ring *ring;
    int key_count;
    Node *nodes; /* each vertex has a spare one before its first key and after its last */
} Net;

static Node *node_at(const Net *net, int vertex, int key)
{
    vertex += vertex < 0 ? net->ring->count : vertex == net->ring->count ? -vertex : 0;
    return &net->nodes[vertex * (net->key_count + 2) + key + 1];
}

static void add_pull(Node *from, Node *to, const Pull *pull, float late)
{
    const float early = 1 - late;
    const Quadric across = quadric_across(pull->normal);
    const Quadric at_early = across * (early * early), between = across * (early * late),
                  at_late = across * (late * late);
    const float whole = (pull->curve[0] + 2 * pull->curve[1] + pull->curve[2]) / 3;
    Node *const ends[2] = {from, to};
    for (size_t end = 0; end < 2; end++) {
        Node *node = ends[end];
        node[0].witnesses += across * (whole * whole);
        node[1].witnesses += across * (whole * whole);
        node[0].witness_weight += whole;
        node[1].witness_weight += whole;
        node[0].own += at_early * pull->curve[2 * end];
        node[1].own += at_late * pull->curve[2 * end];
        node[0].next_key += between * pull->curve[2 * end];
        node[0].slope = glms_vec2_muladds(pull->normal, pull->slope[end] * early, node[0].slope);
        node[1].slope = glms_vec2_muladds(pull->normal, pull->slope[end] * late, node[1].slope);
    }
    from[0].next_vertex += at_early * pull->curve[1];
    from[1].next_vertex += at_late * pull->curve[1];
    from[0].next_both += between * pull->curve[1]; /* also ties from[1] to to[0] */
}

static Net build(const Easel *easel, const Ring *ring, const Pull *pull)
{
    const Keys keys = easel->layer->keys;
    const Net net = {
        easel, ring, keys.count,
        ARENA_NEW(easel->scratch, Node, (size_t)ring->count * ((size_t)keys.count + 2))};
    for (int visit = 0; visit < easel->visit_count; visit++) {
        const Between at = keys_locate(keys, easel->visits[visit].ms);
        for (int edge = 0; edge < ring->count; edge++, pull++)
            if (pull->curve[1] > 0)
                add_pull(node_at(&net, edge, at.key), node_at(&net, edge + 1, at.key), pull,
                         at.next_share);
    }
    const float grid = easel->plan->grid;
    const float floor = NOISE * easel->visits->sheet->share * grid * grid;
    for (int vertex = 0; vertex < ring->count; vertex++) {
        for (Node *node = node_at(&net, vertex, 0), *end = node + keys.count; node < end; node++) {
            node->witnesses /= max_float(node->witness_weight, 1e-20f);
            node->own += node->witnesses * WITNESS_DAMPING +
                         quadric_all_round(
                             (node->witnesses[0] + node->witnesses[2]) * SLIDING_DAMPING + floor);
        }
        for (Node *node = node_at(&net, vertex, 0), *end = node + keys.count - 1; node < end;
             node++) {
            const Quadric tie = (node[0].witnesses + node[1].witnesses) * KEY_TIE;
            node[0].own += tie;
            node[1].own += tie;
            node->next_key -= tie;
        }
    }
    return net;
}

static void feel(Node *node, Quadric tie, vec2s step)
{
    node->slope = glms_vec2_add(node->slope, quadric_apply(tie, step));
}

static void move_node(const Net *net, int vertex, int key, vec2s move)
{
    Node *node = node_at(net, vertex, key);
    Node *before = node_at(net, vertex - 1, key), *after = node_at(net, vertex + 1, key);
    const vec2s step = glms_vec2_sub(move, node->move);
    node->move = move;
    feel(node, node->own, step);
    feel(node - 1, node[-1].next_key, step);
    feel(node + 1, node->next_key, step);
    feel(before - 1, before[-1].next_both, step);
    feel(before, before->next_vertex, step);
    feel(before + 1, before->next_both, step);
    feel(after - 1, node[-1].next_both, step);
    feel(after, node->next_vertex, step);
    feel(after + 1, node->next_both, step);
}

/* Where the node would best be, with all others where they are. */
static vec2s best_move(const Net *net, const Node *node)
{
    const float longest = max_float(LONGEST_STEP / net->easel->plan->grid, 1);
    return glms_vec2_clamp(glms_vec2_sub(node->move, quadric_solve(node->own, node->slope)),
                           -longest, longest);
}

static Point moved_point(const Net *net, int vertex, int key)
{
    const Point point = ring_track(net->ring, net->easel->layer->keys, vertex)[key];
    const vec2s move = node_at(net, vertex, key)->move;
    return (Point){point.x + round_int(move.x), point.y + round_int(move.y)};
}

/* Of the four whole moves around the best, the one with the least error and digits. */
static vec2s best_whole_move(const Net *net, int vertex, int key)
{
    const Node *node = node_at(net, vertex, key);
    const vec2s ideal = best_move(net, node);
    const Point point = ring_track(net->ring, net->easel->layer->keys, vertex)[key];
    const Point before = moved_point(net, vertex - 1, key),
                after = moved_point(net, vertex + 1, key);
    const float digit = net->easel->prices->rate * net->easel->prices->digit;
    vec2s best = GLMS_VEC2_ZERO;
    float least = INFINITY;
    for (int i = 0; i < 4; i++) {
        const Point whole = {floor_int(ideal.x) + i % 2, floor_int(ideal.y) + i / 2};
        const Point moved = {point.x + whole.x, point.y + whole.y};
        const vec2s move = {{(float)whole.x, (float)whole.y}}, off = glms_vec2_sub(move, ideal);
        const float cost =
            glms_vec2_dot(off, quadric_apply(node->own, off)) +
            digit * (float)(step_characters(before, moved) + step_characters(moved, after));
        if (cost < least) {
            least = cost;
            best = move;
        }
    }
    return best;
}

static Ring nudged_ring(const Easel *easel, const Ring *ring, const Pull *pulls)
{
    const Net net = build(easel, ring, pulls);
    for (int pass = 0; pass < SMOOTH_PASSES + ROUNDING_PASSES; pass++)
        for (int vertex = 0; vertex < ring->count; vertex++)
            for (int key = 0; key < net.key_count; key++)
                move_node(&net, vertex, key,
                          pass < SMOOTH_PASSES ? best_move(&net, node_at(&net, vertex, key))
                                               : best_whole_move(&net, vertex, key));
    const Ring nudged = {
        ARENA_NEW(easel->scratch, Point, (size_t)ring->count * (size_t)net.key_count), ring->count};
    for (int vertex = 0; vertex < ring->count; vertex++)
        for (int key = 0; key < net.key_count; key++)
            nudged.points[vertex * net.key_count + key] = moved_point(&net, vertex, key);
    return nudged;
}

static size_t ring_size(const Ring *ring, Keys keys)
{
    return (size_t)ring->count * (size_t)keys.count * sizeof(Point);
}

static void propose(const Easel *easel, int index, RingPulls pulls, Ring *nudged, Trials *trials)
{
    const Keys keys = easel->layer->keys;
    Ring *ring = &easel->layer->rings[index];
    *nudged = nudged_ring(easel, ring, pulls.items);
    const int saved =
        ring_characters(ring, keys, 0, keys.count) - ring_characters(nudged, keys, 0, keys.count);
    if (memcmp(nudged->points, ring->points, ring_size(ring, keys)) != 0)
        ARRAY_PUSH(easel->scratch, trials,
                   (Trial){easel_part(easel, nudged, 1), easel_part(easel, ring, 1),
                           (float)saved * easel->prices->digit, .ring = index});
}

void nudge(const Easel *easel, RingPulls *pulls, float lively_share)
{
    const Layer *layer = easel->layer;
    Ring *nudged = ARENA_NEW(easel->scratch, Ring, (size_t)layer->ring_count);
    int *lively = (int *)sets_create(easel->scratch, (size_t)layer->ring_count);
    for (int round = 0, count = layer->ring_count; round < MOST_ROUNDS && count; round++) {
        Trials trials = {};
        pulls_measure(easel, pulls);
        for (int i = 0; i < count; i++)
            propose(easel, lively[i], pulls[lively[i]], &nudged[lively[i]], &trials);
        easel_make(easel, &trials);
        count = 0;
        for (const Trial *trial = trials.items; trial < trials.items + trials.count; trial++) {
            const Ring *ring = &layer->rings[trial->ring];
            memcpy(ring->points, nudged[trial->ring].points, ring_size(ring, layer->keys));
            const float bytes =
                (float)(ring->count * layer->keys.count) * VERTEX_DIGITS * easel->prices->digit;
            if (-trial->error > lively_share * easel->prices->rate * bytes) {
                lively[count++] = trial->ring;
                pulls[trial->ring].items = nullptr;
            }
        }
    }
}
