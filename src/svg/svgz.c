#include "svg/svgz.h"

#include "base/array.h"
#include "svg/document.h"

#define ZLIB_CONST
#include <zlib.h>

enum {
    GZIP_WINDOW = MAX_WBITS + 16,
    CHUNK_SIZE = 1 << 16,
};

bool svgz_is_packed(Bytes file)
{
    return file.size >= 2 && file.data[0] == '\x1f' && file.data[1] == '\x8b';
}

static void end_stream(void *stream)
{
    inflateEnd(stream);
}

bool svgz_unpack_start(Arena *arena, Bytes file, size_t most, Bytes *text)
{
    z_stream *stream = ARENA_NEW(arena, z_stream, 1);
    if (inflateInit2(stream, GZIP_WINDOW) != Z_OK)
        arena_out_of_memory();
    arena_defer(arena, end_stream, stream);
    stream->next_in = (const Bytef *)file.data;
    stream->avail_in = (uInt)file.size;

    ARRAY(char) out = {};
    int status;
    do {
        const size_t room = most - out.count < CHUNK_SIZE ? most - out.count : CHUNK_SIZE;
        ARRAY_RESERVE(arena, &out, out.count + room + 1);
        stream->next_out = (Bytef *)out.items + out.count;
        stream->avail_out = (uInt)room;
        status = inflate(stream, Z_NO_FLUSH);
        out.count += room - stream->avail_out;
        const Bytes rest = {(const char *)stream->next_in, stream->avail_in};
        if (status == Z_STREAM_END && svgz_is_packed(rest))
            status = inflateReset(stream);
    } while (status == Z_OK && out.count < most);
    out.items[out.count] = '\0';
    *text = (Bytes){out.items, out.count};
    return status == Z_OK || status == Z_STREAM_END;
}

bool svgz_unpack(Job *job, Arena *arena, const char *name, Bytes file, Bytes *text)
{
    *text = file;
    if (file.size <= DOCUMENT_MAX_SIZE && svgz_is_packed(file) &&
        !svgz_unpack_start(arena, file, DOCUMENT_MAX_SIZE + 1, text))
        return job_fail(job, SVGOPT_BAD_INPUT, "%s: the gzip data is damaged or cut short", name);
    if (text->size > DOCUMENT_MAX_SIZE)
        return job_fail(job, SVGOPT_BAD_INPUT, "%s: more than %d MB of SVG text", name,
                        DOCUMENT_MAX_SIZE / 1000000);
    return true;
}
