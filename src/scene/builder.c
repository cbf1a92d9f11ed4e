#include "scene/builder.h"

#include <string.h>

Builder builder_create(Arena *arena)
{
    Arena *scratch = arena_create(arena);
    return (Builder){.arena = arena, .scratch = scratch, .polygon = {.arena = scratch}};
}

uint32_t builder_add_point(Builder *builder, double x, double y, double z)
{
    ARRAY_PUSH(builder->scratch, &builder->points, (Point){{x, y, z}});
    return (uint32_t)builder->points.count - 1;
}

uint32_t builder_add_material(Builder *builder, Material material)
{
    ARRAY_PUSH(builder->arena, &builder->materials, material);
    return (uint32_t)builder->materials.count - 1;
}

static void pad_uv(Builder *builder, size_t count)
{
    while (builder->uv.count < count)
        ARRAY_PUSH(builder->arena, &builder->uv, (vec2s){{0, 0}});
}

static void pad_tints(Builder *builder, size_t count)
{
    while (builder->tints.count < count)
        ARRAY_PUSH(builder->arena, &builder->tints, UNTINTED);
}

static void add_triangle(Builder *builder, const Corner *corners, size_t count, Ear ear,
                         uint32_t material)
{
    Triangle triangle = {.material = material};
    unsigned diagonals = 0;
    for (size_t k = 0; k < 3; k++) {
        const Corner *corner = &corners[ear.corner[k]];
        const size_t place = 3 * builder->triangles.count + k;
        triangle.vertex[k] = corner->vertex;
        const uint32_t next = ear.corner[k] + 1 < count ? ear.corner[k] + 1 : 0;
        diagonals |= (unsigned)(next != ear.corner[k < 2 ? k + 1 : 0]) << k;
        if (corner->uv.x != 0 || corner->uv.y != 0) {
            pad_uv(builder, place);
            ARRAY_PUSH(builder->arena, &builder->uv, corner->uv);
        }
        if (!rgba_equal(corner->tint, UNTINTED)) {
            pad_tints(builder, place);
            ARRAY_PUSH(builder->arena, &builder->tints, corner->tint);
        }
    }
    ARRAY_PUSH(builder->arena, &builder->triangles, triangle);
    ARRAY_PUSH(builder->arena, &builder->diagonals, (uint8_t)diagonals);
}

static const char *add_polygon(Builder *builder, const Corner *corners, size_t count,
                               uint32_t material)
{
    Polygon *polygon = &builder->polygon;
    polygon->points.count = 0;
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(polygon->arena, &polygon->points, builder->points.items[corners[i].vertex]);
    if (!polygon_triangulate(polygon))
        return "a concave face has more than the limit of 10,000 corners";
    for (size_t i = 0; i < polygon->ears.count; i++)
        add_triangle(builder, corners, count, polygon->ears.items[i], material);
    return nullptr;
}

const char *builder_add_face(Builder *builder, const Corner *corners, size_t count,
                             uint32_t material)
{
    if (builder->triangles.count + 2 * builder->lines.count + count > MODEL_MAX_TRIANGLES + 2)
        return "more than the limit of 10,000,000 triangles";
    if (count > 3)
        return add_polygon(builder, corners, count, material);
    if (count == 3)
        builder_add_fan(builder, corners, 3, material);
    else if (count == 2)
        ARRAY_PUSH(builder->arena, &builder->lines,
                   (Line){{corners[0].vertex, corners[1].vertex}, material});
    return nullptr;
}

void builder_add_fan(Builder *builder, const Corner *corners, uint32_t count, uint32_t material)
{
    for (uint32_t i = 2; i < count; i++)
        add_triangle(builder, corners, count, (Ear){{0, i - 1, i}}, material);
}

/* Calls `visit` on every vertex index of every face and line. */
static void visit_indices(Builder *builder, void (*visit)(uint32_t *index, uint32_t *table),
                          uint32_t *table)
{
    for (size_t i = 0; i < builder->triangles.count; i++)
        for (int k = 0; k < 3; k++)
            visit(&builder->triangles.items[i].vertex[k], table);
    for (size_t i = 0; i < builder->lines.count; i++)
        for (int k = 0; k < 2; k++)
            visit(&builder->lines.items[i].vertex[k], table);
}

static void mark(uint32_t *index, uint32_t *table)
{
    table[*index] = 1;
}

static void renumber(uint32_t *index, uint32_t *table)
{
    *index = table[*index];
}

void builder_drop_unused_points(Builder *builder)
{
    uint32_t *table = ARENA_NEW(builder->scratch, uint32_t, builder->points.count);
    visit_indices(builder, mark, table);
    uint32_t kept = 0;
    for (size_t i = 0; i < builder->points.count; i++) {
        if (table[i]) {
            table[i] = kept;
            builder->points.items[kept++] = builder->points.items[i];
        }
    }
    builder->points.count = kept;
    visit_indices(builder, renumber, table);
}

static bool has_texture(const Builder *builder)
{
    for (size_t i = 0; i < builder->materials.count; i++)
        if (builder->materials.items[i].texture)
            return true;
    return false;
}

const char *builder_finish(Builder *builder, SvgoptUp up, Model *model)
{
    if (!builder->triangles.count && !builder->lines.count)
        return "the model has no faces";
    Bounds bounds = BOUNDS_EMPTY;
    for (size_t i = 0; i < builder->points.count; i++) {
        turn_upright(up, builder->points.items[i].at);
        bounds_add(&bounds, builder->points.items[i].at);
    }
    const Units units = units_fitting(&bounds);
    if (!(units.unit > 0))
        return MODEL_HAS_NO_SIZE;

    vec3s *positions = ARENA_NEW(builder->arena, vec3s, builder->points.count);
    for (size_t i = 0; i < builder->points.count; i++)
        positions[i] = units_to_mesh(&units, builder->points.items[i].at);
    const bool textured = has_texture(builder);
    if (textured)
        pad_uv(builder, 3 * builder->triangles.count);
    if (builder->tints.count)
        pad_tints(builder, 3 * builder->triangles.count);
    *model = (Model){
        .mesh = {positions, builder->triangles.items, textured ? builder->uv.items : nullptr,
                 builder->tints.items, builder->materials.items, builder->points.count,
                 builder->triangles.count, builder->materials.count},
        .diagonals = builder->diagonals.items,
        .lines = builder->lines.items,
        .line_count = builder->lines.count,
        .units = units,
    };
    arena_destroy(builder->scratch);
    return nullptr;
}
