/* Encodes a model that is held in memory, and saves the animation.
 *
 *     cc embed.c $(pkg-config --cflags --libs svgopt) -o embed && ./embed pyramid.svg
 */
#include <svgopt/svgopt.h>

#include <stdio.h>
#include <stdlib.h>

static const char pyramid[] = "v -1 0 -1\nv 1 0 -1\nv 1 0 1\nv -1 0 1\nv 0 1.4 0\n"
                              "f 1 2 3 4\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n";

static bool show_progress(void *user, const char *stage, double done)
{
    (void)fprintf(user, "%3.0f%% %s\n", 100 * done, stage);
    return true; /* false would cancel */
}

int main(int count, char **words)
{
    const SvgoptInput input = {.path = "pyramid.obj", .data = pyramid, .size = sizeof pyramid - 1};
    const SvgoptOptions options = {
        .budget = 10000,
        .scene = {.width = 256, .height = 256},
        .progress = show_progress,
        .user = stderr,
    };
    SvgoptResult result;
    SvgoptDiagnostic diagnostic;
    SvgoptStatus status = svgopt_encode(&input, &options, &result, &diagnostic);
    if (status == SVGOPT_OK)
        status = svgopt_save(&result, count > 1 ? words[1] : "pyramid.svg", &diagnostic);

    if (status == SVGOPT_OK)
        printf("%zu bytes at %.1f dB\n", result.report.bytes, result.report.psnr);
    else
        (void)fprintf(stderr, "%s\n", diagnostic.message);
    svgopt_result_free(&result);
    return status == SVGOPT_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
