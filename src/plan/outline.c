#include "plan/outline.h"

typedef struct {
    Step step;
    uint32_t to, next_leaving;
} Loose;

typedef ARRAY(Loose) LooseSteps;

Tracer outline_create_tracer(Arena *arena, const Model *model)
{
    return (Tracer){model, ARENA_NEW(arena, int, model->edge_count),
                    sets_none(arena, model->vertex_count)};
}

static int direction_of(const Corner *corner, uint32_t side)
{
    return corner->reversed != (side & 1) ? -1 : 1;
}

/* The edges that no other side of the region cancels. Leaves the balances at zero. */
static LooseSteps find_steps(Arena *arena, const Tracer *tracer, const Region *region)
{
    const Model *model = tracer->model;
    const uint32_t *end = region->sides + region->side_count;
    for (const uint32_t *side = region->sides; side < end; side++) {
        const Face *face = &model->faces[*side / 2];
        for (uint32_t i = face->first_corner; i < face->first_corner + face->corner_count; i++)
            tracer->balance[model->corners[i].edge] += direction_of(&model->corners[i], *side);
    }
    LooseSteps steps = {};
    for (const uint32_t *side = region->sides; side < end; side++) {
        const Face *face = &model->faces[*side / 2];
        for (uint32_t i = face->first_corner; i < face->first_corner + face->corner_count; i++) {
            const Edge *edge = &model->edges[model->corners[i].edge];
            const int direction = direction_of(&model->corners[i], *side);
            if (tracer->balance[model->corners[i].edge] * direction <= 0)
                continue;
            tracer->balance[model->corners[i].edge] -= direction;
            const uint32_t from = direction > 0 ? edge->from : edge->to;
            ARRAY_PUSH(arena, &steps,
                       (Loose){{from, i, *side, false},
                               edge->from + edge->to - from,
                               tracer->leaving[from]});
            tracer->leaving[from] = (uint32_t)steps.count - 1;
        }
    }
    return steps;
}

static uint32_t line_of(const Model *model, const Step *step)
{
    return model->edges[model->corners[step->corner].edge].line;
}

/* Marks the turns, and starts the ring at one. */
static Circuit close_circuit(Arena *arena, const Model *model, Step *steps, int count)
{
    Step *turned = ARENA_NEW(arena, Step, (size_t)count);
    Circuit circuit = {turned, count, 0};
    int start = 0;
    for (int i = 0; i < count; i++) {
        steps[i].turns = line_of(model, &steps[i]) != line_of(model, &steps[i ? i - 1 : count - 1]);
        circuit.turn_count += steps[i].turns;
        start = steps[i].turns ? i : start;
    }
    for (int i = 0; i < count; i++)
        turned[i] = steps[(start + i) % count];
    return circuit;
}

Circuits outline_trace(Arena *arena, const Tracer *tracer, const Region *region)
{
    const LooseSteps loose = find_steps(arena, tracer, region);
    Step *steps = ARENA_NEW(arena, Step, loose.count);
    Circuits circuits = {};
    for (size_t i = 0; i < loose.count; i++) {
        const uint32_t start = loose.items[i].step.vertex;
        int count = 0;
        for (uint32_t at = start; tracer->leaving[at] != NONE && (!count || at != start);) {
            const Loose *next = &loose.items[tracer->leaving[at]];
            tracer->leaving[at] = next->next_leaving;
            steps[count++] = next->step;
            at = next->to;
        }
        const Circuit circuit =
            count ? close_circuit(arena, tracer->model, steps, count) : (Circuit){};
        if (circuit.turn_count >= 3)
            ARRAY_PUSH(arena, &circuits, circuit);
    }
    return circuits;
}
