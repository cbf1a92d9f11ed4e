#include "rewrite/baked/lookup.h"

#include "base/number.h"
#include "base/table.h"

enum {
    CELLS_ACROSS = 48,
};

vec2s corners_centre(const vec2s *corners, size_t count)
{
    vec2s sum = GLMS_VEC2_ZERO;
    for (size_t i = 0; i < count; i++)
        sum = glms_vec2_add(sum, corners[i]);
    return glms_vec2_divs(sum, (float)count);
}

static uint32_t cell_at(const Lookup *lookup, float position)
{
    return (uint32_t)clamp_float(position * lookup->cells_per_pixel, 0, CELLS_ACROSS - 1);
}

static uint32_t *find_points(Arena *arena, const Drawing *drawing)
{
    Table first_at = {.arena = arena_create(arena)};
    uint32_t *point_of = ARENA_NEW(arena, uint32_t, drawing->corners.count);
    for (uint32_t i = 0; i < drawing->corners.count; i++) {
        void **first = table_slot(&first_at, &drawing->corners.items[i], sizeof(vec2s));
        if (!*first)
            *first = &drawing->corners.items[i];
        point_of[i] = (uint32_t)((vec2s *)*first - drawing->corners.items);
    }
    arena_destroy(first_at.arena);
    return point_of;
}

Lookup lookup_create(Arena *arena, const Drawing *drawing, int side)
{
    const size_t patch_count = drawing->patches.count, corner_count = drawing->corners.count;
    Lookup lookup = {.drawing = drawing,
                     .patch_of = ARENA_NEW(arena, uint32_t, corner_count),
                     .point_of = find_points(arena, drawing),
                     .centres = ARENA_NEW(arena, vec2s, patch_count),
                     .areas = ARENA_NEW(arena, float, patch_count),
                     .cells_per_pixel = CELLS_ACROSS / (float)side};
    uint32_t *cells = ARENA_NEW(arena, uint32_t, patch_count);
    for (uint32_t i = 0; i < patch_count; i++) {
        const Patch *patch = &drawing->patches.items[i];
        const vec2s centre = corners_centre(drawing_corners(drawing, i), patch->corner_count);
        lookup.centres[i] = centre;
        lookup.areas[i] = fabsf(corners_area(drawing_corners(drawing, i), patch->corner_count));
        cells[i] = cell_at(&lookup, centre.y) * CELLS_ACROSS + cell_at(&lookup, centre.x);
        for (uint32_t j = 0; j < patch->corner_count; j++)
            lookup.patch_of[patch->first_corner + j] = i;
    }
    lookup.at_point = sets_by_key(arena, lookup.point_of, corner_count, corner_count);
    lookup.in_cell = sets_by_key(arena, cells, patch_count, (size_t)CELLS_ACROSS * CELLS_ACROSS);
    return lookup;
}

void lookup_near(Arena *arena, const Lookup *lookup, vec2s centre, float radius, PatchList *found)
{
    const uint32_t left = cell_at(lookup, centre.x - radius);
    const uint32_t right = cell_at(lookup, centre.x + radius);
    const uint32_t bottom = cell_at(lookup, centre.y + radius);
    found->count = 0;
    for (size_t row = cell_at(lookup, centre.y - radius); row <= bottom; row++) {
        const uint32_t *start = lookup->in_cell.start + row * CELLS_ACROSS;
        for (uint32_t i = start[left]; i < start[right + 1]; i++) {
            const uint32_t patch = lookup->in_cell.members[i];
            if (glms_vec2_distance2(lookup->centres[patch], centre) <= radius * radius)
                ARRAY_PUSH(arena, found, patch);
        }
    }
}
