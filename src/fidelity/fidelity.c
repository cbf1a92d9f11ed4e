#include "fidelity/fidelity.h"

#include "base/lanes.h"
#include "base/number.h"
#include "fidelity/difference.h"

#include <math.h>

typedef struct {
    const FidelitySetup *setup;
    const Footage *reference, *result;
    DifferenceKernel *kernel;
    Arena *arena;
    Image *frames; /* two for each worker */
    double *over_white, *over_black;
} Measure;

double fidelity_decibels(double mean_square)
{
    return mean_square > 0 ? fmin(10 * log10(255 * 255 / mean_square), FIDELITY_MAX_DB)
                           : FIDELITY_MAX_DB;
}

int fidelity_checked_count(const FidelitySetup *setup)
{
    return clamp_int(setup->checked_frames, 1, setup->frame_count);
}

double fidelity_checked_seconds(const FidelitySetup *setup, int index)
{
    /* Uneven steps, so that the frames do not keep time with an animation's keys. */
    const double golden = 0.6180339887498949;
    const int64_t frames = setup->frame_count, count = fidelity_checked_count(setup);
    const int64_t first = index * frames / count, end = (index + 1) * frames / count;
    return ((double)first + floor(fmod(index * golden, 1) * (double)(end - first))) / setup->fps;
}

void fidelity_add_background(const FidelitySetup *setup, Image *frame)
{
    const Float4 background = lanes_from_rgba(setup->background);
    for (size_t i = 0; i < (size_t)frame->width * (size_t)frame->height; i++)
        frame->pixels[i] = lanes_to_rgba(lanes_over(lanes_from_rgba(frame->pixels[i]), background));
}

static Difference compare(const Measure *measure, const Image *reference, const Image *result)
{
    Difference sum = {0};
    const size_t width = (size_t)reference->width;
    for (size_t y = 0; y < (size_t)(reference->height - measure->setup->caption_height); y++)
        measure->kernel(reference->pixels + y * width, result->pixels + y * width, width, &sum);
    return sum;
}

static void measure_frame(void *context, size_t index, unsigned worker)
{
    const Measure *measure = context;
    const FidelitySetup *setup = measure->setup;
    Image *reference = &measure->frames[(size_t)2 * worker], *result = reference + 1;
    if (!reference->pixels) {
        *reference = image_create(measure->arena, setup->width, setup->height);
        *result = image_create(measure->arena, setup->width, setup->height);
    }
    const double seconds = fidelity_checked_seconds(setup, (int)index);
    measure->reference->draw(measure->reference, worker, seconds, ALL_ROWS, reference);
    measure->result->draw(measure->result, worker, seconds, ALL_ROWS, result);

    Difference difference = compare(measure, reference, result);
    const double values = 3 * fmax((double)difference.touched, 1);
    if (setup->background.a) {
        fidelity_add_background(setup, reference);
        difference = compare(measure, reference, result);
    }
    measure->over_white[index] = (double)difference.over_white / values;
    measure->over_black[index] = (double)difference.over_black / values;
}

bool fidelity_measure(Job *job, const FidelitySetup *setup, const Footage *reference,
                      const Footage *result, Fidelity *fidelity)
{
    const int count = fidelity_checked_count(setup);
    Arena *arena = arena_create(job->arena);
    Measure measure = {setup,
                       reference,
                       result,
                       difference_kernel(job),
                       arena,
                       ARENA_NEW(arena, Image, (size_t)2 * workers_count(job->workers)),
                       ARENA_NEW(arena, double, (size_t)count),
                       ARENA_NEW(arena, double, (size_t)count)};
    workers_run(job->workers, (size_t)count, measure_frame, &measure);

    double white = 0, black = 0, worst = 0;
    int worst_index = 0;
    for (int i = 0; i < count; i++) {
        white += measure.over_white[i];
        black += measure.over_black[i];
        const double error = fmax(measure.over_white[i], measure.over_black[i]);
        if (error > worst) {
            worst = error;
            worst_index = i;
        }
    }
    arena_destroy(arena);
    *fidelity = (Fidelity){fidelity_decibels(fmax(white, black) / count), fidelity_decibels(worst),
                           fidelity_checked_seconds(setup, worst_index)};
    return job->status == SVGOPT_OK;
}
