#include "plan/overlap.h"

#include "film/page.h"

typedef ARRAY(Overlap) OverlapList;

typedef struct {
    Arena *arena;
    const Cast *cast;
    const Regions *regions;
    Owners near;
    OverlapList *lists; /* for each segment */
} Search;

/* The overlaps of one segment, gathered a side at a time. */
typedef struct {
    const Search *search;
    int segment;
    OverlapList *list;
    uint32_t *latest; /* for each place: its last overlap as the upper side */
} Gathering;

Owners overlap_find_owners(Arena *arena, const Cast *cast, const Regions *regions, int reach)
{
    const Timeline *timeline = cast->timeline;
    const size_t segments = (size_t)timeline->count;
    const Owners owners = {sets_none(arena, cast->count * segments), segments};
    for (uint32_t i = 0; i < regions->count; i++) {
        const Region *region = &regions->items[i];
        for (int step = -reach; step < region->window.length + reach; step++) {
            const int segment = (region->window.first + step + timeline->count) % timeline->count;
            const bool inside = step >= 0 && step < region->window.length;
            for (uint32_t j = 0; j < region->side_count; j++) {
                uint32_t *owner =
                    &owners.regions[cast->place[region->sides[j]] * segments + (size_t)segment];
                if (inside || *owner == NONE)
                    *owner = i;
            }
        }
    }
    return owners;
}

/* `error` holds the area until the end. */
static void add_area(const Gathering *g, uint32_t under, uint32_t over_side, float area,
                     bool turned_away)
{
    const uint32_t over = g->search->cast->place[over_side];
    if (over == NONE)
        return;
    if (g->latest[over] == NONE || g->list->items[g->latest[over]].under != under) {
        g->latest[over] = (uint32_t)g->list->count;
        ARRAY_PUSH(g->search->arena, g->list, (Overlap){under, over, g->segment, 0, 0});
    }
    Overlap *overlap = &g->list->items[g->latest[over]];
    overlap->error += area;
    overlap->hole += turned_away ? area : 0;
}

static void gather_side(const Gathering *g, uint32_t place, const FilmFrame *frame, size_t *cursor)
{
    const uint32_t side = g->search->cast->sides[place], face = side / 2;
    const Cover *covers = frame->covers.items;
    while (*cursor < frame->covers.count && covers[*cursor].under / 2 < face)
        ++*cursor;
    const bool turned_away = frame->faces[face].back != (side & 1);
    for (size_t i = *cursor; i < frame->covers.count && covers[i].under / 2 == face; i++)
        add_area(g, place, covers[i].over, covers[i].area * frame->weight, turned_away);
    if (turned_away && frame->faces[face].visible > 0)
        add_area(g, place, side ^ 1, frame->faces[face].visible * frame->weight, true);
}

static Float4 colour_at(const Region *region, int segment, bool varies)
{
    const Showing *showing = &region->showings[segment];
    return varies && showing->visible > 0 ? showing->colour_sum / showing->visible
                                          : region_colour(region);
}

static void weigh_areas(const Gathering *g)
{
    const Search *search = g->search;
    const bool varies = search->cast->film->colours_vary;
    size_t kept = 0;
    for (size_t i = 0; i < g->list->count; i++) {
        Overlap overlap = g->list->items[i];
        const uint32_t upper = owner_of(&search->near, overlap.over, g->segment);
        const uint32_t lower = owner_of(&search->near, overlap.under, g->segment);
        if (upper == NONE || upper == lower)
            continue;
        const Float4 a = colour_at(&search->regions->items[upper], g->segment, varies);
        const Float4 b = colour_at(&search->regions->items[lower], g->segment, varies);
        overlap.error *= page_distance(lanes_over(a, b), lanes_over(b, a));
        g->list->items[kept++] = overlap;
    }
    g->list->count = kept;
}

static void gather_segment(void *context, size_t index, unsigned)
{
    const Search *search = context;
    const Cast *cast = search->cast;
    const Segment *segment = &cast->timeline->segments[index];
    Arena *scratch = arena_create(search->arena);
    OverlapList list = {};
    const Gathering g = {search, (int)index, &list, sets_none(scratch, cast->count)};
    size_t *cursors =
        ARENA_NEW(scratch, size_t, (size_t)(segment->end_frame - segment->first_frame));
    for (uint32_t place = 0; place < cast->count; place++)
        if (owner_of(&search->near, place, g.segment) != NONE)
            for (int frame = segment->first_frame; frame < segment->end_frame; frame++)
                gather_side(&g, place, &cast->film->frames[frame],
                            &cursors[frame - segment->first_frame]);
    weigh_areas(&g);
    search->lists[index] = list;
    arena_destroy(scratch);
}

Overlaps overlap_find(Job *job, Arena *arena, const Cast *cast, const Regions *regions)
{
    Arena *scratch = arena_create(arena);
    const size_t segments = (size_t)cast->timeline->count;
    Search search = {scratch, cast, regions,
                     overlap_find_owners(scratch, cast, regions, overlap_reach(cast->timeline)),
                     ARENA_NEW(scratch, OverlapList, segments)};
    workers_run(job->workers, segments, gather_segment, &search);

    size_t total = 0;
    for (size_t i = 0; i < segments; i++)
        total += search.lists[i].count;
    Overlaps overlaps = {.items = arena_resize(arena, nullptr, total, sizeof(Overlap))};
    for (size_t i = 0; i < segments; i++)
        for (size_t j = 0; j < search.lists[i].count; j++)
            overlaps.items[overlaps.count++] = search.lists[i].items[j];
    arena_destroy(scratch);
    return overlaps;
}
