#include "scene/obj/obj.h"

#include "scene/obj/materials.h"
#include "scene/paint.h"

enum {
    MAX_VERTEX_NUMBERS = 7, /* x y z r g b a */
};

typedef struct {
    Words words;
    bool linear;
    Builder builder;
    ObjMaterials materials;
    ARRAY(vec2s) uv;
    ARRAY(Rgba) tints;     /* up to the last vertex that has a colour */
    ARRAY(Corner) corners; /* of the current face */
    bool has_surfaces;     /* free-form ones, which are not read */
} Reader;

static void add_tint(Reader *reader, const double *values, int count)
{
    vec4s colour = PAINT_WHITE;
    for (int k = 0; k < count; k++)
        colour.raw[k] = (float)values[k];
    /* Some programs count to 255. Others overshoot 1 a little. */
    if (glms_vec4_max(colour) >= 2)
        for (int k = 0; k < count; k++)
            colour.raw[k] /= k == 3 && colour.w <= 1 ? 1 : 255;
    Arena *arena = reader->builder.scratch;
    while (reader->tints.count + 1 < reader->builder.points.count)
        ARRAY_PUSH(arena, &reader->tints, UNTINTED);
    ARRAY_PUSH(arena, &reader->tints, paint_pack(paint_to_srgb(colour, reader->linear)));
}

static bool read_vertex(Reader *reader)
{
    double values[MAX_VERTEX_NUMBERS];
    int count;
    if (!words_numbers(&reader->words, 3, MAX_VERTEX_NUMBERS, values, &count))
        return false;
    builder_add_point(&reader->builder, values[0], values[1], values[2]);
    if (count >= 6)
        add_tint(reader, values + 3, count - 3);
    return true;
}

static bool read_uv(Reader *reader)
{
    double values[2] = {};
    if (!words_numbers(&reader->words, 1, 2, values, nullptr))
        return false;
    ARRAY_PUSH(reader->builder.scratch, &reader->uv, (vec2s){{(float)values[0], (float)values[1]}});
    return true;
}

/* Reads an index into the `count` things of its `kind` so far, up to a slash or the word's end. */
static bool read_index(Words *words, Bytes *word, const char *kind, size_t count, uint32_t *index)
{
    const char *at = word->data, *end = at + word->size;
    const bool backwards = *at == '-';
    const char *digits = at += *at == '-' || *at == '+';
    uint64_t value = 0;
    for (; at < end && *at >= '0' && *at <= '9'; at++)
        value = value > UINT32_MAX ? value : value * 10 + (uint64_t)(*at - '0');
    if (at == digits || (at < end && *at != '/'))
        return words_fail(words, "\"%.*s\" is not a %s index", WORD_SHOWN(*word), kind);
    if (!value)
        return words_fail(words, "%s index 0 is not allowed; indices count from 1", kind);
    if (value > count) {
        const Bytes number = {word->data, (size_t)(at - word->data)};
        return words_fail(words, "%s index %.*s is out of range; there are %zu so far", kind,
                          WORD_SHOWN(number), count);
    }
    *index = (uint32_t)(backwards ? count - value : value - 1);
    at += at < end;
    *word = (Bytes){at, (size_t)(end - at)};
    return true;
}

/* One of v, v/vt, v/vt/vn and v//vn. Shading is flat, so normals are not needed. */
static bool read_corner(Reader *reader, Bytes word)
{
    Corner corner = {.tint = UNTINTED};
    if (!read_index(&reader->words, &word, "vertex", reader->builder.points.count, &corner.vertex))
        return false;
    if (corner.vertex < reader->tints.count)
        corner.tint = reader->tints.items[corner.vertex];
    /* Some programs write these indices even when they write no texture coordinates. */
    if (word.size && *word.data != '/' && reader->uv.count) {
        uint32_t index;
        if (!read_index(&reader->words, &word, "texture", reader->uv.count, &index))
            return false;
        corner.uv = reader->uv.items[index];
    }
    ARRAY_PUSH(reader->builder.scratch, &reader->corners, corner);
    return true;
}

static bool read_corners(Reader *reader)
{
    reader->corners.count = 0;
    for (Bytes word; (word = words_next(&reader->words)).size;)
        if (!read_corner(reader, word))
            return false;
    return true;
}

static bool add_face(Reader *reader, size_t first, size_t count)
{
    const char *problem = builder_add_face(&reader->builder, reader->corners.items + first, count,
                                           (uint32_t)reader->materials.used.count);
    return !problem || words_fail(&reader->words, "%s", problem);
}

static bool read_face(Reader *reader)
{
    return read_corners(reader) &&
           (reader->corners.count < 3 || add_face(reader, 0, reader->corners.count));
}

static bool read_polyline(Reader *reader)
{
    if (!read_corners(reader))
        return false;
    for (size_t i = 0; i + 1 < reader->corners.count; i++)
        if (!add_face(reader, i, 2))
            return false;
    return true;
}

static bool read_statement(Reader *reader)
{
    const Bytes keyword = words_next(&reader->words);
    if (word_is(keyword, "f"))
        return read_face(reader);
    if (word_is(keyword, "v"))
        return read_vertex(reader);
    if (word_is(keyword, "vt"))
        return read_uv(reader);
    if (word_is(keyword, "l"))
        return read_polyline(reader);
    if (word_is(keyword, "mtllib"))
        return obj_materials_add_library(&reader->materials, &reader->words);
    if (word_is(keyword, "usemtl")) {
        const Bytes name = words_rest(&reader->words);
        ARRAY_PUSH(reader->builder.scratch, &reader->materials.used, name);
    }
    reader->has_surfaces |= word_is(keyword, "surf");
    return true;
}

bool obj_read(Reading *reading, Model *model)
{
    Job *job = reading->job;
    const SvgoptSceneOptions *options = &reading->options;
    Reader reader = {.linear = paint_is_linear(options, false),
                     .builder = builder_create(job->arena),
                     .materials = {.assets = &reading->assets}};
    if (!words_open(job, reading->path, reading->file, &reader.words))
        return false;
    do {
        if (!read_statement(&reader))
            return false;
    } while (words_next_line(&reader.words));
    if (reader.has_surfaces)
        job_warn(job, "%s: free-form surfaces are left out; export them as faces", reading->path);

    if (!obj_materials_apply(&reader.materials, &reader.builder))
        return false;
    builder_drop_unused_points(&reader.builder);
    const char *problem = builder_finish(&reader.builder, options->up, model);
    return !problem || words_fail(&reader.words, "%s", problem);
}
