#include "fidelity/explain.h"

#include "base/lanes.h"
#include "base/number.h"

#include <math.h>
#include <stdlib.h>

enum {
    EDGE_CONTRAST = 6, /* levels between neighbouring pixels */
    MAGNIFICATION = 4,
};

static const Rgba pages[2] = {{255, 255, 255, 255}, {0, 0, 0, 255}};

static Float4 on_page(const FidelitySetup *setup, Rgba pixel, size_t page)
{
    return lanes_over(lanes_from_rgba(pixel),
                      lanes_from_rgba(setup->background.a ? setup->background : pages[page]));
}

static double *place_of(SvgoptErrorBreakdown *error, const Image *reference, int x, int y)
{
    const Rgba here = reference->pixels[y * reference->width + x];
    double *place = &error->areas;
    for (int row = max_int(y - 1, 0); row <= min_int(y + 1, reference->height - 1); row++) {
        for (int column = max_int(x - 1, 0); column <= min_int(x + 1, reference->width - 1);
             column++) {
            const Rgba near = reference->pixels[row * reference->width + column];
            if (abs(near.a - here.a) > EDGE_CONTRAST)
                return &error->outline;
            if (abs(near.r - here.r) + abs(near.g - here.g) + abs(near.b - here.b) >
                3 * EDGE_CONTRAST)
                place = &error->edges;
        }
    }
    return place;
}

static void add_frame(SvgoptErrorBreakdown *error, const FidelitySetup *setup,
                      const Image *reference, const Image *result)
{
    for (int i = 0; i < setup->width * setup->height; i++) {
        float square = 0;
        for (size_t page = 0; page < 2; page++) {
            const Float4 change = on_page(setup, result->pixels[i], page) -
                                  on_page(setup, reference->pixels[i], page);
            square += lanes_sum(change * change);
        }
        if (square >= 1)
            *place_of(error, reference, i % setup->width, i / setup->width) += square;
    }
}

SvgoptErrorBreakdown explain_error(Job *job, const FidelitySetup *setup, const Footage *reference,
                                   const Footage *result)
{
    Arena *arena = arena_create(job->arena);
    Image wanted = image_create(arena, setup->width, setup->height);
    Image shown = image_create(arena, setup->width, setup->height);
    SvgoptErrorBreakdown error = {};
    for (int i = 0; i < fidelity_checked_count(setup); i++) {
        reference->draw(reference, 0, fidelity_checked_seconds(setup, i), ALL_ROWS, &wanted);
        result->draw(result, 0, fidelity_checked_seconds(setup, i), ALL_ROWS, &shown);
        add_frame(&error, setup, &wanted, &shown);
    }
    arena_destroy(arena);
    const double total = fmax(error.outline + error.edges + error.areas, 1);
    return (SvgoptErrorBreakdown){error.outline / total, error.edges / total, error.areas / total};
}

Image explain_picture(Arena *arena, const FidelitySetup *setup, const Footage *reference,
                      const Footage *result, double seconds)
{
    const size_t width = (size_t)setup->width, height = (size_t)setup->height;
    Arena *scratch = arena_create(arena);
    Image wanted = image_create(scratch, setup->width, setup->height);
    Image shown = image_create(scratch, setup->width, setup->height);
    reference->draw(reference, 0, seconds, ALL_ROWS, &wanted);
    result->draw(result, 0, seconds, ALL_ROWS, &shown);

    const Image picture = image_create(arena, 3 * setup->width, 2 * setup->height);
    for (size_t y = 0; y < 2 * height; y++) {
        Rgba *row = picture.pixels + y * 3 * width;
        for (size_t x = 0; x < width; x++) {
            const Float4 a = on_page(setup, wanted.pixels[y % height * width + x], y / height);
            const Float4 b = on_page(setup, shown.pixels[y % height * width + x], y / height);
            row[x] = lanes_to_rgba(a);
            row[width + x] = lanes_to_rgba(b);
            row[2 * width + x] = lanes_to_rgba(lanes_max(a - b, b - a) * (float)MAGNIFICATION +
                                               (Float4){0, 0, 0, 255});
        }
    }
    arena_destroy(scratch);
    return picture;
}
