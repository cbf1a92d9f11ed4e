#include "base/sizes.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

enum {
    GZIP_WINDOW = MAX_WBITS + 16, /* the 16 asks for a gzip wrapper */
    GZIP_MEMORY_LEVEL = 8,
    GZIP_WRAPPER_SIZE = 18,
    ZSTD_LEVEL = 9,
};

Bytes sizes_gzip(Arena *arena, Bytes file)
{
    const size_t room = compressBound(file.size) + GZIP_WRAPPER_SIZE;
    Bytef *packed = arena_resize(arena, nullptr, room, 1);
    z_stream stream = {.next_in = (const Bytef *)file.data,
                       .avail_in = (uInt)file.size,
                       .next_out = packed,
                       .avail_out = (uInt)room};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, GZIP_MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        arena_out_of_memory();
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return (Bytes){(const char *)packed, stream.total_out};
}

static size_t zstd_size(Arena *arena, Bytes file)
{
    const size_t room = ZSTD_compressBound(file.size);
    const size_t size = ZSTD_compress(arena_resize(arena, nullptr, room, 1), room, file.data,
                                      file.size, ZSTD_LEVEL);
    if (ZSTD_isError(size))
        arena_out_of_memory();
    return size;
}

size_t sizes_measure(Arena *arena, Bytes file, SvgoptSizeKind kind)
{
    if (kind == SVGOPT_SIZE_RAW)
        return file.size;
    Arena *scratch = arena_create(arena);
    const size_t size =
        kind == SVGOPT_SIZE_GZIP ? sizes_gzip(scratch, file).size : zstd_size(scratch, file);
    arena_destroy(scratch);
    return size;
}
