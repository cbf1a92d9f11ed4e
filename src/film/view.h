/* The camera: from posed triangles to facets on a grid of samples. */
#ifndef SVGOPT_FILM_VIEW_H
#define SVGOPT_FILM_VIEW_H

#include "base/array.h"
#include "film/raster.h"
#include "scene/scene.h"

/* A vertex shows at (x / w, y / w). */
typedef struct {
    double x, y, w, depth;
} Projected;

/* Where the picture lies on the grid, in samples. */
typedef struct {
    double centre_x, centre_y;
    double scale_x, scale_y; /* of one picture height */
    int width, height;       /* of the grid */
} Viewport;

typedef ARRAY(Facet) Facets;

/* The scene's picture stretched over a whole grid. */
Viewport view_fill(const Scene *scene, int width, int height);

Projected view_project(const Camera *camera, const Viewport *viewport, vec3s point);

/* Adds what is in front of the near plane and can touch a sample: up to two facets. */
void view_add_triangle(Arena *arena, Facets *facets, const Camera *camera, const Viewport *viewport,
                       const Projected corner[3], float lift, uint32_t id);

/* Whether the corners run anticlockwise as seen, even if some are behind the camera. */
bool view_shows_front(const Projected corner[3]);

#endif
