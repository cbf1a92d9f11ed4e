#include "film/view.h"

#include "base/number.h"

typedef struct {
    double x, y, nearness;
} GridPoint;

Viewport view_fill(const Scene *scene, int width, int height)
{
    return (Viewport){.centre_x = width / 2.0,
                      .centre_y = height / 2.0,
                      .scale_x = (double)width * scene->height / scene->width,
                      .scale_y = height,
                      .width = width,
                      .height = height};
}

static double along(const double offset[3], vec3s axis)
{
    return offset[0] * axis.x + offset[1] * axis.y + offset[2] * axis.z;
}

Projected view_project(const Camera *camera, const Viewport *viewport, vec3s point)
{
    const double offset[3] = {(double)point.x - camera->eye.x, (double)point.y - camera->eye.y,
                              (double)point.z - camera->eye.z};
    const double depth = -along(offset, camera->back);
    const double w = camera->orthographic ? 1 : depth;
    return (Projected){
        viewport->centre_x * w + viewport->scale_x * camera->zoom * along(offset, camera->right),
        viewport->centre_y * w - viewport->scale_y * camera->zoom * along(offset, camera->up), w,
        depth};
}

bool view_shows_front(const Projected corner[3])
{
    const Projected a = corner[0], b = corner[1], c = corner[2];
    return a.x * (b.y * c.w - c.y * b.w) + b.x * (c.y * a.w - a.y * c.w) +
               c.x * (a.y * b.w - b.y * a.w) <=
           0;
}

/* Nearness grows towards the camera, and is linear across the picture. */
static GridPoint to_grid(const Camera *camera, Projected p, float lift)
{
    if (camera->orthographic)
        return (GridPoint){p.x, p.y, lift - p.depth};
    const double inverse = 1 / p.w;
    return (GridPoint){p.x * inverse, p.y * inverse, inverse + lift * inverse * inverse};
}

static void order_by_height(GridPoint *upper, GridPoint *lower)
{
    if (upper->y > lower->y) {
        const GridPoint swapped = *upper;
        *upper = *lower;
        *lower = swapped;
    }
}

/* The first sample at or after `position`. Samples lie at 0.5, 1.5 and so on. */
static int first_sample(float position, int count)
{
    return ceil_int(clamp_float(position, 0, (float)count) - .5f);
}

static void add_facet(Arena *arena, Facets *facets, const Viewport *viewport, GridPoint a,
                      GridPoint b, GridPoint c, uint32_t id)
{
    order_by_height(&a, &b);
    order_by_height(&b, &c);
    order_by_height(&a, &b);
    const Float4 x = {(float)a.x, (float)b.x, (float)c.x, (float)c.x};
    const Float4 y = {(float)a.y, (float)b.y, (float)c.y, (float)c.y};
    const int top = first_sample(y[0], viewport->height);
    const int bottom = first_sample(y[2], viewport->height);
    const int left = first_sample(lanes_least(x), viewport->width);
    const int right = first_sample(lanes_greatest(x), viewport->width);
    const double area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    if (top >= bottom || left >= right || !(fabs(area) > 1e-9))
        return;

    const double to_b = b.nearness - a.nearness, to_c = c.nearness - a.nearness;
    const double per_x = (to_b * (c.y - a.y) - to_c * (b.y - a.y)) / area;
    const double per_y = (to_c * (b.x - a.x) - to_b * (c.x - a.x)) / area;
    const Float4 across = {x[2] - x[0], x[1] - x[0], x[2] - x[1]};
    const Float4 down = {y[2] - y[0], y[1] - y[0], y[2] - y[1]};
    const Float4 slopes = across / lanes_max(down, lanes_all(FLT_EPSILON));
    ARRAY_PUSH(arena, facets,
               (Facet){.x = {x[0], x[1], x[2]},
                       .y = {y[0], y[1], y[2]},
                       .slopes = {slopes[0], slopes[1], slopes[2]},
                       .origin_x = (float)left,
                       .origin_y = (float)top,
                       .nearness = (float)(a.nearness + per_x * (left - a.x) + per_y * (top - a.y)),
                       .per_x = (float)per_x,
                       .per_y = (float)per_y,
                       .top = (int16_t)(top / CELL_SIDE),
                       .bottom = (int16_t)((bottom + CELL_SIDE - 1) / CELL_SIDE),
                       .id = id});
}

static Projected at_near_plane(Projected inside, Projected outside, double near)
{
    const double t = (inside.depth - near) / (inside.depth - outside.depth);
    return (Projected){inside.x + t * (outside.x - inside.x), inside.y + t * (outside.y - inside.y),
                       inside.w + t * (outside.w - inside.w), near};
}

void view_add_triangle(Arena *arena, Facets *facets, const Camera *camera, const Viewport *viewport,
                       const Projected corner[3], float lift, uint32_t id)
{
    GridPoint kept[3 * 2]; /* an edge gives its start, its crossing of the near plane, or both */
    int count = 0;
    for (int i = 0; i < 3; i++) {
        const Projected here = corner[i], next = corner[i == 2 ? 0 : i + 1];
        const bool inside = here.depth >= camera->near;
        if (inside)
            kept[count++] = to_grid(camera, here, lift);
        if (inside != (next.depth >= camera->near))
            kept[count++] = to_grid(
                camera, at_near_plane(inside ? here : next, inside ? next : here, camera->near),
                lift);
    }
    for (int i = 2; i < count; i++)
        add_facet(arena, facets, viewport, kept[0], kept[i - 1], kept[i], id);
}
