#include "scene/reading.h"

#include "scene/cube/cube.h"
#include "scene/import/import.h"
#include "scene/obj/obj.h"
#include "scene/scene_file/scene_file.h"
#include "scene/terrain/terrain.h"

#include <glib.h>
#include <string.h>
#include <strings.h>

enum {
    SNIFFED_SIZE = 1 << 16,
};

static const Format CUBE = {"Rubik's cube", nullptr, cube_read};
static const Format NOISE = {"noise terrain", nullptr, terrain_read_noise};

/* A file whose suffix says nothing gets the first format whose pattern matches its start. */
static const struct {
    Format format;
    const char *pattern;
} FORMATS[] = {
    {{"glTF", "glb", import_read}, "^glTF"},
    {{"FBX", "fbx", import_read}, "^(Kaydara FBX|; FBX)"},
    {{"heightmap", "png", terrain_read_image}, "^\\x89PNG"},
    {{"heightmap", "jpg", terrain_read_image}, "^\\xFF\\xD8\\xFF"},
    {{"heightmap", "jpeg", terrain_read_image}, nullptr},
    {{"heightmap", "bmp", terrain_read_image}, nullptr},
    {{"heightmap", "tga", terrain_read_image}, nullptr},
    {{"heightmap", "gif", terrain_read_image}, nullptr},
    {{"PLY", "ply", import_read}, "^ply\\s"},
    {{"STL", "stl", import_read}, "^\\s*solid\\b"},
    {{"COLLADA", "dae", import_read}, "<COLLADA\\b"},
    {{"glTF", "gltf", import_read}, "\"(asset|accessors)\"\\s*:"},
    {{"scene file", "json", scene_file_read}, "\"models\"\\s*:"},
    {{"ESRI ASCII grid", "asc", terrain_read_grid}, "(?i)\\bncols\\s+\\d"},
    {{"OBJ", "obj", obj_read}, "(^|[\\r\\n\\xBF])[ \\t]*[vV][ \\t]+[-+.\\d]"},
};

static bool starts_like(Bytes file, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, nullptr);
    return g_regex_match_full(regex, file.data, (gssize)MIN(file.size, SNIFFED_SIZE), 0, 0, nullptr,
                              nullptr);
}

static const Format *format_of_file(const char *path, Bytes file)
{
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < COUNT_OF(FORMATS); i++)
        if (!strcasecmp(dot + 1, FORMATS[i].format.suffix))
            return &FORMATS[i].format;
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (FORMATS[i].pattern && starts_like(file, FORMATS[i].pattern))
            return &FORMATS[i].format;
    return nullptr;
}

static bool choose_format(Reading *reading)
{
    const bool is_cube = reading->options.cube.moves != nullptr;
    const bool is_noise = reading->options.terrain.noise.given;
    if (is_cube + is_noise + (reading->file.data != nullptr) != 1)
        return job_fail(reading->job, SVGOPT_BAD_OPTION,
                        "give just one of an input file, --cube and --noise");
    reading->format = is_cube    ? &CUBE
                      : is_noise ? &NOISE
                                 : format_of_file(reading->path, reading->file);
    return reading->format ||
           reading_fail(reading,
                        "not an SVG, a model (OBJ, glTF, GLB, FBX, COLLADA, STL or PLY), a "
                        "heightmap (PNG, JPEG or ESRI ASCII grid) or a JSON scene file");
}

bool reading_run(Reading *reading, Model *model)
{
    if (!choose_format(reading) || !assets_create(reading->job, reading->path, &reading->assets) ||
        !reading->format->read(reading, model))
        return false;
    const char *clip = reading->options.clip;
    if (clip && !model->clip_count && strcmp(clip, "none") != 0)
        return job_fail(reading->job, SVGOPT_BAD_OPTION, "%s has no clips, so none is \"%s\"",
                        reading->path, clip);
    return true;
}
