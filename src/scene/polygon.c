/* Ear clipping; see Eberly, "Triangulation by Ear Clipping" (2002). */
#include "scene/polygon.h"

#include <math.h>

enum {
    /* An outline that crosses itself can run out of ears. So many are then cut off regardless,
     * each after a whole lap of looking, before the rest becomes a fan. */
    MAX_FORCED_EARS = 8,
};

struct PolygonCorner {
    double x, y;
    uint32_t previous, next;
};

/* Positive for a left turn. */
static double turn(const PolygonCorner *a, const PolygonCorner *b, const PolygonCorner *c)
{
    return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x);
}

static double turn_at(const PolygonCorner *ring, uint32_t i)
{
    return turn(&ring[ring[i].previous], &ring[i], &ring[ring[i].next]);
}

/* Twice the polygon's area as seen along `axis`. */
static double area_along(const Polygon *polygon, int axis)
{
    const int x = (axis + 1) % 3, y = (axis + 2) % 3;
    const double *first = polygon->points.items[0].at;
    double area = 0;
    for (size_t i = 2; i < polygon->points.count; i++) {
        const double *a = polygon->points.items[i - 1].at, *b = polygon->points.items[i].at;
        area += (a[x] - first[x]) * (b[y] - first[y]) - (a[y] - first[y]) * (b[x] - first[x]);
    }
    return area;
}

/* Lays the corners out anticlockwise, as seen along the axis that shows most of the polygon. */
static void flatten(Polygon *polygon)
{
    int axis = 0;
    double area = 0;
    for (int candidate = 0; candidate < 3; candidate++) {
        const double seen = area_along(polygon, candidate);
        if (fabs(seen) > fabs(area)) {
            area = seen;
            axis = candidate;
        }
    }
    const uint32_t count = (uint32_t)polygon->points.count;
    ARRAY_RESERVE(polygon->arena, &polygon->ring, count);
    for (uint32_t i = 0; i < count; i++) {
        const double *at = polygon->points.items[i].at;
        polygon->ring.items[i] =
            (PolygonCorner){at[(axis + 1) % 3], copysign(1, area) * at[(axis + 2) % 3],
                            (i ? i : count) - 1, i + 1 < count ? i + 1 : 0};
    }
}

static bool is_convex(const Polygon *polygon)
{
    for (uint32_t i = 0; i < polygon->points.count; i++)
        if (turn_at(polygon->ring.items, i) < 0)
            return false;
    return true;
}

static bool coincide(const PolygonCorner *a, const PolygonCorner *b)
{
    return a->x == b->x && a->y == b->y;
}

/* A corner on the ear's edge blocks it too: the cut would pinch the polygon in two. */
static bool is_ear(const PolygonCorner *ring, uint32_t tip)
{
    const PolygonCorner *a = &ring[ring[tip].previous], *b = &ring[tip], *c = &ring[b->next];
    const double area = turn(a, b, c);
    if (area <= 0)
        return area == 0;
    for (const PolygonCorner *p = &ring[c->next]; p != a; p = &ring[p->next])
        if (turn(c, a, p) >= 0 && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && !coincide(p, a) &&
            !coincide(p, b) && !coincide(p, c))
            return false;
    return true;
}

static void clip(Polygon *polygon, uint32_t tip)
{
    PolygonCorner *ring = polygon->ring.items;
    const uint32_t previous = ring[tip].previous, next = ring[tip].next;
    ARRAY_PUSH(polygon->arena, &polygon->ears, (Ear){{previous, tip, next}});
    ring[previous].next = next;
    ring[next].previous = previous;
}

bool polygon_triangulate(Polygon *polygon)
{
    polygon->ears.count = 0;
    flatten(polygon);
    bool fan = is_convex(polygon);
    if (!fan && polygon->points.count > POLYGON_MAX_CONCAVE_CORNERS)
        return false;

    const PolygonCorner *ring = polygon->ring.items;
    uint32_t tip = 1;
    for (size_t left = polygon->points.count, tried = 0, forced = 0; left >= 3;) {
        if (!fan && !is_ear(ring, tip)) {
            tip = ring[tip].next;
            if (++tried < left)
                continue;
            fan = ++forced > MAX_FORCED_EARS;
        }
        clip(polygon, tip);
        /* The cut may have made an ear of the corner before. The first corner is tried last. */
        tip = fan || ring[tip].previous == 0 ? ring[tip].next : ring[tip].previous;
        tried = 0;
        left--;
    }
    return true;
}
