/* svgopt INPUT OUTPUT.svg, and svgopt INPUT... --out DIR */
#include "cli/command.h"
#include "cli/input.h"
#include "cli/summary.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>

static bool has_suffix(const char *path, const char *pattern)
{
    return g_regex_match_simple(pattern, path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static bool holds_other_data(const char *path)
{
    char start[4096];
    FILE *stream = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rb") : NULL;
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
    if (has_suffix(path, "\\.svgz?$|^-$|^/dev/"))
        return EXIT_DONE;
    if (has_suffix(path, "\\.(a?png|gif|webp|avif|jpe?g|mp4|webm)$"))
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
        summary_print(settings, path, &result.report, NULL, summary_now() - start);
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
        g_strconcat(stem, has_suffix(input, "\\.svgz$") ? ".svgz" : ".svg", NULL);
    return g_build_filename(folder, name, NULL);
}

static ExitStatus check_outputs_differ(char **inputs, int count, const char *folder)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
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

ExitStatus command_encode(const Settings *settings)
{
    const int count = settings->operand_count;
    if (settings->out)
        return encode_into(settings, count, settings->out);
    const char *last = count ? settings->operands[count - 1] : "";
    if (count > 1 && g_str_has_suffix(last, "/"))
        return encode_into(settings, count - 1, last);
    if (count > 2 && g_file_test(last, G_FILE_TEST_IS_DIR))
        return encode_into(settings, count - 1, last);

    SvgoptInput input;
    ExitStatus status = input_open_first(settings, "an output, or several and --out DIR", &input);
    if (!status)
        status = check_output(settings, last);
    return status ? status : encode(settings, &input, last);
}
