/* A cell is a pixel. Each row is drawn on its own, so that its samples stay in the cache. */
#include "film/reference.h"

#include "base/number.h"
#include "film/pose.h"
#include "film/shader.h"

enum {
    FETCH_AHEAD = 12, /* facets; those of one row lie far apart in a dense mesh */
};

/* Where a see-through facet shows in one pixel. */
typedef struct {
    uint32_t strip;
    uint32_t next; /* the pixel's previous veil, counted from 1, or 0 */
    uint16_t mask;
} Veil;

typedef struct {
    float nearness;
    uint32_t triangle;
} Hit;

typedef struct {
    Arena *arena;
    RasterKernels kernels;
    const bool *see_through;
    Pose pose;
    Projected *projected;
    Shader shader;
    Facets facets;
    ARRAY(size_t) row_end; /* in `row_facets` */
    ARRAY(uint32_t) row_facets;

    /* The row being drawn. */
    ARRAY(Cell) cells;
    ARRAY(uint16_t) masks;
    ARRAY(uint32_t) last_veil;
    ARRAY(Strip) veil_strips;
    ARRAY(Veil) veils;
    ARRAY(Hit) hits;
} Renderer;

typedef struct {
    Arena *arena;
    const Scene *scene;
    RasterKernels kernels;
    const bool *see_through;
    Renderer **renderers; /* one for each worker, made when first needed */
} Reference;

static Renderer *renderer_create(const Reference *reference)
{
    Arena *arena = arena_create(reference->arena);
    const Mesh *mesh = &reference->scene->mesh;
    Renderer *r = ARENA_NEW(arena, Renderer, 1);
    *r = (Renderer){.arena = arena,
                    .kernels = reference->kernels,
                    .see_through = reference->see_through,
                    .pose = pose_create(arena, reference->scene),
                    .projected = ARENA_NEW(arena, Projected, mesh->vertex_count)};
    r->shader = (Shader){.arena = arena,
                         .scene = reference->scene,
                         .pose = &r->pose,
                         .projected = r->projected,
                         .slot = ARENA_NEW(arena, uint32_t, mesh->triangle_count)};
    return r;
}

static void find_facets(Renderer *r, const Mesh *mesh, const Viewport *viewport)
{
    for (size_t i = 0; i < mesh->vertex_count; i++)
        r->projected[i] = view_project(&r->pose.camera, viewport, r->pose.positions[i]);
    r->facets.count = 0;
    for (uint32_t i = 0; i < mesh->triangle_count; i++) {
        const uint32_t *vertex = mesh->triangles[i].vertex;
        const Projected corner[3] = {r->projected[vertex[0]], r->projected[vertex[1]],
                                     r->projected[vertex[2]]};
        if (r->pose.lift[i] != LIFT_HIDDEN)
            view_add_triangle(r->arena, &r->facets, &r->pose.camera, viewport, corner,
                              r->pose.lift[i], i);
    }
}

/* Lists the facets of each wanted row, in the file's order. */
static void sort_into_rows(Renderer *r, Rows rows, int height)
{
    const size_t count = (size_t)rows_above(rows, height);
    size_t *end = ARRAY_RESERVE(r->arena, &r->row_end, count + 1);
    memset(end, 0, (count + 1) * sizeof *end);
    for (const Facet *f = r->facets.items; f < r->facets.items + r->facets.count; f++)
        for (int row = rows_above(rows, f->top), past = rows_above(rows, f->bottom); row < past;
             row++)
            end[row + 1]++;
    for (size_t row = 0; row < count; row++)
        end[row + 1] += end[row];
    uint32_t *list = ARRAY_RESERVE(r->arena, &r->row_facets, end[count]);
    for (uint32_t i = 0; i < r->facets.count; i++) {
        const Facet *f = &r->facets.items[i];
        for (int row = rows_above(rows, f->top), past = rows_above(rows, f->bottom); row < past;
             row++)
            list[end[row]++] = i;
    }
}

static void add_veils(Renderer *r, int width)
{
    uint16_t *inside = r->masks.items, *winning = inside + width;
    r->veils.count = 0;
    for (uint32_t i = 0; i < r->veil_strips.count; i++) {
        const Strip *strip = &r->veil_strips.items[i];
        r->kernels.test(strip, r->cells.items, inside, winning);
        for (int x = strip->first; x < strip->end; x++) {
            if (winning[x]) {
                ARRAY_PUSH(r->arena, &r->veils, (Veil){i, r->last_veil.items[x], winning[x]});
                r->last_veil.items[x] = (uint32_t)r->veils.count;
            }
        }
    }
}

static Float4 opaque_sample(Renderer *r, int x, int y, int sample)
{
    const uint32_t triangle = r->cells.items[x].id[sample];
    return triangle == NO_FACET ? lanes_all(0) : shader_sample(&r->shader, triangle, x, y, sample);
}

static Float4 opaque_pixel(Renderer *r, int x, int y)
{
    const Cell *cell = &r->cells.items[x];
    Float4 sum = {};
    for (unsigned mask = CELL_FULL_MASK; mask;) {
        const uint32_t triangle = cell->id[__builtin_ctz(mask)];
        const unsigned held = raster_held_by(cell, triangle);
        if (triangle != NO_FACET)
            sum += shader_sum(&r->shader, triangle, x, y, held);
        mask -= held;
    }
    return sum / (float)CELL_SAMPLES;
}

/* Lists the veils over one sample, nearest first. */
static void find_hits(Renderer *r, int x, int sample)
{
    Hit *hits = ARRAY_RESERVE(r->arena, &r->hits, r->veil_strips.count);
    r->hits.count = 0;
    for (uint32_t i = r->last_veil.items[x]; i; i = r->veils.items[i - 1].next) {
        const Veil *veil = &r->veils.items[i - 1];
        if (!(veil->mask >> sample & 1))
            continue;
        const Strip *strip = &r->veil_strips.items[veil->strip];
        const Hit hit = {raster_nearness(strip, x, sample), strip->id};
        size_t place = r->hits.count++;
        for (; place && !raster_wins(hits[place - 1].nearness, hit.nearness); place--)
            hits[place] = hits[place - 1];
        hits[place] = hit;
    }
}

/* Whether the veils are plain, fill the pixel, and lie in one order throughout. If so, `hits` holds
 * that order. */
static bool veils_are_even(Renderer *r, int x)
{
    for (uint32_t i = r->last_veil.items[x]; i; i = r->veils.items[i - 1].next) {
        const Veil *veil = &r->veils.items[i - 1];
        if (veil->mask != CELL_FULL_MASK ||
            !shader_is_plain(&r->shader, r->veil_strips.items[veil->strip].id))
            return false;
    }
    find_hits(r, x, 0);
    const uint32_t nearest = r->hits.items[0].triangle;
    find_hits(r, x, CELL_SAMPLES - 1);
    return r->hits.items[0].triangle == nearest;
}

static Float4 behind_hits(Renderer *r, Float4 colour, int x, int y, int sample)
{
    for (size_t i = r->hits.count; i--;)
        colour =
            lanes_over(shader_sample(&r->shader, r->hits.items[i].triangle, x, y, sample), colour);
    return colour;
}

static Float4 veiled_pixel(Renderer *r, int x, int y)
{
    if (veils_are_even(r, x))
        return behind_hits(r, opaque_pixel(r, x, y), x, y, 0);
    Float4 sum = {};
    for (int sample = 0; sample < CELL_SAMPLES; sample++) {
        find_hits(r, x, sample);
        sum += behind_hits(r, opaque_sample(r, x, y, sample), x, y, sample);
    }
    return sum / (float)CELL_SAMPLES;
}

static inline bool shows_only(const Renderer *r, int x, uint32_t triangle)
{
    return raster_held_by(&r->cells.items[x], triangle) == CELL_FULL_MASK && !r->last_veil.items[x];
}

static void paint_cells(Renderer *r, int first, int end, int y, Rgba *pixels)
{
    for (int x = first; x < end;) {
        const uint32_t triangle = r->cells.items[x].id[0];
        const int start = x;
        while (x < end && shows_only(r, x, triangle))
            x++;
        if (x == start) {
            pixels[x] = lanes_to_rgba(r->last_veil.items[x] ? veiled_pixel(r, x, y)
                                                            : opaque_pixel(r, x, y));
            r->last_veil.items[x++] = 0;
        } else if (triangle != NO_FACET) {
            shader_fill(&r->shader, triangle, start, x, y, pixels);
        }
    }
}

/* Leaves the cells clear, as it finds them. */
static void draw_row(Renderer *r, const uint32_t *facets, size_t count, int y, Image *frame)
{
    int first = frame->width, end = 0;
    r->veil_strips.count = 0;
    for (size_t i = 0; i < count; i++) {
        if (i + FETCH_AHEAD < count)
            __builtin_prefetch(&r->facets.items[facets[i + FETCH_AHEAD]].origin_x);
        const Strip strip = raster_strip(&r->facets.items[facets[i]], y, frame->width);
        if (r->see_through[strip.id])
            ARRAY_PUSH(r->arena, &r->veil_strips, strip);
        else
            r->kernels.draw(&strip, r->cells.items);
        first = min_int(first, strip.first);
        end = max_int(end, strip.end);
    }
    add_veils(r, frame->width);

    Rgba *pixels = frame->pixels + (size_t)y * (size_t)frame->width;
    memset(pixels, 0, (size_t)frame->width * sizeof *pixels);
    paint_cells(r, first, end, y, pixels);
    if (first < end)
        raster_clear(r->cells.items + first, (size_t)(end - first));
}

static void draw(const Footage *footage, unsigned worker, double seconds, Rows rows, Image *frame)
{
    const Reference *reference = footage->source;
    const Scene *scene = reference->scene;
    if (!reference->renderers[worker])
        reference->renderers[worker] = renderer_create(reference);
    Renderer *r = reference->renderers[worker];

    const Viewport viewport = view_fill(scene, frame->width * CELL_SIDE, frame->height * CELL_SIDE);
    pose_set(&r->pose, scene, seconds);
    shader_reset(&r->shader);
    find_facets(r, &scene->mesh, &viewport);
    sort_into_rows(r, rows, frame->height);

    const size_t width = (size_t)frame->width;
    raster_clear(ARRAY_RESERVE(r->arena, &r->cells, width), width);
    memset(ARRAY_RESERVE(r->arena, &r->last_veil, width), 0, width * sizeof(uint32_t));
    ARRAY_RESERVE(r->arena, &r->masks, 2 * width);
    size_t start = 0;
    for (int y = rows.first, row = 0; y < frame->height; y += rows.step, row++) {
        draw_row(r, r->row_facets.items + start, r->row_end.items[row] - start, y, frame);
        start = r->row_end.items[row];
    }
}

Footage reference_footage(Job *job, const Scene *scene)
{
    Reference *reference = ARENA_NEW(job->arena, Reference, 1);
    *reference = (Reference){
        .arena = job->arena,
        .scene = scene,
        .kernels = raster_kernels(job),
        .see_through = surface_find_see_through(job->arena, &scene->mesh),
        .renderers = ARENA_NEW(job->arena, Renderer *, workers_count(job->workers)),
    };
    return (Footage){draw, reference};
}

bool reference_is_rendered(const Footage *footage)
{
    return footage->draw == draw;
}
