#include "film/census.h"

struct Census {
    Arena *arena;
    const Model *model;
    RasterKernels kernels;
    int columns, rows; /* of cells */
    float sample_area;
    bool any_see_through;

    const Facets *facets; /* of the frame in hand */
    const float *lift;
    Cell *opaque, *nearest; /* the second with see-through faces too, if there are any */
    uint16_t *inside, *winning;
    uint32_t *tally; /* for each face: samples in which it covers the face in hand */
    ARRAY(uint32_t) tallied;
    ARRAY(Cover) covers;
};

static bool is_see_through(const Face *face)
{
    return face->colour[3] < 255;
}

Census *census_create(const Job *job, Arena *arena, const Film *film, int columns, int rows)
{
    const Model *model = film->model;
    const size_t cells = (size_t)columns * (size_t)rows;
    const float pixels = (float)film->scene->width * (float)film->scene->height;
    bool any_see_through = false;
    for (uint32_t i = 0; i < model->face_count; i++)
        any_see_through |= is_see_through(&model->faces[i]);
    const Census census = {.arena = arena,
                           .model = model,
                           .kernels = raster_kernels(job),
                           .columns = columns,
                           .rows = rows,
                           .sample_area = pixels / (float)(cells * CELL_SAMPLES),
                           .any_see_through = any_see_through,
                           .opaque = ARENA_NEW(arena, Cell, cells),
                           .nearest = ARENA_NEW(arena, Cell, any_see_through ? cells : 0),
                           .inside = ARENA_NEW(arena, uint16_t, (size_t)columns),
                           .winning = ARENA_NEW(arena, uint16_t, (size_t)columns),
                           .tally = ARENA_NEW(arena, uint32_t, model->face_count)};
    return ARENA_COPY(arena, &census, 1);
}

static bool is_hidden(const Census *c, uint32_t face)
{
    return c->lift[c->model->faces[face].triangle] == LIFT_HIDDEN;
}

static void draw_facets(const Census *c, bool see_through, Cell *cells)
{
    for (size_t i = 0; i < c->facets->count; i++) {
        const Facet *facet = &c->facets->items[i];
        if (is_see_through(&c->model->faces[facet->id]) != see_through || is_hidden(c, facet->id))
            continue;
        for (int row = facet->top; row < facet->bottom; row++) {
            const Strip strip = raster_strip(facet, row, c->columns);
            c->kernels.draw(&strip, cells + (ptrdiff_t)row * c->columns);
        }
    }
}

static void tally(Census *c, uint32_t face, uint32_t samples)
{
    if (face == NO_FACET)
        return;
    if (!c->tally[face])
        c->tallied.items[c->tallied.count++] = face;
    c->tally[face] += samples;
}

/* Counts who holds each of the samples in `mask`. */
static void tally_cell(Census *c, const Cell *cell, unsigned mask)
{
    while (mask) {
        const uint32_t face = cell->id[__builtin_ctz(mask)];
        const unsigned held = raster_held_by(cell, face) & mask;
        tally(c, face, (uint32_t)raster_count(held));
        mask -= held;
    }
}

/* Tallies the faces over this one, or itself where it shows. Returns the samples in which it shows
 * through another. */
static uint32_t tally_facet(Census *c, const Facet *facet)
{
    const bool see_through = is_see_through(&c->model->faces[facet->id]);
    uint32_t veiled = 0;
    for (int row = facet->top; row < facet->bottom; row++) {
        const Strip strip = raster_strip(facet, row, c->columns);
        const Cell *opaque = c->opaque + (ptrdiff_t)row * c->columns;
        c->kernels.test(&strip, opaque, c->inside, c->winning);
        for (int x = strip.first; x < strip.end; x++) {
            const unsigned shown = c->any_see_through ? c->winning[x] : 0;
            tally_cell(c, &opaque[x], c->inside[x] & ~shown);
            for (unsigned mask = shown; mask; mask &= mask - 1) {
                const int sample = __builtin_ctz(mask);
                const uint32_t nearest = c->nearest[row * c->columns + x].id[sample];
                tally(c, nearest, 1);
                veiled +=
                    nearest != facet->id && (see_through || opaque[x].id[sample] == facet->id);
            }
        }
    }
    return veiled;
}

static void find_covers(Census *c, Arena *arena, FilmFrame *frame)
{
    ARRAY_RESERVE(c->arena, &c->tallied, c->model->face_count);
    c->covers.count = 0;
    for (size_t next = 0; next < c->facets->count;) {
        const uint32_t face = c->facets->items[next].id;
        uint32_t visible = 0;
        c->tallied.count = 0;
        for (; next < c->facets->count && c->facets->items[next].id == face; next++)
            visible += tally_facet(c, &c->facets->items[next]);
        for (size_t i = 0; i < c->tallied.count; i++) {
            const uint32_t over = c->tallied.items[i];
            if (over == face)
                visible += c->tally[over];
            else
                ARRAY_PUSH(c->arena, &c->covers,
                           (Cover){side_of(face, frame->faces[face].back),
                                   side_of(over, frame->faces[over].back),
                                   (float)c->tally[over] * c->sample_area});
            c->tally[over] = 0;
        }
        if (!is_hidden(c, face))
            frame->faces[face].visible = (float)visible * c->sample_area;
    }
    frame->covers.items = ARENA_COPY(arena, c->covers.items, c->covers.count);
    frame->covers.count = c->covers.count;
}

void census_take(Census *c, Arena *arena, const Facets *facets, const float *lift, FilmFrame *frame)
{
    const size_t cells = (size_t)c->columns * (size_t)c->rows;
    c->facets = facets;
    c->lift = lift;
    raster_clear(c->opaque, cells);
    draw_facets(c, false, c->opaque);
    if (c->any_see_through) {
        memcpy(c->nearest, c->opaque, cells * sizeof(Cell));
        draw_facets(c, true, c->nearest);
    }
    find_covers(c, arena, frame);
}
