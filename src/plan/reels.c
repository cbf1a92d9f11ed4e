#include "plan/reels.h"

#include "plan/bounds.h"
#include "plan/quantise.h"

/* The stills that one of a reel's values draws. */
typedef struct {
    ARRAY(Ring) rings;
    int first, end;
} Slot;

typedef struct {
    Rgba colour;
    Slot **slots; /* for each segment, or nullptr */
    size_t position;
} Reel;

typedef struct {
    const Still *still;
    const Reel *reel;
    Bounds bounds;
} Placed;

typedef ARRAY(Placed) Stage;

typedef struct {
    Arena *arena;
    const Timeline *timeline;
    ARRAY(Reel *) reels; /* in the order of drawing */
    Stage *stages;       /* for each segment: what shows in it */
} Packing;

static int64_t turn(Point a, Point b, Point c)
{
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

/* Whether a line runs along an edge of `ring`, with all of it on one side and `other` beyond. */
static bool has_dividing_edge(const Ring *ring, const Ring *other)
{
    for (int i = 0, before = ring->count - 1; i < ring->count; before = i++) {
        bool sides[2][3] = {}; /* for each ring: whether it has points left, on and right */
        for (int which = 0; which < 2; which++) {
            const Ring *tested = which ? other : ring;
            for (int k = 0; k < tested->count; k++) {
                const int64_t side = turn(ring->points[before], ring->points[i], tested->points[k]);
                sides[which][(side >= 0) + (side > 0)] = true;
            }
        }
        if (!sides[1][1] && !(sides[0][0] && sides[1][0]) && !(sides[0][2] && sides[1][2]))
            return true;
    }
    return false;
}

/* Exact for convex rings. Others may be taken to overlap when they do not. */
static bool may_overlap(const Placed *a, const Placed *b)
{
    if (!bounds_meet(a->bounds, b->bounds))
        return false;
    for (const Ring *one = a->still->rings; one < a->still->rings + a->still->ring_count; one++)
        for (const Ring *two = b->still->rings; two < b->still->rings + b->still->ring_count; two++)
            if (!has_dividing_edge(one, two) && !has_dividing_edge(two, one))
                return true;
    return false;
}

static size_t lowest_position(const Packing *p, const Placed *placed)
{
    size_t lowest = 0;
    for (int segment = placed->still->first; segment < placed->still->end; segment++) {
        const Stage *stage = &p->stages[segment];
        for (const Placed *other = stage->items; other < stage->items + stage->count; other++)
            if (segment == max_int(placed->still->first, other->still->first) &&
                other->reel->position >= lowest && may_overlap(placed, other))
                lowest = other->reel->position + 1;
    }
    return lowest;
}

static bool has_slot_for(const Reel *reel, const Still *still)
{
    const Slot *slot = reel->slots[still->first];
    return slot && slot->first == still->first && slot->end == still->end;
}

static bool has_room_for(const Reel *reel, const Still *still)
{
    for (int segment = still->first; segment < still->end; segment++)
        if (reel->slots[segment])
            return false;
    return true;
}

static Reel *insert_reel(Packing *p, size_t position, Rgba colour)
{
    Reel *reel = ARENA_NEW(p->arena, Reel, 1);
    *reel = (Reel){colour, ARENA_NEW(p->arena, Slot *, (size_t)p->timeline->count), position};
    ARRAY_PUSH(p->arena, &p->reels, reel);
    for (size_t i = p->reels.count - 1; i > position; i--) {
        p->reels.items[i] = p->reels.items[i - 1];
        p->reels.items[i]->position = i;
    }
    return p->reels.items[position] = reel;
}

/* As low as it may go, which leaves the most choice to those that follow. */
static Reel *choose_reel(Packing *p, const Placed *placed)
{
    const size_t lowest = lowest_position(p, placed);
    Reel *roomy = nullptr;
    for (size_t i = lowest; i < p->reels.count; i++) {
        Reel *reel = p->reels.items[i];
        if (!rgba_equal(reel->colour, placed->still->colour))
            continue;
        if (has_slot_for(reel, placed->still))
            return reel;
        if (!roomy && has_room_for(reel, placed->still))
            roomy = reel;
    }
    return roomy ? roomy : insert_reel(p, lowest, placed->still->colour);
}

static void place(Packing *p, const Still *still)
{
    Placed placed = {still, nullptr,
                     bounds_of_rings(still->rings, still->ring_count, (Keys){.count = 1}, 0)};
    placed.reel = choose_reel(p, &placed);
    Slot *slot = placed.reel->slots[still->first];
    if (!slot)
        slot = ARENA_COPY(p->arena, (&(Slot){.first = still->first, .end = still->end}), 1);
    for (int i = 0; i < still->ring_count; i++)
        ARRAY_PUSH(p->arena, &slot->rings, still->rings[i]);
    for (int segment = still->first; segment < still->end; segment++) {
        placed.reel->slots[segment] = slot;
        ARRAY_PUSH(p->arena, &p->stages[segment], placed);
    }
}

static Layer layer_for(Arena *arena, const Timeline *timeline, const Slot *slot, Rgba colour)
{
    const Segment *last = &timeline->segments[slot->end - 1];
    const int begin_ms = timeline->segments[slot->first].begin_ms;
    const Keys one = keys_even(arena, 1, 0);
    const Layer sketch = {begin_ms,
                          last->begin_ms + last->duration_ms - begin_ms,
                          one,
                          slot->rings.items,
                          (int)slot->rings.count,
                          {.keys = one, .colours = &colour}};
    Layer layer = layer_copy(arena, &sketch);
    quantise_arrange(arena, &layer);
    return layer;
}

void reels_pack(Arena *arena, const Timeline *timeline, const Stills *stills, Plan *plan)
{
    Arena *scratch = arena_create(arena);
    Packing p = {scratch, timeline, {0}, ARENA_NEW(scratch, Stage, (size_t)timeline->count)};
    for (size_t i = 0; i < stills->count; i++)
        place(&p, &stills->items[i]);
    for (size_t i = 0; i < p.reels.count; i++) {
        const Reel *reel = p.reels.items[i];
        for (int segment = 0; segment < timeline->count; segment++)
            if (reel->slots[segment] && reel->slots[segment]->first == segment)
                ARRAY_PUSH(arena, &plan->layers,
                           layer_for(arena, timeline, reel->slots[segment], reel->colour));
    }
    arena_destroy(scratch);
}
