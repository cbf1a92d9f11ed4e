/* SVG packed with gzip. */
#ifndef SVGOPT_SVG_SVGZ_H
#define SVGOPT_SVG_SVGZ_H

#include "base/file.h"

bool svgz_is_packed(Bytes file);

/* The first `most` bytes or fewer of a packed file. Returns false if it is damaged or cut. */
bool svgz_unpack_start(Arena *arena, Bytes file, size_t most, Bytes *text);

/* The text of a file, packed or not. Refuses one above DOCUMENT_MAX_SIZE. */
bool svgz_unpack(Job *job, Arena *arena, const char *name, Bytes file, Bytes *text);

#endif
