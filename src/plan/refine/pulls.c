#include "plan/refine/pulls.h"

/* An edge within a filled part of its own layer changes nothing by moving. */
constexpr float FULL_COVER = 1.01f;

typedef struct {
    const Sheet *sheet;
    Float4 colour;
    const Pages *pages;
    float length;
    Float4 slope, curve; /* as in a Pull */
} Walk;

static inline void add_pixel(void *context, Crossing crossing)
{
    Walk *walk = context;
    if (crossing.x >= walk->sheet->lattice.width)
        return;
    const Pixel *pixel =
        &walk->sheet->pixels[crossing.row * walk->sheet->lattice.width + crossing.x];
    const float length = crossing.share * walk->length;
    if (pixel->above.a == 255 || fabsf(pixel->cover) > FULL_COVER || crossing.inset == 0 ||
        length > 2)
        return;
    const Response response = pixel_response(pixel, walk->colour, walk->pages);
    const Float4 effect = response.effect * (pixel->cover < 1 - FULL_COVER ? -length : length);
    const float far = crossing.middle, near = 1 - far;
    walk->slope += (Float4){near, far} * page_error(effect * response.residue);
    walk->curve += (Float4){near * near, near * far, far * far} * page_error(effect * effect);
}

static void measure_ring(const Easel *easel, Coverage *coverage, const Visit *visit,
                         const Ring *ring, Pull *pull)
{
    const Sheet *sheet = visit->sheet;
    const Keys keys = easel->layer->keys;
    const Spot *spots =
        canvas_place_ring(coverage, sheet, ring, keys, keys_locate(keys, visit->ms));
    const Float4 colour = layer_colour(easel->layer, visit->ms);
    for (const Spot *spot = spots; spot < spots + ring->count; spot++) {
        const vec2s way = {{spot[1].x - spot->x, spot[1].y - spot->y}};
        Walk walk = {.sheet = sheet,
                     .colour = colour,
                     .pages = &easel->canvas->pages,
                     .length = glms_vec2_norm(way)};
        lattice_walk(sheet->lattice, spot, spot + 1, add_pixel, &walk);
        const Float4 slope = walk.slope * sheet->weight, curve = walk.curve * sheet->weight;
        const vec2s normal =
            glms_vec2_divs((vec2s){{-way.y, way.x}}, max_float(walk.length, 1e-6f));
        *pull++ = (Pull){glms_vec2_mul(normal, sheet->scale),
                         {slope[0], slope[1]},
                         {curve[0], curve[1], curve[2]}};
    }
}

static void measure_on_sheet(const Easel *easel, Coverage *coverage, int visit, void *context)
{
    const RingPulls *fresh = context;
    for (int i = 0; i < easel->layer->ring_count; i++) {
        const Ring *ring = &easel->layer->rings[i];
        if (fresh[i].items)
            measure_ring(easel, coverage, &easel->visits[visit], ring,
                         fresh[i].items + (ptrdiff_t)visit * ring->count);
    }
}

void pulls_measure(const Easel *easel, RingPulls *rings)
{
    const Layer *layer = easel->layer;
    RingPulls *fresh = ARENA_NEW(easel->scratch, RingPulls, (size_t)layer->ring_count);
    size_t count = 0;
    for (int i = 0; i < layer->ring_count; i++) {
        if (!rings[i].items) {
            rings[i].items = fresh[i].items = arena_resize(
                easel->scratch, nullptr, (size_t)easel->visit_count * (size_t)layer->rings[i].count,
                sizeof(Pull));
            count += (size_t)layer->rings[i].count / 3;
        }
    }
    if (count)
        easel_visit(easel, count, measure_on_sheet, fresh);
}

float *pulls_stiffness(const Easel *easel, const Ring *ring, RingPulls pulls)
{
    const Keys keys = easel->layer->keys;
    const float unit = easel->plan->grid * easel->plan->grid;
    float *stiffness =
        ARENA_NEW(easel->scratch, float, (size_t)ring->count *(size_t)keys.count + 1);
    const Pull *pull = pulls.items;
    for (int visit = 0; visit < easel->visit_count; visit++) {
        const Between at = keys_locate(keys, easel->visits[visit].ms);
        for (int edge = 0; edge < ring->count; edge++, pull++) {
            const float whole = (pull->curve[0] + 2 * pull->curve[1] + pull->curve[2]) * unit;
            stiffness[edge * keys.count + at.key] += whole * (1 - at.next_share);
            stiffness[edge * keys.count + at.key + 1] += whole * at.next_share;
        }
    }
    return stiffness;
}
