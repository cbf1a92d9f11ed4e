/* Path data. A parsed path has capital commands and absolute coordinates. */
#ifndef SVGOPT_SVG_PATH_H
#define SVGOPT_SVG_PATH_H

#include "svg/value.h"

typedef enum {
    PATH_ABSOLUTE,
    PATH_RELATIVE,
    PATH_SHORTEST, /* command by command, so it does not suit keys that interpolate */
} PathStyle;

/* How many numbers a capital command takes, or -1 if it is not one. */
int path_arity(char command);

/* A walk along a path. Start it as `PathCursor cursor = {.path = path}`. */
typedef struct {
    const Value *path;
    size_t next_command, next_number;
    char command;
    const double *numbers;
    double from[2], to[2], start[2]; /* `start` is that of the subpath */
} PathCursor;

bool path_next(PathCursor *cursor);

/* On an error, returns false with the part before it, which is what browsers draw. */
bool path_parse(Pool *pool, const char *text, Value *path);
/* Absolute positions are rounded, so relative steps gather no error. */
void path_write(Text *out, const Value *path, int places, PathStyle style);

/* The path as x, y pairs, with curves cut into short lines. Its form is M and L commands. */
Value path_flatten(Pool *pool, const Value *path);

double path_length(Pool *pool, const Value *path);

#endif
