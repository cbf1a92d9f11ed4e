#include "plan/region.h"

#include "base/rank.h"
#include "film/page.h"

constexpr float BOLD_WIDTH = 1.5f; /* pixels */
constexpr float FORESHORTENING = 0.8f;

static void add_showing(Showing *sum, Showing part)
{
    sum->colour_sum += part.colour_sum;
    sum->visible += part.visible;
    sum->turned_away += part.turned_away;
    sum->moves |= part.moves;
}

Region region_create(Arena *arena, const Cast *cast, const uint32_t *sides, uint32_t count,
                     Window window)
{
    const Timeline *timeline = cast->timeline;
    Region region = {.sides = ARENA_COPY(arena, sides, count),
                     .side_count = count,
                     .window = window,
                     .showings = ARENA_NEW(arena, Showing, (size_t)timeline->count)};
    for (uint32_t i = 0; i < count; i++) {
        const Sighting *sighting = cast_sightings(cast, sides[i]);
        for (int segment = 0; segment < timeline->count; segment++, sighting++) {
            Showing *showing = &region.showings[segment];
            showing->turned_away += sighting->turned_away;
            showing->moves |= sighting->moves;
            if (sighting->visible > 0 && window_holds(timeline, window, segment)) {
                showing->visible += sighting->visible;
                showing->colour_sum +=
                    film_colour(cast->film, sides[i] / 2, sighting->light) * sighting->visible;
            }
        }
    }
    for (int segment = 0; segment < timeline->count; segment++)
        add_showing(&region.total, region.showings[segment]);
    return region;
}

Stretch *region_find_stretches(Arena *arena, const Model *model, const uint32_t *sides,
                               uint32_t side_count, int *count)
{
    size_t edge_count = 0;
    for (uint32_t i = 0; i < side_count; i++)
        edge_count += model->faces[sides[i] / 2].corner_count;
    Stretch *stretches = ARENA_NEW(arena, Stretch, 2 * edge_count);
    Stretch *loose = stretches + edge_count;
    Rank *order = ARENA_NEW(arena, Rank, edge_count);
    for (uint32_t i = 0, next = 0; i < side_count; i++) {
        const Face *face = &model->faces[sides[i] / 2];
        for (uint32_t j = 0; j < face->corner_count; j++, next++) {
            const Corner *corner = &model->corners[face->first_corner + j];
            const Edge *edge = &model->edges[corner->edge];
            loose[next] = (Stretch){edge->line, corner->reversed != (sides[i] & 1) ? -edge->length
                                                                                   : edge->length};
            order[next] = (Rank){(float)edge->line, next};
        }
    }
    rank_sort(arena, order, edge_count);

    *count = 0;
    for (size_t i = 0; i < edge_count;) {
        Stretch stretch = {loose[order[i].index].line, 0};
        for (; i < edge_count && loose[order[i].index].line == stretch.line; i++)
            stretch.length += loose[order[i].index].length;
        if (fabsf(stretch.length) > STRETCH_LEAST)
            stretches[(*count)++] = stretch;
    }
    return stretches;
}

void region_measure_outline(Region *region, const Stretch *stretches, int count)
{
    region->corners = max_int(count, 3);
    region->perimeter = 0;
    for (int i = 0; i < count; i++)
        region->perimeter += fabsf(stretches[i].length);
}

Region region_create_measured(Arena *arena, const Cast *cast, const uint32_t *sides, uint32_t count,
                              Window window)
{
    Region region = region_create(arena, cast, sides, count, window);
    Arena *scratch = arena_create(arena);
    int stretch_count;
    const Stretch *stretches =
        region_find_stretches(scratch, cast->film->model, sides, count, &stretch_count);
    region_measure_outline(&region, stretches, stretch_count);
    arena_destroy(scratch);
    return region;
}

void region_absorb(const Cast *cast, Region *region, const Region *other)
{
    for (int segment = 0; segment < cast->timeline->count; segment++)
        add_showing(&region->showings[segment], other->showings[segment]);
    add_showing(&region->total, other->total);
}

float region_boldness(const Cast *cast, const Region *region)
{
    /* The area while it shows, weighted towards the times when it is largest. */
    float squares = 0;
    for (int segment = 0; segment < cast->timeline->count; segment++) {
        const float visible = region->showings[segment].visible;
        squares += visible * visible / (float)cast->timeline->segments[segment].duration_ms;
    }
    const float area =
        squares * (float)cast->timeline->duration_ms / max_float(region->total.visible, 1e-20f);
    const float width = 2 * area / max_float(region->perimeter * FORESHORTENING, 1e-3f);
    return width / (width + BOLD_WIDTH / 2);
}

/* Ward's measure: the rise in squared error when two means become one. */
static float pooling_error(const Showing *a, const Showing *b)
{
    if (!(a->visible > 0 && b->visible > 0))
        return 0;
    return page_distance(a->colour_sum / a->visible, b->colour_sum / b->visible) * a->visible *
           b->visible / (a->visible + b->visible);
}

static bool is_opaque(const Cast *cast, const Region *region)
{
    return cast->film->model->faces[region->sides[0] / 2].colour[3] == 255;
}

float region_blend_error(const Cast *cast, const Region *a, const Region *b)
{
    if (is_opaque(cast, a) != is_opaque(cast, b))
        return INFINITY;
    float changing = 0;
    for (int segment = 0; cast->film->colours_vary && segment < cast->timeline->count; segment++)
        changing += pooling_error(&a->showings[segment], &b->showings[segment]);
    return max_float(pooling_error(&a->total, &b->total), changing);
}

int region_count_keys(const Cast *cast, const Region *a, const Region *b, Window window)
{
    const Timeline *timeline = cast->timeline;
    if (!cast->has_rests)
        return window.length + (timeline->count > 1 && !timeline->stepped);
    int keys = 0;
    bool moved = true;
    for (int step = 0; step < window.length; step++) {
        const int segment = window_segment(timeline, window, step);
        const bool moves = a->showings[segment].moves || b->showings[segment].moves;
        keys += moved || (moves && !timeline->stepped);
        moved = moves;
    }
    return keys + (!timeline->stepped && (keys > 1 || moved));
}

float region_layer_bytes(const Cast *cast, const Prices *prices, int corners, int segments)
{
    const float key = (float)corners * VERTEX_DIGITS * prices->digit;
    if (cast->timeline->count == 1)
        return STILL_MARKUP * prices->markup + key;
    if (cast->timeline->stepped)
        return STEP_DIGITS * prices->digit + key * (float)segments;
    return LAYER_MARKUP * prices->markup + key * (float)(segments + 1);
}
