/* Whole files, in and out. */
#ifndef SVGOPT_BASE_FILE_H
#define SVGOPT_BASE_FILE_H

#include "base/job.h"

typedef struct {
    const char *data;
    size_t size;
} Bytes;

/* Stands for the path of an input that has none, and so has no folder either. */
#define FILE_UNNAMED "unnamed input"

enum {
    FILE_MAX_SIZE = 1000000000,
};

/* The bytes are followed by a terminator. */
bool file_read(Job *job, Arena *arena, const char *path, Bytes *contents);

/* Replaces the file in one step, so that a failure leaves the old one whole. */
bool file_write(Job *job, const char *path, Bytes contents);

#endif
