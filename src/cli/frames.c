/* svgopt frames INPUT FOLDER */
#include "cli/command.h"
#include "cli/input.h"
#include "cli/summary.h"

ExitStatus command_frames(const Settings *settings)
{
    const double start = summary_now();
    SvgoptInput input;
    ExitStatus status = input_open_first(settings, "a folder", &input);
    if (status)
        return status;

    const char *folder = settings->operands[settings->operand_count - 1];
    SvgoptFilm film;
    SvgoptDiagnostic diagnostic;
    terminal_defer_interrupts();
    const SvgoptStatus outcome =
        svgopt_frames(&input, &settings->options, folder, &film, &diagnostic);
    terminal_allow_interrupts();
    status = terminal_outcome(outcome, &diagnostic);
    if (status)
        return status;

    const double seconds = summary_now() - start;
    if (settings->json)
        summary_print_json(json_pack("{si si si sf so}", "frames", film.frame_count, "width",
                                     film.width, "height", film.height, "fps", film.fps, "seconds",
                                     summary_json_number(seconds)));
    else if (!settings->quiet)
        terminal_print("%s: %d frames of %dx%d at %g a second, %.2f s", folder, film.frame_count,
                       film.width, film.height, film.fps, seconds);
    return EXIT_DONE;
}
