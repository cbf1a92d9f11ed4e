#include "scene/obj/mtl.h"

#include "base/number.h"
#include "scene/paint.h"
#include "scene/words.h"

#include <string.h>

#define BLENDER_SIGNATURE "# Blender"

typedef struct {
    Words words;
    bool linear;
    MtlMaterial *material;
    bool has_dissolve; /* `d`, which outranks `Tr` */
} Reader;

/* Moves past the next word only if it is `keyword`. */
static bool accept(Words *words, const char *keyword)
{
    Words ahead = *words;
    if (!word_is(words_next(&ahead), keyword))
        return false;
    *words = ahead;
    return true;
}

static bool read_colour(Reader *reader)
{
    if (accept(&reader->words, "spectral") || accept(&reader->words, "xyz")) {
        job_warn(reader->words.job, "%s:%zu: only RGB colours are read", reader->words.path,
                 reader->words.line);
        return true;
    }
    double rgb[3];
    int count;
    if (!words_numbers(&reader->words, 1, 3, rgb, &count))
        return false;
    if (count == 2)
        return words_fail(&reader->words, "expected 3 numbers but found 2");
    vec4s colour = reader->material->colour;
    for (int k = 0; k < 3; k++)
        colour.raw[k] = (float)rgb[count == 3 ? k : 0];
    reader->material->colour = paint_to_srgb(colour, reader->linear);
    reader->material->has_colour = true;
    return true;
}

static bool read_opacity(Reader *reader, bool is_dissolve)
{
    accept(&reader->words, "-halo");
    double value;
    if (!words_numbers(&reader->words, 1, 1, &value, nullptr))
        return false;
    if (is_dissolve || !reader->has_dissolve)
        reader->material->colour.w = clamp_float((float)(is_dissolve ? value : 1 - value), 0, 1);
    reader->has_dissolve |= is_dissolve;
    return true;
}

/* An option takes one to three numbers. The first two go to `pair`, unless that is nullptr. */
static void read_option_numbers(Words *words, vec2s *pair)
{
    for (int k = 0; k < 3; k++) {
        Words ahead = *words;
        double value;
        if (!word_to_number(words_next(&ahead), &value))
            return;
        *words = ahead;
        if (pair && k < 2)
            pair->raw[k] = (float)value;
    }
}

static bool read_map_option(Words *words, TextureMap *map)
{
    static const char *const with_a_word[] = {"-blendu",  "-blendv", "-cc",        "-clamp",
                                              "-imfchan", "-type",   "-colorspace"};
    const struct {
        const char *name;
        vec2s *pair;
    } with_numbers[] = {{"-s", &map->scale}, {"-o", &map->offset}, {"-t", nullptr},
                        {"-mm", nullptr},    {"-bm", nullptr},     {"-boost", nullptr},
                        {"-texres", nullptr}};
    for (size_t i = 0; i < COUNT_OF(with_a_word); i++)
        if (accept(words, with_a_word[i]))
            return words_next(words).size > 0;
    for (size_t i = 0; i < COUNT_OF(with_numbers); i++) {
        if (accept(words, with_numbers[i].name)) {
            read_option_numbers(words, with_numbers[i].pair);
            return true;
        }
    }
    return false;
}

static TextureMap read_map(Words *words)
{
    TextureMap map = {.scale = {{1, 1}}};
    while (read_map_option(words, &map))
        continue;
    map.name = words_rest(words);
    return map;
}

static bool read_property(Reader *reader, Bytes keyword)
{
    if (word_is(keyword, "Kd"))
        return read_colour(reader);
    if (word_is(keyword, "d") || word_is(keyword, "Tr"))
        return read_opacity(reader, keyword.size == 1);
    if (word_is(keyword, "map_Kd"))
        reader->material->colour_map = read_map(&reader->words);
    else if (word_is(keyword, "map_d"))
        reader->material->opacity_map = read_map(&reader->words);
    return true;
}

static bool is_from_blender(const Words *words)
{
    const size_t length = strlen(BLENDER_SIGNATURE);
    return (size_t)(words->end - words->at) >= length &&
           !memcmp(words->at, BLENDER_SIGNATURE, length);
}

bool mtl_read(Job *job, const char *path, Bytes file, MtlMaterials *materials)
{
    Reader reader = {};
    if (!words_open(job, path, file, &reader.words))
        return false;
    reader.linear = paint_is_linear(&job->options->scene, is_from_blender(&reader.words));
    do {
        const Bytes keyword = words_next(&reader.words);
        if (word_is(keyword, "newmtl")) {
            const Bytes name = words_rest(&reader.words);
            ARRAY_PUSH(job->arena, materials,
                       (MtlMaterial){.name = name, .library = path, .colour = PAINT_GREY});
            reader.material = &materials->items[materials->count - 1];
            reader.has_dissolve = false;
        } else if (reader.material && !read_property(&reader, keyword)) {
            return false;
        }
    } while (words_next_line(&reader.words));
    return true;
}
