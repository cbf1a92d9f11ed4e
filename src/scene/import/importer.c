#include "scene/import/importer.h"

#include "scene/import/gltf.h"
#include "scene/paint.h"
#include "scene/words.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <string.h>

#define MODEL_STEM "model."

/* Assimp is given files from memory, and so can open nothing itself. */
typedef struct {
    Importer *importer;
    Bytes model;
} Library;

typedef struct {
    struct aiFile file;
    Bytes contents;
    size_t at;
} Stream;

static size_t stream_read(struct aiFile *file, char *out, size_t size, size_t count)
{
    Stream *stream = (Stream *)file;
    count = size ? MIN(count, (stream->contents.size - stream->at) / size) : 0;
    memcpy(out, stream->contents.data + stream->at, count * size);
    stream->at += count * size;
    return count;
}

static size_t stream_tell(struct aiFile *file)
{
    return ((Stream *)file)->at;
}

static size_t stream_size(struct aiFile *file)
{
    return ((Stream *)file)->contents.size;
}

static enum aiReturn stream_seek(struct aiFile *file, size_t offset, enum aiOrigin origin)
{
    Stream *stream = (Stream *)file;
    const size_t size = stream->contents.size;
    const size_t to = offset + (origin == aiOrigin_SET   ? 0
                                : origin == aiOrigin_CUR ? stream->at
                                                         : size);
    if (to > size)
        return aiReturn_FAILURE;
    stream->at = to;
    return aiReturn_SUCCESS;
}

static struct aiFile *library_open(struct aiFileIO *io, const char *path, const char *)
{
    const Library *library = (const Library *)io->UserData;
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const Bytes contents = g_str_has_prefix(name, MODEL_STEM)
                               ? library->model
                               : gltf_buffer_named(&library->importer->gltf, name);
    if (!contents.data)
        return nullptr;
    Stream *stream = ARENA_NEW(library->importer->arena, Stream, 1);
    *stream = (Stream){{.ReadProc = stream_read,
                        .TellProc = stream_tell,
                        .FileSizeProc = stream_size,
                        .SeekProc = stream_seek},
                       .contents = contents};
    return &stream->file;
}

static void library_close(struct aiFileIO *io, struct aiFile *file)
{
    (void)io, (void)file;
}

bool importer_reads(const Importer *importer, const char *suffix)
{
    return !strcmp(importer->reading->format->suffix, suffix);
}

static struct aiPropertyStore *make_properties(const Importer *importer)
{
    struct aiPropertyStore *properties = aiCreatePropertyStore();
    aiSetImportPropertyInteger(properties, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    aiSetImportPropertyInteger(properties, AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION,
                               importer->reading->options.up != SVGOPT_UP_DEFAULT);
#ifdef AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION /* earlier releases always do */
    aiSetImportPropertyInteger(properties, AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION, true);
#endif
    return properties;
}

/* XML may be UTF-16, which then starts with a byte-order mark. Assimp reads only 8-bit text. */
static Bytes as_utf8(Bytes file)
{
    gsize size = 0;
    const bool is_wide = file.size >= 2 && (guchar)file.data[0] >= 0xFE;
    const char *text = is_wide ? g_convert(file.data, (gssize)file.size, "UTF-8", "UTF-16", nullptr,
                                           &size, nullptr)
                               : nullptr;
    return text ? (Bytes){text, size} : file;
}

/* Assimp fails on a COLLADA number that has spaces between it and its tag. */
static Bytes without_spaces_after_tags(Arena *arena, Bytes file)
{
    char *text = ARENA_NEW(arena, char, file.size + 1);
    size_t length = 0;
    for (size_t i = 0; i < file.size; i++)
        if (!length || text[length - 1] != '>' || !g_ascii_isspace(file.data[i]))
            text[length++] = file.data[i];
    return (Bytes){text, length};
}

static bool run_assimp(Importer *importer)
{
    const bool is_gltf = importer_reads(importer, "gltf") || importer_reads(importer, "glb");
    Library library = {importer, without_byte_order_mark(importer->reading->file)};
    if (is_gltf && !gltf_open(importer, &library.model))
        return false;
    /* Assimp would look for it for ever. */
    if (importer_reads(importer, "ply") &&
        !g_strstr_len(library.model.data, (gssize)library.model.size, "end_header"))
        return importer_fail(importer, "the PLY header has no end_header");
    if (importer_reads(importer, "dae"))
        library.model = without_spaces_after_tags(importer->arena, as_utf8(library.model));
    struct aiFileIO io = {library_open, library_close, (char *)&library};
    const char *name =
        g_strconcat(MODEL_STEM, is_gltf ? "gltf" : importer->reading->format->suffix, nullptr);
    importer->scene = aiImportFileExWithProperties(name, 0, &io, make_properties(importer));
    if (importer->scene && importer->scene->mRootNode)
        return true;
    /* The message may quote bytes of the file. */
    char *reason = g_strstrip(g_strdup(aiGetErrorString()));
    for (char *at = reason; *at; at++)
        *at = g_ascii_isprint(*at) ? *at : ' ';
    return importer_fail(importer, "cannot be read as %s: %.300s", importer->reading->format->name,
                         reason);
}

static const void *metadata(const struct aiScene *scene, const char *key, enum aiMetadataType type)
{
    const struct aiMetadata *all = scene->mMetaData;
    for (unsigned i = 0; all && i < all->mNumProperties; i++)
        if (!strcmp(all->mKeys[i].data, key) && all->mValues[i].mType == type)
            return all->mValues[i].mData;
    return nullptr;
}

/* Assimp itself turns COLLADA upright. */
static SvgoptUp find_up(const Importer *importer)
{
    const int32_t *axis = metadata(importer->scene, "UpAxis", AI_INT32);
    const int32_t *sign = metadata(importer->scene, "UpAxisSign", AI_INT32);
    if (axis && *axis >= 0 && *axis < 3)
        return (SvgoptUp)((sign && *sign < 0 ? SVGOPT_UP_MINUS_X : SVGOPT_UP_X) + *axis);
    return importer_reads(importer, "stl") ? SVGOPT_UP_Z : SVGOPT_UP_Y;
}

static bool is_from_blender(const struct aiScene *scene)
{
    const struct aiString *generator = metadata(scene, "SourceAsset_Generator", AI_AISTRING);
    return generator && strstr(generator->data, "Blender");
}

bool importer_run(Importer *importer)
{
    if (!run_assimp(importer))
        return false;
    importer->linear = paint_is_linear(&importer->reading->options,
                                       importer->gltf.json || is_from_blender(importer->scene));
    importer->rig.up = find_up(importer);
    importer_add_nodes(importer);
    if (!importer_add_meshes(importer))
        return false;
    if (importer->gltf.json)
        return importer_add_gltf_clips(importer);
    importer_add_clips(importer);
    return true;
}
