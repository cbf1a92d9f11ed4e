#include "fidelity/likeness.h"

#include "base/number.h"
#include "fidelity/difference.h"

#include <math.h>
#include <stdlib.h>

enum {
    TILE = 16,
    CHANNELS = 3,
};

constexpr double GOLDEN_FRACTION = .6180339887498949;

typedef struct {
    Difference whole;
    uint64_t worst_tile, absolute;
} FrameError;

typedef struct {
    const Proofs *proofs;
    const Footage *footage;
    DifferenceKernel *kernel;
    Image *scratch; /* for each worker */
    FrameError *errors;
} Work;

static void draw_proof(void *context, size_t index, unsigned worker)
{
    const Work *work = context;
    work->footage->draw(work->footage, worker, work->proofs->times[index], ALL_ROWS,
                        &work->proofs->frames[index]);
}

static size_t count_touched(Arena *arena, const Proofs *proofs)
{
    const size_t area = (size_t)proofs->frames->width * (size_t)proofs->frames->height;
    uint8_t *alphas = ARENA_NEW(arena, uint8_t, area);
    for (size_t frame = 0; frame < proofs->count; frame++) {
        const Rgba *restrict pixels = proofs->frames[frame].pixels;
        for (size_t i = 0; i < area; i++)
            alphas[i] |= pixels[i].a;
    }
    size_t touched = 0;
    for (size_t i = 0; i < area; i++)
        touched += alphas[i] != 0;
    return touched;
}

Proofs likeness_draw(Job *job, const Footage *original, int width, int height, double seconds,
                     size_t count)
{
    double *times = ARENA_NEW(job->arena, double, count);
    Proofs proofs = {times, ARENA_NEW(job->arena, Image, count), count, 0};
    for (size_t i = 0; i < count; i++) {
        /* Evenly through one loop, with every third moved on to the second. */
        times[i] = (fmod((double)(i + 1) * GOLDEN_FRACTION, 1) + (i % 3 == 2)) * seconds;
        proofs.frames[i] = image_create(job->arena, width, height);
    }
    workers_run(job->workers, count, draw_proof, &(Work){.proofs = &proofs, .footage = original});
    proofs.touched = count_touched(job->arena, &proofs);
    return proofs;
}

static uint64_t worse_page(Difference difference)
{
    return difference.over_white > difference.over_black ? difference.over_white
                                                         : difference.over_black;
}

static uint64_t worst_tile_of_band(const Work *work, const Rgba *original, const Rgba *result,
                                   int width, int rows)
{
    uint64_t worst = 0;
    for (int left = 0; left < width; left += TILE) {
        Difference tile = {};
        for (int y = 0; y < rows; y++)
            work->kernel(original + y * width + left, result + y * width + left,
                         (size_t)min_int(TILE, width - left), &tile);
        worst = worse_page(tile) > worst ? worse_page(tile) : worst;
    }
    return worst;
}

/* Each pixel counts on the page where it is worse. */
static uint32_t absolute_error(const Rgba *original, const Rgba *result, size_t count)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        const Rgba p = original[i], q = result[i];
        const int r = p.r - q.r, g = p.g - q.g, b = p.b - q.b, a = p.a - q.a;
        sum += (uint32_t)max_int(abs(r) + abs(g) + abs(b), abs(r - a) + abs(g - a) + abs(b - a));
    }
    return sum;
}

static void measure_frame(void *context, size_t index, unsigned worker)
{
    const Work *work = context;
    const Image *original = &work->proofs->frames[index];
    Image *result = &work->scratch[worker];
    work->footage->draw(work->footage, worker, work->proofs->times[index], ALL_ROWS, result);
    FrameError *error = &work->errors[index];
    const int width = original->width;
    for (int top = 0; top < original->height; top += TILE) {
        const int rows = min_int(TILE, original->height - top);
        const Rgba *a = original->pixels + (size_t)top * width,
                   *b = result->pixels + (size_t)top * width;
        const Difference before = error->whole;
        for (int y = 0; y < rows; y++)
            work->kernel(a + y * width, b + y * width, (size_t)width, &error->whole);
        const Difference band = {error->whole.over_white - before.over_white,
                                 error->whole.over_black - before.over_black, 0};
        if (worse_page(band))
            error->absolute += absolute_error(a, b, (size_t)rows * (size_t)width);
        const uint64_t tile =
            worse_page(band) > error->worst_tile ? worst_tile_of_band(work, a, b, width, rows) : 0;
        error->worst_tile = tile > error->worst_tile ? tile : error->worst_tile;
    }
}

static Likeness summarise(const Proofs *proofs, const FrameError *errors)
{
    double sum = 0, worst = 0, frame = 0, tile = 0, drift = 0, worst_seconds = 0;
    const double ever_touched = fmax((double)proofs->touched, 1);
    for (size_t i = 0; i < proofs->count; i++) {
        const double squares = (double)worse_page(errors[i].whole) / CHANNELS;
        const double error =
            squares / (errors[i].whole.touched ? (double)errors[i].whole.touched : ever_touched);
        sum += error;
        worst_seconds = error > worst ? proofs->times[i] : worst_seconds;
        worst = fmax(worst, error);
        drift = fmax(drift, (double)errors[i].absolute / CHANNELS / ever_touched);
        frame = fmax(frame, squares / ever_touched);
        tile = fmax(tile, (double)errors[i].worst_tile / (CHANNELS * TILE * TILE));
    }
    return (Likeness){
        {fidelity_decibels(sum / (double)proofs->count), fidelity_decibels(worst), worst_seconds},
        fidelity_decibels(frame),
        fidelity_decibels(tile),
        drift};
}

Likeness likeness_measure(Job *job, const Proofs *proofs, const Footage *result)
{
    Arena *arena = arena_create(job->arena);
    Work work = {proofs, result, difference_kernel(job),
                 ARENA_NEW(arena, Image, workers_count(job->workers)),
                 ARENA_NEW(arena, FrameError, proofs->count)};
    for (unsigned i = 0; i < workers_count(job->workers); i++)
        work.scratch[i] = image_create(arena, proofs->frames->width, proofs->frames->height);
    workers_run(job->workers, proofs->count, measure_frame, &work);
    const Likeness likeness = summarise(proofs, work.errors);
    arena_destroy(arena);
    return likeness;
}
