#include "scene/cube/cube.h"

#include "scene/cube/performance.h"
#include "scene/paint.h"
#include "scene/settings.h"

#define DEFAULT_SCHEME "#fff,#e22,#1b4,#fd0,#f80,#16e"

enum {
    DEFAULT_SIZE = 3,
};

static bool read_scheme(Job *job, const char *list, vec4s colours[CUBE_FACES])
{
    int count = 0;
    for (const char *item; count < CUBE_FACES && (item = paint_next_in_list(job->arena, &list));)
        if (!paint_parse(job, "scheme", item, &colours[count++]))
            return false;
    return (count == CUBE_FACES && !*list) ||
           job_fail(job, SVGOPT_BAD_OPTION, "--scheme takes six colours, for U, R, F, D, L and B");
}

/* The picture is multiplied by each face's colour, so where it is clear it must be white. */
static bool read_picture(Job *job, const char *path, const Image **picture)
{
    Bytes file;
    Image *image = ARENA_NEW(job->arena, Image, 1);
    if (!file_read(job, job->arena, path, &file))
        return false;
    const char *problem = image_decode(job->arena, file, image).problem;
    if (problem)
        return job_fail(job, SVGOPT_BAD_INPUT, "%s: %s", path, problem);
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        vec4s colour = paint_unpack(image->pixels[i]);
        colour = glms_vec4_lerp(PAINT_WHITE, colour, colour.w);
        colour.w = 1;
        image->pixels[i] = paint_pack(colour);
    }
    *picture = image;
    return true;
}

static void apply(Sticker *stickers, int size, const Move *moves, size_t count)
{
    for (size_t k = 0; k < count; k++)
        for (int i = 0; i < sticker_count(size); i++)
            stickers[i] = sticker_after(stickers[i], size, &moves[k]);
}

static bool set_up(Job *job, const SvgoptCubeOptions *options, Performance *performance)
{
    const int size = performance->size;
    Moves setup = {};
    if (options->setup && !notation_read(job, "--setup", options->setup, size, &setup))
        return false;
    Sticker *stickers = ARENA_NEW(job->arena, Sticker, (size_t)sticker_count(size));
    for (int i = 0; i < sticker_count(size); i++)
        stickers[i] = sticker_solved(size, i);
    apply(stickers, size, setup.items, setup.count);
    if (options->solve) {
        const Moves *moves = &performance->moves;
        Move *inverse = ARENA_COPY(job->arena, moves->items, moves->count);
        moves_invert(inverse, moves->count);
        apply(stickers, size, inverse, moves->count);
    }
    performance->start = stickers;
    return true;
}

/* Stickers are told apart by colour, so the cube is unlit unless the user sets a light. */
static void suggest_staging(SvgoptSceneOptions *options)
{
    options->unlit |= !options->ambient.given && !options->diffuse.given && !has_light(options);
    if (options->view != SVGOPT_VIEW_ISOMETRIC) {
        suggest(&options->azimuth, 35);
        suggest(&options->elevation, 30);
    }
}

bool cube_read(Reading *reading, Model *model)
{
    Job *job = reading->job;
    const SvgoptCubeOptions *options = &reading->options.cube;
    const int size = options->size ? options->size : DEFAULT_SIZE;
    bool *grey = ARENA_NEW(job->arena, bool, (size_t)sticker_count(size));
    Performance performance = {
        .size = size, .grey = grey, .marks = options->marks, .caption = options->caption};
    if (!notation_read(job, "the algorithm", options->moves, size, &performance.moves) ||
        !set_up(job, options, &performance) ||
        !read_scheme(job, options->scheme ? options->scheme : DEFAULT_SCHEME,
                     performance.colours) ||
        (options->grey && !stickers_choose(job, options->grey, size, grey)) ||
        (options->picture && !read_picture(job, options->picture, &performance.picture)))
        return false;
    performance_build(job->arena, &performance, model);
    suggest_staging(&reading->options);
    return true;
}
