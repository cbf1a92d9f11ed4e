#include "film/shader.h"

#include "base/number.h"

void shader_reset(Shader *shader)
{
    memset(shader->slot, 0, shader->scene->mesh.triangle_count * sizeof *shader->slot);
    shader->shades.count = 0;
}

/* Perspective-correct weights straight from homogeneous corners, so clipping does not matter:
 * Olano and Greer, "Triangle Scan Conversion using 2D Homogeneous Coordinates" (1997). */
static void set_weights(Shade *shade, const Projected corner[3])
{
    const bool in_front = corner[0].w > 0;
    shade->origin_x = in_front ? clamp_float((float)(corner[0].x / corner[0].w), 0, 1e4f) : 0;
    shade->origin_y = in_front ? clamp_float((float)(corner[0].y / corner[0].w), 0, 1e4f) : 0;
    double plane[3][3];
    for (int i = 0; i < 3; i++) {
        const Projected a = corner[(i + 1) % 3], b = corner[(i + 2) % 3];
        plane[0][i] = a.y * b.w - a.w * b.y;
        plane[1][i] = a.w * b.x - a.x * b.w;
        plane[2][i] =
            a.x * b.y - a.y * b.x + plane[0][i] * shade->origin_x + plane[1][i] * shade->origin_y;
    }
    Float4 *const terms[3] = {&shade->per_x, &shade->per_y, &shade->weights};
    for (int i = 0; i < 3; i++)
        *terms[i] = (Float4){(float)plane[i][1], (float)plane[i][2],
                             (float)(plane[i][0] + plane[i][1] + plane[i][2]), 0};
}

static void add_shade(Shader *shader, uint32_t triangle)
{
    const Mesh *mesh = &shader->scene->mesh;
    const uint32_t *vertex = mesh->triangles[triangle].vertex;
    const Projected corner[3] = {shader->projected[vertex[0]], shader->projected[vertex[1]],
                                 shader->projected[vertex[2]]};
    Shade shade = {.surface = surface_of(mesh, triangle),
                   .light = pose_brightness(shader->pose, triangle)};
    if (!mesh->materials[mesh->triangles[triangle].material].unlit) {
        const vec3s *position = shader->pose->positions;
        const vec3s normal =
            glms_vec3_cross(glms_vec3_sub(position[vertex[1]], position[vertex[0]]),
                            glms_vec3_sub(position[vertex[2]], position[vertex[0]]));
        shade.light = surface_light(&shader->scene->light,
                                    view_shows_front(corner) ? normal : glms_vec3_negate(normal));
    }
    if (shade.surface.plain)
        shade.surface.colour = surface_lit(shade.surface.colour, shade.light);
    else
        set_weights(&shade, corner);
    ARRAY_PUSH(shader->arena, &shader->shades, shade);
    shader->slot[triangle] = (uint32_t)shader->shades.count;
}

static inline const Shade *shade_of(Shader *shader, uint32_t triangle)
{
    if (!shader->slot[triangle])
        add_shade(shader, triangle);
    return &shader->shades.items[shader->slot[triangle] - 1];
}

static inline Float4 unlit_sample(const Shade *shade, int column, int row, int sample)
{
    const float x = raster_sample_x(column, sample) - shade->origin_x;
    const float y = raster_sample_x(row, sample / CELL_SIDE) - shade->origin_y;
    Float4 weights = shade->weights + shade->per_x * x + shade->per_y * y;
    weights /= weights[2];
    return surface_colour(&shade->surface, weights[0], weights[1]);
}

Float4 shader_sample(Shader *shader, uint32_t triangle, int column, int row, int sample)
{
    const Shade *shade = shade_of(shader, triangle);
    return shade->surface.plain
               ? shade->surface.colour
               : surface_lit(unlit_sample(shade, column, row, sample), shade->light);
}

static inline bool alike(Float4 a, Float4 b)
{
    const float tolerance = 2; /* of 255 */
    return lanes_sum((a - b) * (a - b)) <= tolerance * tolerance;
}

static Float4 sum_every_sample(const Shade *shade, int column, int row, unsigned mask)
{
    Float4 sum = {};
    for (; mask; mask &= mask - 1)
        sum += surface_lit(unlit_sample(shade, column, row, __builtin_ctz(mask)), shade->light);
    return sum;
}

/* Where the samples round the mask agree, no edge of the texture runs between them. */
static inline Float4 sum_within(const Shade *shade, const Float4 round[4], int column, int row,
                                unsigned mask)
{
    if (!alike(round[0], round[1]) || !alike(round[0], round[2]) || !alike(round[0], round[3]))
        return sum_every_sample(shade, column, row, mask);
    return surface_lit((round[0] + round[1] + round[2] + round[3]) / 4, shade->light) *
           (float)raster_count(mask);
}

/* The first sample of the mask in this column, or `otherwise`. */
static int sample_in_column(unsigned mask, int column, int otherwise)
{
    const unsigned in_column = mask & 0x1111U << column;
    return in_column ? __builtin_ctz(in_column) : otherwise;
}

Float4 shader_sum(Shader *shader, uint32_t triangle, int column, int row, unsigned mask)
{
    const Shade *shade = shade_of(shader, triangle);
    if (shade->surface.plain)
        return shade->surface.colour * (float)raster_count(mask);
    const int first = __builtin_ctz(mask), last = 31 - __builtin_clz(mask);
    const Float4 outermost[4] = {
        unlit_sample(shade, column, row, first),
        unlit_sample(shade, column, row, last),
        unlit_sample(shade, column, row, sample_in_column(mask, CELL_SIDE - 1, first)),
        unlit_sample(shade, column, row, sample_in_column(mask & 0xf000, 0, last)),
    };
    return sum_within(shade, outermost, column, row, mask);
}

void shader_fill(Shader *shader, uint32_t triangle, int first, int end, int row, Rgba *pixels)
{
    const Shade shade = *shade_of(shader, triangle);
    if (shade.surface.plain) {
        const Rgba colour = lanes_to_rgba(shade.surface.colour);
        for (int column = first; column < end; column++)
            pixels[column] = colour;
        return;
    }
    /* Each cell's right corners also serve as the next one's left. */
    Float4 corners[4] = {[2] = unlit_sample(&shade, first, row, 0),
                         [3] = unlit_sample(&shade, first, row, CELL_SAMPLES - CELL_SIDE)};
    for (int column = first; column < end; column++) {
        corners[0] = corners[2];
        corners[1] = corners[3];
        corners[2] = unlit_sample(&shade, column, row, CELL_SIDE - 1);
        corners[3] = unlit_sample(&shade, column, row, CELL_SAMPLES - 1);
        pixels[column] = lanes_to_rgba(sum_within(&shade, corners, column, row, CELL_FULL_MASK) /
                                       (float)CELL_SAMPLES);
    }
}

bool shader_is_plain(Shader *shader, uint32_t triangle)
{
    return shade_of(shader, triangle)->surface.plain;
}
