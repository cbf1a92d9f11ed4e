#include "prepare/weld.h"

#include "base/number.h"
#include "base/rank.h"
#include "prepare/boxtree.h"

constexpr float TOUCHING = 0.004f; /* pixels */
constexpr float STRAIGHT = 5e-4f;  /* the sine of the angle between edges of one line */

enum {
    MOST_EDGES_COMPARED = 16, /* at one vertex */
};

typedef struct {
    Arena *arena, *scratch;
    const Cutting *cutting;
    float tolerance;
    ARRAY(Anchor) vertices;
    ARRAY(vec3s) positions; /* of the vertices, in the blend of poses */
    ARRAY(Face) faces;
    ARRAY(Corner) corners;
    BoxTree vertex_tree;
    Indices near;
    ARRAY(Rank) stops;
} Welding;

static BoxTree tree_of_points(Arena *arena, const vec3s *points, size_t count, float margin)
{
    Box *boxes = ARENA_NEW(arena, Box, count);
    for (size_t i = 0; i < count; i++)
        boxes[i] = box_around(&points[i], 1, margin);
    return boxtree_build(arena, boxes, count);
}

/* Returns the vertex of every piece's every corner, in order. */
static uint32_t *find_vertices(Welding *w)
{
    const Cutting *cutting = w->cutting;
    ARRAY(Anchor) anchors = {};
    ARRAY(vec3s) points = {};
    for (size_t i = 0; i < cutting->pieces.count; i++) {
        for (int corner = 0; corner < cutting->pieces.items[i].count; corner++) {
            const Anchor anchor = piece_anchor(cutting, &cutting->pieces.items[i], corner);
            ARRAY_PUSH(w->scratch, &anchors, anchor);
            ARRAY_PUSH(w->scratch, &points, anchor_position(&anchor, cutting->survey->blend));
        }
    }
    ARRAY_RESERVE(w->scratch, &w->positions, points.count);
    const BoxTree tree = tree_of_points(w->scratch, points.items, points.count, 0);
    uint32_t *vertex = sets_none(w->scratch, points.count);
    for (size_t i = 0; i < points.count; i++) {
        if (vertex[i] != NONE)
            continue;
        vertex[i] = (uint32_t)w->vertices.count;
        boxtree_find(w->scratch, &tree, box_around(&points.items[i], 1, w->tolerance), &w->near);
        for (size_t j = 0; j < w->near.count; j++)
            if (vertex[w->near.items[j]] == NONE)
                vertex[w->near.items[j]] = vertex[i];
        ARRAY_PUSH(w->arena, &w->vertices, anchors.items[i]);
        ARRAY_PUSH(w->scratch, &w->positions, points.items[i]);
    }
    w->vertex_tree =
        tree_of_points(w->scratch, w->positions.items, w->positions.count, w->tolerance);
    return vertex;
}

/* Adds the corner `from`, and one for each vertex that lies on the way to `to`. */
static void add_corners(Welding *w, uint32_t from, uint32_t to)
{
    const vec3s ends[2] = {w->positions.items[from], w->positions.items[to]};
    const vec3s way = glms_vec3_sub(ends[1], ends[0]);
    boxtree_find(w->scratch, &w->vertex_tree, box_around(ends, 2, 0), &w->near);
    w->stops.count = 0;
    ARRAY_PUSH(w->scratch, &w->stops, (Rank){0, from});
    for (size_t i = 0; i < w->near.count; i++) {
        const uint32_t vertex = w->near.items[i];
        const vec3s offset = glms_vec3_sub(w->positions.items[vertex], ends[0]);
        const float share = glms_vec3_dot(offset, way) / glms_vec3_norm2(way);
        if (vertex != from && vertex != to && share > 0 && share < 1 &&
            glms_vec3_distance2(offset, glms_vec3_scale(way, share)) < w->tolerance * w->tolerance)
            ARRAY_PUSH(w->scratch, &w->stops, (Rank){share, vertex});
    }
    rank_sort(w->scratch, w->stops.items, w->stops.count);
    for (size_t i = 0; i < w->stops.count; i++)
        ARRAY_PUSH(w->arena, &w->corners,
                   (Corner){.vertex = w->stops.items[i].index, .face = (uint32_t)w->faces.count});
}

static void add_face(Welding *w, const Piece *piece, const uint32_t *vertex)
{
    const Draft *draft = w->cutting->draft;
    const uint32_t first = (uint32_t)w->corners.count;
    int sides = 0;
    for (int i = 0; i < piece->count && piece->colour[3] >= 1; i++) {
        if (vertex[i] != vertex[(i + 1) % piece->count]) {
            add_corners(w, vertex[i], vertex[(i + 1) % piece->count]);
            sides++;
        }
    }
    if (sides < 3) {
        w->corners.count = first;
        return;
    }
    Face face = {.colour = piece->colour,
                 .first_corner = first,
                 .corner_count = (uint32_t)w->corners.count - first,
                 .triangle = draft->origin[piece->triangle],
                 .family = piece->family,
                 .unlit =
                     draft->mesh.materials[draft->mesh.triangles[piece->triangle].material].unlit};
    face.colour[3] = (float)round_int(face.colour[3]);
    ARRAY_PUSH(w->arena, &w->faces, face);
}

static uint32_t next_vertex(const Model *model, uint32_t corner)
{
    const Face *face = &model->faces[model->corners[corner].face];
    const bool last = corner + 1 == face->first_corner + face->corner_count;
    return model->corners[last ? face->first_corner : corner + 1].vertex;
}

/* An edge runs from its lower vertex to its higher one. */
static void find_edges(const Welding *w, Model *model)
{
    uint32_t *keys = ARENA_NEW(w->scratch, uint32_t, model->corner_count);
    for (uint32_t i = 0; i < model->corner_count; i++) {
        Corner *corner = &model->corners[i];
        corner->reversed = corner->vertex > next_vertex(model, i);
        keys[i] = corner->reversed ? next_vertex(model, i) : corner->vertex;
    }
    const Buckets leaving = sets_by_key(w->scratch, keys, model->corner_count, model->vertex_count);
    uint32_t *edge_to = sets_none(w->scratch, model->vertex_count);
    model->edges = ARENA_NEW(w->arena, Edge, model->corner_count);
    for (uint32_t i = 0; i < model->corner_count; i++) {
        const uint32_t index = leaving.members[i], from = keys[index];
        Corner *corner = &model->corners[index];
        const uint32_t to = corner->reversed ? corner->vertex : next_vertex(model, index);
        if (edge_to[to] == NONE || model->edges[edge_to[to]].from != from) {
            edge_to[to] = model->edge_count++;
            model->edges[edge_to[to]] = (Edge){.from = from, .to = to};
        }
        keys[index] = corner->edge = edge_to[to];
    }
    model->edge_corners = sets_by_key(w->arena, keys, model->corner_count, model->edge_count);
}

static vec3s edge_way(const Welding *w, const Edge *edge)
{
    return glms_vec3_sub(w->positions.items[edge->to], w->positions.items[edge->from]);
}

static void find_lines(const Welding *w, Model *model)
{
    const size_t end_count = (size_t)2 * model->edge_count;
    uint32_t *ends = ARENA_NEW(w->scratch, uint32_t, end_count);
    vec3s *direction = ARENA_NEW(w->scratch, vec3s, model->edge_count);
    for (size_t i = 0; i < model->edge_count; i++) {
        ends[2 * i] = model->edges[i].from;
        ends[2 * i + 1] = model->edges[i].to;
        direction[i] = glms_vec3_normalize(edge_way(w, &model->edges[i]));
    }
    const Buckets meeting = sets_by_key(w->scratch, ends, end_count, model->vertex_count);
    uint32_t *line = sets_create(w->scratch, model->edge_count);
    for (size_t i = 0; i < end_count; i++) {
        const uint32_t a = meeting.members[i] / 2,
                       past = meeting.start[ends[meeting.members[i]] + 1];
        for (size_t j = i + 1; j < past && j <= i + MOST_EDGES_COMPARED; j++) {
            const uint32_t b = meeting.members[j] / 2;
            if (glms_vec3_norm2(glms_vec3_cross(direction[a], direction[b])) < STRAIGHT * STRAIGHT)
                line[sets_root(line, b)] = sets_root(line, a);
        }
    }
    for (uint32_t i = 0; i < model->edge_count; i++) {
        Edge *edge = &model->edges[i];
        edge->line = sets_root(line, i);
        edge->length = glms_vec3_dot(edge_way(w, edge), direction[edge->line]) *
                       w->cutting->survey->pixels_per_unit;
    }
}

Model weld_pieces(Arena *arena, const Cutting *cutting)
{
    Welding w = {.arena = arena,
                 .scratch = arena_create(arena),
                 .cutting = cutting,
                 .tolerance = TOUCHING / cutting->survey->pixels_per_unit};
    const uint32_t *vertices = find_vertices(&w);

    /* In the order of their triangles, since the later face wins a tie in depth. */
    const size_t count = cutting->pieces.count;
    Rank *order = ARENA_NEW(w.scratch, Rank, count);
    uint32_t *first_vertex = ARENA_NEW(w.scratch, uint32_t, count + 1);
    for (uint32_t i = 0; i < count; i++) {
        order[i] = (Rank){(float)cutting->draft->origin[cutting->pieces.items[i].triangle], i};
        first_vertex[i + 1] = first_vertex[i] + (uint32_t)cutting->pieces.items[i].count;
    }
    rank_sort(w.scratch, order, count);
    for (size_t i = 0; i < count; i++)
        add_face(&w, &cutting->pieces.items[order[i].index],
                 vertices + first_vertex[order[i].index]);

    Model model = {.vertices = w.vertices.items,
                   .faces = w.faces.items,
                   .corners = w.corners.items,
                   .vertex_count = (uint32_t)w.vertices.count,
                   .face_count = (uint32_t)w.faces.count,
                   .corner_count = (uint32_t)w.corners.count};
    find_edges(&w, &model);
    find_lines(&w, &model);
    arena_destroy(w.scratch);
    return model;
}
