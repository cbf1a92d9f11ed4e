#include "plan/tuck.h"

#include "plan/quadric.h"

constexpr float TUCK_PIXELS = 0.8f;
/* Keeps a sharp corner from shooting out to where its two edges would meet. */
constexpr float BLUNTING = 0.05f;
/* A neighbour's width is its area over the edge's length if it is a quad, and twice that if not. */
constexpr float WIDTH_PER_AREA = 1.5f;

static bool is_drawn_later(const Tucking *t, uint32_t side)
{
    const uint32_t place = t->cast->place[side];
    for (int i = 0; i < 2 && place != NONE; i++) {
        const uint32_t owner = owner_of(t->owners, place, t->segments[i]);
        if (owner != NONE && owner > t->region)
            return true;
    }
    return false;
}

/* How far a step's edge can go under an opaque neighbour without coming out at its other side. */
static float room_beyond(const Tucking *t, const Step *step, float length)
{
    const Model *model = t->cast->film->model;
    const Corner *corner = &model->corners[step->corner];
    uint32_t count;
    const uint32_t *others = corners_at_edge(model, corner, &count);
    float room = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Corner *other = &model->corners[others[i]];
        const uint32_t side = side_across(step->side, corner, other);
        const FaceView *view = &t->cast->film->frames[t->frame].faces[other->face];
        if (other != corner && view->back == (side & 1) &&
            model->faces[other->face].colour[3] == 255 && is_drawn_later(t, side))
            room =
                max_float(clamp_float(WIDTH_PER_AREA * view->area / length, 0, TUCK_PIXELS), room);
    }
    return room;
}

/* For each of the circuit's straight edges: the mean of its steps' room, by length. */
static float *find_depths(Arena *arena, const Tucking *t, const Circuit *circuit)
{
    const vec2s *points = t->cast->film->frames[t->frame].points;
    float *depths = ARENA_NEW(arena, float, (size_t)circuit->turn_count);
    for (int edge = 0, i = 0; edge < circuit->turn_count; edge++) {
        float total = 0;
        do {
            const Step *step = &circuit->steps[i],
                       *next = &circuit->steps[++i % circuit->step_count];
            const float length =
                glms_vec2_distance(points[step->vertex], points[next->vertex]) + 1e-3f;
            depths[edge] += room_beyond(t, step, length) * length;
            total += length;
        } while (i < circuit->step_count && !circuit->steps[i].turns);
        depths[edge] /= total;
    }
    return depths;
}

void tuck(Arena *arena, const Tucking *tucking, const Circuit *circuit, vec2s *points)
{
    const int count = circuit->turn_count;
    const float *depths = find_depths(arena, tucking, circuit);
    vec2s *normals = ARENA_NEW(arena, vec2s, (size_t)count);
    for (int i = 0; i < count; i++)
        normals[i] = outward_normal(points[i], points[(i + 1) % count]);
    for (int i = 0, before = count - 1; i < count; before = i++) {
        const vec2s a = normals[before], b = normals[i];
        const Quadric edges = quadric_across(a) + quadric_across(b) + quadric_all_round(BLUNTING);
        const vec2s pull =
            glms_vec2_add(glms_vec2_scale(a, depths[before]), glms_vec2_scale(b, depths[i]));
        points[i] = glms_vec2_add(points[i], quadric_solve(edges, pull));
    }
}
