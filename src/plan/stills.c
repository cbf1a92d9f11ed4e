#include "plan/stills.h"

#include "plan/reels.h"
#include "plan/tuck.h"

typedef struct {
    Arena *arena;
    const Cast *cast;
    Owners owners;
    float grid;
    Stills stills;
} Stepping;

static Ring *draw_rings(const Stepping *s, uint32_t region, const Circuits *circuits, int segment)
{
    const int frame = s->cast->timeline->segments[segment].first_frame;
    const Tucking tucking = {s->cast, &s->owners, region, {segment, segment}, frame};
    Ring *rings = ARENA_NEW(s->arena, Ring, circuits->count);
    for (size_t i = 0; i < circuits->count; i++) {
        const Circuit *circuit = &circuits->items[i];
        vec2s *points = ARENA_NEW(s->arena, vec2s, (size_t)circuit->turn_count);
        for (int step = 0, turn = 0; step < circuit->step_count; step++)
            if (circuit->steps[step].turns)
                points[turn++] = s->cast->film->frames[frame].points[circuit->steps[step].vertex];
        tuck(s->arena, &tucking, circuit, points);
        rings[i] =
            (Ring){ARENA_NEW(s->arena, Point, (size_t)circuit->turn_count), circuit->turn_count};
        for (int turn = 0; turn < circuit->turn_count; turn++)
            rings[i].points[turn] =
                point_nearest(points[turn].x / s->grid, points[turn].y / s->grid);
    }
    return rings;
}

static void add_stills(Stepping *s, uint32_t index, const Region *region, const Circuits *circuits)
{
    const Float4 colour = region_colour(region);
    Rgba paint = lanes_to_rgba(lanes_opaque(colour));
    paint.a = lanes_to_rgba(colour).a;

    bool drawn = false; /* whether the last still is the region as it now stands */
    for (int step = 0; step < region->window.length; step++) {
        const int segment = window_segment(s->cast->timeline, region->window, step);
        const Showing *showing = &region->showings[segment];
        if (showing->visible > 0) {
            if (!drawn)
                ARRAY_PUSH(s->arena, &s->stills,
                           (Still){draw_rings(s, index, circuits, segment), (int)circuits->count,
                                   paint, segment, 0});
            s->stills.items[s->stills.count - 1].end = segment + 1;
            drawn = true;
        }
        drawn &= !showing->moves && segment + 1 < s->cast->timeline->count;
    }
}

Plan stills_make(Arena *arena, const Cast *cast, const Regions *regions, float grid)
{
    Arena *scratch = arena_create(arena);
    Stepping s = {scratch, cast, overlap_find_owners(scratch, cast, regions, 0), grid, {0}};
    const Tracer tracer = outline_create_tracer(scratch, cast->film->model);
    for (uint32_t i = 0; i < regions->count; i++) {
        const Circuits circuits = outline_trace(scratch, &tracer, &regions->items[i]);
        if (circuits.count)
            add_stills(&s, i, &regions->items[i], &circuits);
    }
    Plan plan = {.scene = cast->film->scene,
                 .duration_ms = cast->timeline->duration_ms,
                 .grid = grid,
                 .stepped = true};
    reels_pack(arena, cast->timeline, &s.stills, &plan);
    arena_destroy(scratch);
    return plan;
}
