#include "scene/terrain/terrain.h"

#include "base/number.h"
#include "scene/paint.h"
#include "scene/terrain/land.h"
#include "scene/words.h"

#include <string.h>

constexpr double RELIEF = 0.2;        /* of the longer side */
constexpr double BORDER = 0.0018;     /* of the longer side */
constexpr double WIDEST_BORDER = 0.1; /* of a tile */
constexpr float DARKEST_SPECK = 0.8f;

enum {
    DEFAULT_GRID = 32,
    MAX_BANDS = 64,
    TEXTURE_SIDE = 16,
};

static const Band DEFAULT_BANDS[] = {
    {{{0.2F, 0.4F, 0.8F, 1}}, 10},  /* water */
    {{{0.76F, 0.7F, 0.5F, 1}}, 20}, /* sand */
    {{{0.2F, 0.5F, 0.2F, 1}}, 30},  /* three greens */
    {{{0.25F, 0.6F, 0.25F, 1}}, 45},      {{{0.3F, 0.65F, 0.3F, 1}}, 60},
    {{{0.5F, 0.5F, 0.5F, 1}}, 70},        /* rock */
    {{{0.9F, 0.9F, 0.95F, 1}}, INFINITY}, /* snow */
};

static bool read_bands(Job *job, const char *list, Land *land)
{
    Band *bands = ARENA_NEW(job->arena, Band, MAX_BANDS);
    land->bands = bands;
    for (size_t i = 0; i < MAX_BANDS; i++) {
        const char *colour = paint_next_in_list(job->arena, &list);
        const char *ceiling = paint_next_in_list(job->arena, &list);
        if (!colour)
            break;
        if (!paint_parse(job, "bands", colour, &bands[i].colour))
            return false;
        if (!ceiling) {
            bands[i].ceiling = INFINITY;
            land->band_count = i + 1;
            return true;
        }
        if (!word_to_number((Bytes){ceiling, strlen(ceiling)}, &bands[i].ceiling) ||
            bands[i].ceiling <= (i ? bands[i - 1].ceiling : 0) || bands[i].ceiling > HEIGHTS_TOP)
            break;
    }
    return job_fail(job, SVGOPT_BAD_OPTION,
                    "--bands takes up to %d colours, with rising heights from 0 to 80 between "
                    "them, such as blue,10,tan,20,green",
                    MAX_BANDS);
}

static const Image *speckles(Arena *arena)
{
    Image *image = ARENA_NEW(arena, Image, 1);
    *image = image_create(arena, TEXTURE_SIDE, TEXTURE_SIDE);
    for (int i = 0; i < TEXTURE_SIDE * TEXTURE_SIDE; i++) {
        const float level = glm_lerp(DARKEST_SPECK, 1, noise_white(0, i, 0));
        image->pixels[i] = paint_pack((vec4s){{level, level, level, 1}});
    }
    return image;
}

static int grid_of(const Reading *reading)
{
    return reading->options.terrain.grid ? reading->options.terrain.grid : DEFAULT_GRID;
}

static bool cut_into_tiles(Reading *reading, const Heights *heights, Heights *tiles)
{
    const double shape = heights->columns * heights->cell_aspect / heights->rows;
    const int grid = grid_of(reading);
    const int shorter = max_int(1, (int)lround(grid * fmin(shape, 1 / shape)));
    return heights_resample(reading->job->arena, heights, shape >= 1 ? grid : shorter,
                            shape >= 1 ? shorter : grid, tiles) ||
           reading_fail(reading, "no tile has data over half of it; try a larger --grid");
}

static bool build(Reading *reading, const Heights *heights, Model *model)
{
    Job *job = reading->job;
    const SvgoptTerrainOptions *options = &reading->options.terrain;
    const double relief = RELIEF * (options->relief.given ? options->relief.value : 1);
    Land land = {
        .rise = relief * grid_of(reading) / HEIGHTS_TOP,
        .bands = DEFAULT_BANDS,
        .band_count = COUNT_OF(DEFAULT_BANDS),
        .texture = options->textured ? speckles(job->arena) : nullptr,
        .smooth = options->smooth,
        .border = options->grid_lines ? fmin(BORDER * grid_of(reading), WIDEST_BORDER) : 0,
    };
    if ((options->bands && !read_bands(job, options->bands, &land)) ||
        !cut_into_tiles(reading, heights, &land.tiles))
        return false;

    Builder builder = builder_create(job->arena);
    land_build(&land, &builder);
    const char *problem = builder_finish(&builder, reading->options.up, model);
    return !problem || reading_fail(reading, problem);
}

bool terrain_read_image(Reading *reading, Model *model)
{
    Arena *scratch = arena_create(reading->job->arena);
    GreyImage image;
    const char *problem = image_decode_grey(scratch, reading->file, &image).problem;
    if (problem)
        return reading_fail(reading, problem);
    const size_t count = (size_t)image.width * (size_t)image.height;
    const Heights heights = {image.width, image.height, 1, ARENA_NEW(scratch, float, count)};
    for (size_t i = 0; i < count; i++)
        heights.cells[i] = image.pixels[i].alpha ? (float)image.pixels[i].level : NAN;
    const bool built = build(reading, &heights, model);
    arena_destroy(scratch);
    return built;
}

bool terrain_read_grid(Reading *reading, Model *model)
{
    Arena *scratch = arena_create(reading->job->arena);
    Heights heights;
    const bool built =
        heights_read_grid(reading->job, scratch, reading->path, reading->file, &heights) &&
        build(reading, &heights, model);
    arena_destroy(scratch);
    return built;
}

bool terrain_read_noise(Reading *reading, Model *model)
{
    const uint32_t seed = (uint32_t)reading->options.terrain.noise.value;
    const Heights heights = heights_from_noise(reading->job->arena, seed, grid_of(reading));
    return build(reading, &heights, model);
}
