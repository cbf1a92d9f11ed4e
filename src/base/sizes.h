/* What a file weighs on the wire. */
#ifndef SVGOPT_BASE_SIZES_H
#define SVGOPT_BASE_SIZES_H

#include "base/file.h"

/* The file as `gzip -9` packs it, with no name or date. */
Bytes sizes_gzip(Arena *arena, Bytes file);

size_t sizes_measure(Arena *arena, Bytes file, SvgoptSizeKind kind);

#endif
