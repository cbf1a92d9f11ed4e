#include "scene/scene_file/scene_file.h"

#include "base/text.h"
#include "scene/scene_file/ensemble.h"
#include "scene/settings.h"
#include "scene/words.h"

#include <glib.h>
#include <jansson.h>
#include <string.h>

constexpr double MAX_COORDINATE = 1e15;

enum {
    VERSION = 1,
    MAX_PARTS = 1000,
    MAX_KEYS = 10000,
};

typedef struct {
    const char *name;
    bool takes_one, takes_three; /* numbers */
    double least, most;
} Property;

/* What may be keyed, and all the names that an object of that kind and its keys may have. */
typedef struct {
    Property properties[KEYED_PROPERTIES];
    const char *names, *key_names;
} Kind;

static const Kind PART = {
    {{"position", false, true, -MAX_COORDINATE, MAX_COORDINATE},
     {"rotation", false, true, -MAX_COORDINATE, MAX_COORDINATE},
     {"scale", true, true, -MAX_COORDINATE, MAX_COORDINATE}},
    "file, clip, position, rotation, scale, keys",
    "time, easing, position, rotation, scale",
};

static const Kind CAMERA = {
    {{"position", false, true, -MAX_COORDINATE, MAX_COORDINATE},
     {"target", false, true, -MAX_COORDINATE, MAX_COORDINATE},
     {"fov", true, false, 1, 150}},
    "position, target, fov, keys",
    "time, easing, position, target, fov",
};

typedef struct {
    const char *path, *clip;
    const Model *model;
} KnownModel;

typedef struct {
    Reading *reading;
    Arena *arena;
    Text place; /* such as "models[2].keys[0]: ", for messages */
    ARRAY(KnownModel) known;
} Reader;

#define fail(reader, format, ...)                                                                  \
    job_fail((reader)->reading->job, SVGOPT_BAD_INPUT, "%s: %s%s" format, (reader)->reading->path, \
             (reader)->place.length ? (reader)->place.data : "",                                   \
             (reader)->place.length ? ": " : "", __VA_ARGS__)

static bool is_listed(const char *name, const char *list)
{
    for (const char *at = list; *at; at += strspn(at, ", ")) {
        const size_t length = strcspn(at, ",");
        if (length == strlen(name) && !memcmp(at, name, length))
            return true;
        at += length;
    }
    return false;
}

/* A misspelt name must not pass unnoticed. */
static bool check_names(Reader *reader, json_t *object, const char *names)
{
    if (!json_is_object(object))
        return fail(reader, "expected an object with some of %s", names);
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        if (!is_listed(json_object_iter_key(at), names))
            return fail(reader, "\"%.60s\" is not one of %s", json_object_iter_key(at), names);
    return true;
}

/* The readers of values leave their result alone if the object has no such name. */

static bool read_text(Reader *reader, const json_t *object, const char *name, const char **text)
{
    const json_t *value = json_object_get(object, name);
    if (json_is_string(value))
        *text = json_string_value(value);
    return !value || json_is_string(value) || fail(reader, "\"%s\" must be a string", name);
}

static bool read_numbers(Reader *reader, const json_t *object, const Property *property,
                         double numbers[3])
{
    const json_t *value = json_object_get(object, property->name);
    const bool three = property->takes_three && json_array_size(value) == 3;
    for (size_t k = 0; value && k < 3; k++) {
        const json_t *number = three ? json_array_get(value, k) : value;
        numbers[k] = json_number_value(number);
        if (!json_is_number(number) || !(three || property->takes_one) ||
            numbers[k] < property->least || numbers[k] > property->most)
            return fail(reader, "\"%s\" must be %s from %g to %g", property->name,
                        !property->takes_three ? "a number"
                        : property->takes_one  ? "a number, or a list of three,"
                                               : "a list of three numbers",
                        property->least, property->most);
    }
    return true;
}

static bool read_number(Reader *reader, const json_t *object, const char *name, double least,
                        double most, double *number)
{
    double numbers[3] = {*number};
    const bool read =
        read_numbers(reader, object, &(Property){name, true, false, least, most}, numbers);
    *number = numbers[0];
    return read;
}

static bool read_timing(Reader *reader, const json_t *object, double earliest, Key *key)
{
    static const char *const easings[] = {"linear", "in", "out", "in-out"};
    const char *easing = easings[SVGOPT_EASING_LINEAR];
    if (!json_object_get(object, "time"))
        return fail(reader, "%s", "a key needs a \"time\"");
    if (!read_number(reader, object, "time", earliest, MAX_DURATION, &key->time) ||
        !read_text(reader, object, "easing", &easing))
        return false;
    for (size_t i = 0; i < COUNT_OF(easings); i++)
        if (!strcmp(easing, easings[i]))
            key->easing = (SvgoptEasing)i;
    key->holds = !strcmp(easing, "step");
    return key->holds || !strcmp(easing, easings[key->easing]) ||
           fail(reader, "easing \"%.60s\" is not one of linear, in, out, in-out, step", easing);
}

static bool add_keys(Reader *reader, const json_t *object, const Kind *kind, Key key, Keys *keys)
{
    for (int i = 0; i < KEYED_PROPERTIES; i++) {
        if (!read_numbers(reader, object, &kind->properties[i], key.value))
            return false;
        if (json_object_get(object, kind->properties[i].name))
            ARRAY_PUSH(reader->arena, &keys[i], key);
    }
    return true;
}

/* The object's own values are its key at time 0. */
static bool read_keyed(Reader *reader, json_t *object, const Kind *kind, Keys *keys)
{
    if (!check_names(reader, object, kind->names) || !add_keys(reader, object, kind, (Key){}, keys))
        return false;
    const json_t *list = json_object_get(object, "keys");
    if (list && (!json_is_array(list) || json_array_size(list) > MAX_KEYS))
        return fail(reader, "\"keys\" must be a list of at most %d", MAX_KEYS);
    const size_t length = reader->place.length;
    Key key = {};
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        text_printf(&reader->place, ".keys[%zu]", i);
        if (!check_names(reader, item, kind->key_names) ||
            !read_timing(reader, item, key.time, &key) || !add_keys(reader, item, kind, key, keys))
            return false;
        reader->place.data[reader->place.length = length] = '\0';
    }
    return true;
}

static bool read_model(Reader *reader, const char *path, const char *clip, const Model **result)
{
    for (size_t i = 0; i < reader->known.count; i++) {
        const KnownModel *known = &reader->known.items[i];
        *result = known->model;
        if (!strcmp(known->path, path) && !g_strcmp0(known->clip, clip))
            return true;
    }
    Reading reading = {reader->reading->job, path, .options = reader->reading->options,
                       .is_part = true};
    reading.options.clip = clip;
    Model *model = ARENA_NEW(reader->arena, Model, 1);
    *result = model;
    ARRAY_PUSH(reader->arena, &reader->known, (KnownModel){path, clip, model});
    return file_read(reading.job, reader->arena, path, &reading.file) &&
           reading_run(&reading, model);
}

static bool read_part(Reader *reader, json_t *object, Part *part)
{
    const char *file = nullptr, *clip = nullptr;
    if (!read_keyed(reader, object, &PART, part->keys) ||
        !read_text(reader, object, "file", &file) || !read_text(reader, object, "clip", &clip))
        return false;
    if (!file)
        return fail(reader, "%s", "a model needs a \"file\"");
    Reading *reading = reader->reading;
    const Asset asset = assets_find(&reading->assets, reading->path, (Bytes){file, strlen(file)});
    return asset.path ? read_model(reader, asset.path, clip, &part->model)
                      : fail(reader, "\"%s\" %s", file, asset.problem);
}

static bool read_parts(Reader *reader, const json_t *list, Ensemble *ensemble)
{
    if (!json_array_size(list) || json_array_size(list) > MAX_PARTS)
        return fail(reader, "\"models\" must be a list of 1 to %d", MAX_PARTS);
    for (size_t i = 0; i < json_array_size(list); i++) {
        reader->place.length = 0;
        text_printf(&reader->place, "models[%zu]", i);
        Part part = {};
        if (!read_part(reader, json_array_get(list, i), &part))
            return false;
        ARRAY_PUSH(reader->arena, &ensemble->parts, part);
    }
    return true;
}

static bool read_camera(Reader *reader, json_t *object, Ensemble *ensemble)
{
    reader->place.length = 0;
    text_add(&reader->place, "camera");
    return !object || (read_keyed(reader, object, &CAMERA, ensemble->camera) &&
                       (ensemble->camera[CAMERA_POSITION].count ||
                        fail(reader, "%s", "a camera needs a \"position\"")));
}

/* The user's options outrank the file's. */
static bool read_settings(Reader *reader, json_t *root, Ensemble *ensemble)
{
    if (json_number_value(json_object_get(root, "version")) != VERSION)
        return fail(reader, "a scene file needs \"version\": %d; no other version is known",
                    VERSION);
    const char *title = nullptr, *background = nullptr;
    double width = 0, height = 0;
    if (!check_names(reader, root,
                     "version, title, background, width, height, duration, camera, models") ||
        !read_text(reader, root, "title", &title) ||
        !read_text(reader, root, "background", &background) ||
        !read_number(reader, root, "width", 1, MAX_PICTURE_SIDE, &width) ||
        !read_number(reader, root, "height", 1, MAX_PICTURE_SIDE, &height) ||
        !read_number(reader, root, "duration", MIN_DURATION, MAX_DURATION, &ensemble->duration))
        return false;
    SvgoptSceneOptions *options = &reader->reading->options;
    options->title = options->title ? options->title : title;
    options->background = options->background ? options->background : background;
    if (!options->width && !options->height) {
        options->width = (int)width;
        options->height = (int)height;
    }
    return settings_check(reader->reading->job, options);
}

static void release_json(void *json)
{
    json_decref(json);
}

bool scene_file_read(Reading *reading, Model *model)
{
    if (reading->is_part)
        return reading_fail(reading, "a scene file cannot be a model in another");
    Arena *arena = reading->job->arena;
    const Bytes file = without_byte_order_mark(reading->file);
    json_error_t error;
    json_t *root =
        json_loadb(file.data, file.size, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &error);
    if (!root)
        return job_fail(reading->job, SVGOPT_BAD_INPUT, "%s:%d: %s", reading->path, error.line,
                        error.text);
    arena_defer(arena, release_json, root);

    Reader reader = {reading, arena, .place = {.arena = arena}};
    Ensemble *ensemble = ARENA_NEW(arena, Ensemble, 1);
    if (!read_settings(&reader, root, ensemble) ||
        !read_parts(&reader, json_object_get(root, "models"), ensemble) ||
        !read_camera(&reader, json_object_get(root, "camera"), ensemble))
        return false;
    const char *problem = ensemble_build(arena, ensemble, model);
    if (problem)
        return reading_fail(reading, problem);
    if (!model->move && reading->options.duration == 0)
        reading->options.duration = ensemble->duration;
    return true;
}
