#include "rewrite/outline.h"

#include <math.h>
#include <string.h>

enum {
    MAX_RUN = 256, /* of corners dropped at once, which bounds the quadratic test */
    MAX_NUMBERS = 7,
};

/* The finest that short segments make the tolerance. */
constexpr double LEAST_SHARE = .1;

typedef struct {
    Value path;
    char *form;
    int places;
    double at[2], start[2];
    double control[2]; /* what a smooth curve after the last command would start with */
    char curve;        /* that command, as C or Q; else 0 */
} Builder;

static void add(Builder *builder, char command, const double *numbers)
{
    *builder->form++ = command;
    const size_t count = (size_t)path_arity(command);
    memcpy(builder->path.numbers + builder->path.count, numbers, count * sizeof *numbers);
    builder->path.count += count;
    builder->curve = 0;
}

static bool coincide(const double *a, const double *b)
{
    return fabs(a[0] - b[0]) + fabs(a[1] - b[1]) < 1e-10;
}

static void add_line(Builder *builder, const double *to)
{
    const double point[2] = {round_to(to[0], builder->places), round_to(to[1], builder->places)};
    if (point[1] == builder->at[1])
        add(builder, 'H', point);
    else if (point[0] == builder->at[0])
        add(builder, 'V', point + 1);
    else
        add(builder, 'L', point);
    memcpy(builder->at, point, sizeof point);
}

/* `points` are all of a C or a Q. */
static void add_curve(Builder *builder, char command, const double *points)
{
    const int count = path_arity(command);
    if (count < 4)
        unreachable();
    double n[MAX_NUMBERS] = {};
    for (int i = 0; i < count; i++)
        n[i] = round_to(points[i], builder->places);
    if (builder->curve == command ? coincide(n, builder->control)
                                  : command == 'C' && !builder->curve && coincide(n, builder->at))
        add(builder, command == 'C' ? 'S' : 'T', n + 2);
    else
        add(builder, command, n);
    builder->curve = command;
    for (int axis = 0; axis < 2; axis++) {
        builder->at[axis] = n[count - 2 + axis];
        builder->control[axis] = 2 * builder->at[axis] - n[count - 4 + axis];
    }
}

static void add_other(Builder *builder, const PathCursor *cursor)
{
    const bool closes_itself = cursor->command == 'Z' && coincide(builder->at, builder->start);
    if (closes_itself && strchr("LHV", builder->form[-1]) && !strchr("MZ", builder->form[-2]))
        builder->path.count -= (size_t)path_arity(*--builder->form);
    add(builder, cursor->command, cursor->numbers);
    for (int axis = 0; axis < 2; axis++) {
        builder->at[axis] = round_to(cursor->to[axis], builder->places);
        builder->start[axis] = round_to(cursor->start[axis], builder->places);
    }
}

/* Whether the points lie in order along the line from `from` to `to`. */
static bool lie_along(const double *from, const double *points, size_t count, const double *to,
                      double tolerance)
{
    const double dx = to[0] - from[0], dy = to[1] - from[1], length = sqrt(dx * dx + dy * dy);
    if (tolerance == 0 && dx != 0 && dy != 0)
        return count == 0;
    double reached = 0;
    for (const double *point = points; point < points + 2 * count; point += 2) {
        const double x = point[0] - from[0], y = point[1] - from[1], along = x * dx + y * dy;
        if (length == 0 || fabs(x * dy - y * dx) > (tolerance + 1e-12) * length ||
            along < reached || along > length * length * (1 + 1e-12))
            return false;
        reached = along;
    }
    return true;
}

/* The corners of a run of lines that are not yet written. */
typedef struct {
    double from[2], points[2 * MAX_RUN];
    size_t count;
} Run;

static void end_run(Builder *builder, Run *run)
{
    if (run->count)
        add_line(builder, run->points + 2 * (run->count - 1));
    run->count = 0;
}

static void extend_run(Builder *builder, Run *run, const PathCursor *line, double tolerance)
{
    if (run->count == MAX_RUN ||
        !lie_along(run->from, run->points, run->count, line->to, tolerance))
        end_run(builder, run);
    if (!run->count)
        memcpy(run->from, line->from, sizeof run->from);
    memcpy(run->points + 2 * run->count++, line->to, sizeof line->to);
}

/* Gives an S or a T its first control point, and returns C or Q; for other commands, 0. */
static char expand_curve(const PathCursor *cursor, char previous, double mirror[2],
                         double points[6])
{
    if (!strchr("CSQT", cursor->command))
        return 0;
    const char curve = strchr("CS", cursor->command) ? 'C' : 'Q';
    const int count = path_arity(curve), given = path_arity(cursor->command);
    memcpy(points, previous == curve ? mirror : cursor->from, 2 * sizeof *points);
    memcpy(points + count - given, cursor->numbers, (size_t)given * sizeof *points);
    for (int axis = 0; axis < 2; axis++)
        mirror[axis] = 2 * cursor->to[axis] - points[count - 4 + axis];
    return curve;
}

Value outline_simplify(Pool *pool, const Value *path, double tolerance, int places)
{
    const size_t commands = strlen(path->form);
    char *form = pool_alloc(pool, commands + 1, 1);
    Builder builder = {
        {form, POOL_NEW(pool, double, path->count + 2 * commands), 0}, form, .places = places};
    Run run = {};
    char curve = 0;
    double mirror[2] = {}, points[6] = {};
    for (PathCursor cursor = {.path = path}; path_next(&cursor);) {
        curve = expand_curve(&cursor, curve, mirror, points);
        const bool straight =
            curve ? lie_along(cursor.from, points, curve == 'C' ? 2 : 1, cursor.to, tolerance)
                  : strchr("LHV", cursor.command) != nullptr;
        if (straight) {
            extend_run(&builder, &run, &cursor, tolerance);
            continue;
        }
        end_run(&builder, &run);
        if (curve)
            add_curve(&builder, curve, points);
        else
            add_other(&builder, &cursor);
    }
    end_run(&builder, &run);
    *builder.form = '\0';
    return builder.path;
}

static double shortest_leg(const Value *path)
{
    double shortest = INFINITY;
    for (PathCursor cursor = {.path = path}; path_next(&cursor);) {
        const int controls = strchr("CSQ", cursor.command) ? path_arity(cursor.command) / 2 - 1 : 0;
        const double *from = cursor.from;
        for (int i = 0; i <= controls && cursor.command != 'M'; i++) {
            const double *to = i < controls ? cursor.numbers + 2 * i : cursor.to;
            if (!coincide(from, to))
                shortest = fmin(shortest, fabs(to[0] - from[0]) + fabs(to[1] - from[1]));
            from = to;
        }
    }
    return shortest;
}

/* An arc of nearly half or all of a turn moves far more than its ends do. */
static bool arcs_survive(Pool *pool, const Value *path, const Value *lines, int places,
                         double tolerance)
{
    const Value rounded = {path->form, POOL_NEW(pool, double, path->count), path->count};
    for (size_t i = 0; i < path->count; i++)
        rounded.numbers[i] = round_to(path->numbers[i], places);
    const Value moved = path_flatten(pool, &rounded);
    for (size_t i = 0; i < moved.count && moved.count == lines->count; i++) {
        if (fabs(moved.numbers[i] - lines->numbers[i]) > 2 * tolerance)
            return false;
    }
    return moved.count == lines->count;
}

int outline_places(Pool *pool, const Value *path, double tolerance, double corner_width)
{
    const double share =
        corner_width > 0 ? fmin(fmax(2 * shortest_leg(path) / corner_width, LEAST_SHARE), 1) : 1;
    int places = places_for(tolerance * share);
    if (strchr(path->form, 'A')) {
        const Value lines = path_flatten(pool, path);
        while (places < EXACT_PLACES && !arcs_survive(pool, path, &lines, places, tolerance))
            places++;
    }
    return places;
}
