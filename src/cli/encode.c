/* svgopt INPUT OUTPUT.svg, svgopt INPUT... --out DIR and svgopt cube MOVES OUTPUT.svg */
#include "cli/command.h"
#include "cli/input.h"
#include "cli/names.h"
#include "cli/summary.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>

static bool holds_other_data(const char *path)
{
    char start[4096];
    FILE *stream = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rb") : nullptr;
    if (!stream)
        return false;
    const size_t length = fread(start, 1, sizeof start, stream);
    (void)fclose(stream);
    return length && !g_strstr_len(start, (gssize)length, "<svg");
}

/* A forgotten output, as in `svgopt *.obj`, must not cost the user a model. */
static ExitStatus check_output(const Settings *settings, const char *path)
{
    if (strcmp(path, "-") == 0 && settings->json)
        return terminal_misuse("--json and the SVG cannot both go to standard output");
    if (names_match(path, "\\.svgz?$|^-$|^/dev/"))
        return EXIT_DONE;
    if (names_match(path, "\\.(a?png|gif|webp|avif|jpe?g|mp4|webm)$"))
        return terminal_misuse("%s: the output is always an SVG, so name it .svg or .svgz", path);
    if (holds_other_data(path))
        return terminal_misuse("%s is not an SVG, and would be overwritten", path);
    return EXIT_DONE;
}

static ExitStatus save(const SvgoptResult *result, const char *path)
{
    if (strcmp(path, "-") == 0) {
        const bool written =
            fwrite(result->svg, result->report.bytes, 1, stdout) && !fflush(stdout);
        return written ? EXIT_DONE : EXIT_FAILED; /* main() names the cause */
    }
    SvgoptDiagnostic diagnostic;
    terminal_defer_interrupts();
    const SvgoptStatus status = svgopt_save(result, path, &diagnostic);
    terminal_allow_interrupts();
    return terminal_outcome(status, &diagnostic);
}

static ExitStatus encode(const Settings *settings, const SvgoptInput *input, const char *path)
{
    const double start = summary_now();
    SvgoptResult result;
    SvgoptDiagnostic diagnostic;
    ExitStatus status = terminal_outcome(
        svgopt_encode(input, &settings->options, &result, &diagnostic), &diagnostic);
    if (!status)
        status = save(&result, path);
    if (!status)
        summary_print(settings, path, &result.report, nullptr, summary_now() - start);
    svgopt_result_free(&result);
    return status;
}

static char *output_for(const char *input, const char *folder)
{
    g_autofree char *stem = g_path_get_basename(input);
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    g_autofree char *name =
        g_strconcat(stem, names_match(input, "\\.svgz$") ? ".svgz" : ".svg", nullptr);
    return g_build_filename(folder, name, nullptr);
}

static ExitStatus check_outputs_differ(char **inputs, int count, const char *folder)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (int i = 0; i < count; i++) {
        if (strcmp(inputs[i], "-") == 0)
            return terminal_misuse("standard input has no name to give its output");
        g_autofree char *path = output_for(inputs[i], folder);
        const char *other = g_hash_table_lookup(taken, path);
        if (other)
            return terminal_misuse("%s and %s would both be written to %s", other, inputs[i], path);
        g_hash_table_insert(taken, g_steal_pointer(&path), inputs[i]);
    }
    return EXIT_DONE;
}

/* One bad input does not stop the rest. The first failure gives the status. */
static ExitStatus encode_into(const Settings *settings, int count, const char *folder)
{
    ExitStatus status = count ? check_outputs_differ(settings->operands, count, folder)
                              : terminal_misuse("expected an input");
    if (status)
        return status;
    if (g_mkdir_with_parents(folder, 0777))
        return terminal_fail("%s: %s", folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        g_autofree char *path = output_for(settings->operands[i], folder);
        const ExitStatus own =
            encode(settings, &(SvgoptInput){.path = settings->operands[i]}, path);
        status = status ? status : own;
    }
    return status;
}

static ExitStatus encode_one(const Settings *settings)
{
    SvgoptInput input;
    ExitStatus status = input_open_first(settings, "an output", &input);
    if (status)
        return status;
    const char *path = settings->operands[settings->operand_count - 1];
    status = check_output(settings, path);
    return status ? status : encode(settings, &input, path);
}

ExitStatus command_encode(const Settings *settings)
{
    const int count = settings->operand_count;
    const char *last = count > 1 ? settings->operands[count - 1] : "";
    const bool ends_in_folder =
        g_str_has_suffix(last, "/") || (count > 2 && g_file_test(last, G_FILE_TEST_IS_DIR));
    if (input_is_generated(settings) || !(settings->out || ends_in_folder))
        return encode_one(settings);
    return settings->out ? encode_into(settings, count, settings->out)
                         : encode_into(settings, count - 1, last);
}

ExitStatus command_cube(const Settings *settings)
{
    if (settings->operand_count != 2)
        return terminal_misuse("expected the moves, in quotes, and an output");
    Settings cube = *settings;
    cube.options.scene.cube.moves = *cube.operands++;
    cube.operand_count--;
    return encode_one(&cube);
}
