/* The colour of a posed scene's triangles at any sample of the picture. */
#ifndef SVGOPT_FILM_SHADER_H
#define SVGOPT_FILM_SHADER_H

#include "film/surface.h"
#include "film/view.h"

/* One triangle, ready to be sampled. */
typedef struct {
    Surface surface;
    /* Across the picture, from an origin: the second and third corners' weights, and their divisor.
     */
    Float4 weights, per_x, per_y;
    float origin_x, origin_y;
    float light;
} Shade;

/* Works out each triangle's Shade when it is first asked for, since most are never seen. */
typedef struct {
    Arena *arena;
    const Scene *scene;
    const Pose *pose;
    const Projected *projected;
    uint32_t *slot; /* for each triangle: one more than its place in `shades`, or 0 */
    ARRAY(Shade) shades;
} Shader;

/* Forgets the previous pose. */
void shader_reset(Shader *shader);

/* These give premultiplied colours, for the cell in that column and row. */
Float4 shader_sample(Shader *shader, uint32_t triangle, int column, int row, int sample);
Float4 shader_sum(Shader *shader, uint32_t triangle, int column, int row, unsigned mask);

/* Paints a run of cells that the triangle holds whole. `pixels` is the whole row. */
void shader_fill(Shader *shader, uint32_t triangle, int first, int end, int row, Rgba *pixels);

bool shader_is_plain(Shader *shader, uint32_t triangle);

#endif
