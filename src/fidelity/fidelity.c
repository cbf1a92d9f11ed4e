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
    Image *frames;           /* two for each worker */
    Difference *differences; /* for each checked frame */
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
    Difference sum = {};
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
    const uint64_t touched = difference.touched;
    if (setup->background.a) {
        fidelity_add_background(setup, reference);
        difference = compare(measure, reference, result);
    }
    measure->differences[index] =
        (Difference){difference.over_white, difference.over_black, touched};
}

static Fidelity summarise(const FidelitySetup *setup, const Difference *differences, int count)
{
    double fewest_pixels = 0;
    for (int i = 0; i < count; i++)
        fewest_pixels += (double)differences[i].touched / count * LEAST_AREA_SHARE;

    double white = 0, black = 0, worst = 0;
    int worst_index = 0;
    for (int i = 0; i < count; i++) {
        const double values = 3 * fmax((double)differences[i].touched, fmax(fewest_pixels, 1));
        const double over_white = (double)differences[i].over_white / values;
        const double over_black = (double)differences[i].over_black / values;
        white += over_white;
        black += over_black;
        if (fmax(over_white, over_black) > worst) {
            worst = fmax(over_white, over_black);
            worst_index = i;
        }
    }
    return (Fidelity){fidelity_decibels(fmax(white, black) / count), fidelity_decibels(worst),
                      fidelity_checked_seconds(setup, worst_index)};
}

bool fidelity_measure(Job *job, const FidelitySetup *setup, const Footage *reference,
                      const Footage *result, Fidelity *fidelity)
{
    const int count = fidelity_checked_count(setup);
    Arena *arena = arena_create(job->arena);
    Measure measure = {.setup = setup,
                       .reference = reference,
                       .result = result,
                       .kernel = difference_kernel(job),
                       .arena = arena,
                       .frames = ARENA_NEW(arena, Image, (size_t)2 * workers_count(job->workers)),
                       .differences = ARENA_NEW(arena, Difference, (size_t)count)};
    workers_run(job->workers, (size_t)count, measure_frame, &measure);
    *fidelity = summarise(setup, measure.differences, count);
    arena_destroy(arena);
    return job->status == SVGOPT_OK;
}
