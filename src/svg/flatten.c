/* Curves as short lines. Arcs follow the implementation notes of SVG 1.1, F.6. */
#include "svg/path.h"

#include <math.h>
#include <string.h>

enum {
    LINES_PER_CURVE = 32,
};

typedef struct {
    Value lines;
    char *form;
    double control[2]; /* the last control point, which S and T mirror */
    char previous;
} Flattener;

static void add_point(Flattener *flat, char command, double x, double y)
{
    *flat->form++ = command;
    flat->lines.numbers[flat->lines.count++] = x;
    flat->lines.numbers[flat->lines.count++] = y;
}

static void add_bezier(Flattener *flat, const PathCursor *cursor)
{
    const bool cubic = cursor->command == 'C' || cursor->command == 'S';
    const bool smooth = cursor->command == 'S' || cursor->command == 'T';
    const bool mirrors = strchr(cubic ? "CS" : "QT", flat->previous);
    const size_t degree = cubic ? 3 : 2;
    double points[4][2];
    for (size_t axis = 0; axis < 2; axis++) {
        points[0][axis] = cursor->from[axis];
        points[1][axis] =
            mirrors ? 2 * cursor->from[axis] - flat->control[axis] : cursor->from[axis];
        for (size_t i = 1 + smooth; i <= degree; i++)
            points[i][axis] = cursor->numbers[2 * (i - 1 - smooth) + axis];
        flat->control[axis] = points[degree - 1][axis];
    }
    for (int step = 1; step <= LINES_PER_CURVE; step++) {
        const double t = (double)step / LINES_PER_CURVE;
        double p[4][2];
        memcpy(p, points, (degree + 1) * sizeof *p);
        for (size_t level = degree; level > 0; level--) {
            for (size_t i = 0; i < level; i++) {
                p[i][0] += (p[i + 1][0] - p[i][0]) * t;
                p[i][1] += (p[i + 1][1] - p[i][1]) * t;
            }
        }
        add_point(flat, 'L', p[0][0], p[0][1]);
    }
}

static void add_arc(Flattener *flat, const PathCursor *cursor)
{
    const double *arc = cursor->numbers, *from = cursor->from, *to = cursor->to;
    const double c = cos(arc[2] * M_PI / 180), s = sin(arc[2] * M_PI / 180);
    const double dx = (from[0] - to[0]) / 2, dy = (from[1] - to[1]) / 2;
    /* Half the chord, where the ellipse is a unit circle. */
    double x = (c * dx + s * dy) / fabs(arc[0]), y = (c * dy - s * dx) / fabs(arc[1]);
    const double reach = hypot(x, y), growth = fmax(reach, 1);
    if (isfinite(reach) && reach > 0) {
        x /= growth;
        y /= growth;
        const double side = (arc[3] != 0) == (arc[4] != 0) ? -1 : 1;
        const double away = side * sqrt(fmax(1 / (x * x + y * y) - 1, 0));
        const double cx = away * y, cy = -away * x, start = atan2(y - cy, x - cx);
        const double turn = fmod(atan2(-y - cy, -x - cx) - start + 4 * M_PI, 2 * M_PI) -
                            (arc[4] != 0 ? 0 : 2 * M_PI);
        for (int step = 1; step < LINES_PER_CURVE; step++) {
            const double angle = start + turn * step / LINES_PER_CURVE;
            const double u = (cx + cos(angle)) * fabs(arc[0]) * growth;
            const double v = (cy + sin(angle)) * fabs(arc[1]) * growth;
            add_point(flat, 'L', to[0] + dx + c * u - s * v, to[1] + dy + s * u + c * v);
        }
    }
    add_point(flat, 'L', to[0], to[1]);
}

Value path_flatten(Pool *pool, const Value *path)
{
    size_t most = 0;
    for (const char *command = path->form; *command; command++)
        most += strchr("CSQTA", *command) ? LINES_PER_CURVE : 1;
    char *form = pool_alloc(pool, most + 1, 1);
    Flattener flat = {{form, POOL_NEW(pool, double, 2 * most), 0}, form, .previous = 'M'};
    for (PathCursor cursor = {.path = path}; path_next(&cursor); flat.previous = cursor.command) {
        if (cursor.command == 'A')
            add_arc(&flat, &cursor);
        else if (strchr("CSQT", cursor.command))
            add_bezier(&flat, &cursor);
        else
            add_point(&flat, cursor.command == 'M' ? 'M' : 'L', cursor.to[0], cursor.to[1]);
    }
    return flat.lines;
}

double path_length(Pool *pool, const Value *path)
{
    const Value lines = path_flatten(pool, path);
    double length = 0;
    for (PathCursor line = {.path = &lines}; path_next(&line);)
        length +=
            line.command == 'M' ? 0 : hypot(line.to[0] - line.from[0], line.to[1] - line.from[1]);
    return length;
}
