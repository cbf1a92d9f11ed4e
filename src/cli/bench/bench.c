/* svgopt bench PATH... --out DIR */
#include "cli/bench/corpus.h"
#include "cli/bench/folders.h"
#include "cli/bench/regression.h"
#include "cli/bench/results.h"
#include "cli/bench/subject.h"
#include "cli/bench/trial.h"
#include "cli/command.h"
#include "cli/summary.h"

#include <string.h>

#define MODEL_BUDGETS "20KB,50KB,100KB,200KB,500KB"
#define SVG_BUDGETS "50%,25%,10%"

typedef struct {
    const Settings *settings;
    GPtrArray *peers;
    guint done, total; /* inputs */
    bool failed;
} Run;

/* Of words parted by commas. nullptr and "none" are empty. */
static GStrv split_list(const char *list)
{
    return g_strsplit(list && strcmp(list, "none") != 0 ? list : "", ",", 0);
}

/* A size, or a percentage of `whole`. 0 if it is neither. */
static size_t parse_budget(const char *text, size_t whole)
{
    char *end;
    const double percent = g_ascii_strtod(text, &end);
    if (strcmp(end, "%") == 0)
        return percent > 0 && percent <= 100 ? (size_t)((double)whole * percent / 100) + 1 : 0;
    size_t bytes = 0;
    option_bytes(nullptr, text, &bytes);
    return bytes;
}

static ExitStatus check_usage(const Settings *settings)
{
    if (!settings->operand_count || !settings->out)
        return terminal_misuse("expected files or folders, and --out DIR");
    g_auto(GStrv) budgets = split_list(settings->budgets);
    for (char **budget = budgets; *budget; budget++)
        if (!parse_budget(*budget, 1))
            return terminal_misuse("--budgets takes sizes such as 50KB,1MB or 25%%, not \"%s\"",
                                   *budget);
    return EXIT_DONE;
}

/* Fills `run->peers`, and lists in `missing` those that lack a tool. */
static ExitStatus choose_peers(Run *run, json_t *missing)
{
    const char *list = run->settings->peers;
    g_auto(GStrv) names = split_list(list);
    guint known = 0;
    for (const Peer *peer = peers; peer->name; peer++) {
        if (list && !g_strv_contains((const char *const *)names, peer->name))
            continue;
        known++;
        const char *tool = peers_missing_tool(peer);
        if (tool) {
            terminal_print("svgopt: leaving out %s, as %s is not installed", peer->name, tool);
            json_object_set_new(missing, peer->name, json_string(tool));
        } else {
            g_ptr_array_add(run->peers, (void *)peer);
        }
    }
    if (known < g_strv_length(names))
        return terminal_misuse("--peers takes none, or some of reference,gif,webp,avif,svgo");
    return EXIT_DONE;
}

static void add_point(Run *run, const Subject *subject, Trial trial, json_t *points)
{
    json_t *point = trial_run(subject, &trial);
    json_array_append_new(points, point);
    const bool failed = json_object_get(point, "failed") != nullptr;
    run->failed |= failed && !trial.peer;
    if (run->settings->quiet && !failed)
        return;
    const char *error = results_text(point, "error");
    g_autofree char *size =
        summary_size((size_t)json_integer_value(json_object_get(point, "bytes")));
    g_autofree char *figures =
        g_strdup_printf("%s, %.1f dB", size, json_number_value(json_object_get(point, "psnr")));
    terminal_print("[%u/%u] %s: %s %s: %s", run->done + 1, run->total, subject->input.path,
                   results_text(point, "encoder"), trial.setting, *error ? error : figures);
}

static GStrv budgets_for(const Settings *settings, const Subject *subject)
{
    g_autofree char *single = g_strdup_printf("%zuB", settings->options.budget);
    return split_list(settings->budgets          ? settings->budgets
                      : settings->options.budget ? single
                      : subject->is_svg          ? SVG_BUDGETS
                                                 : MODEL_BUDGETS);
}

static json_t *sweep(Run *run, const Subject *subject)
{
    json_t *points = json_array();
    add_point(run, subject, (Trial){.setting = "default"}, points);
    g_auto(GStrv) budgets = budgets_for(run->settings, subject);
    for (char **budget = budgets; *budget; budget++)
        add_point(run, subject, (Trial){nullptr, *budget, parse_budget(*budget, subject->size)},
                  points);

    for (guint i = 0; i < run->peers->len; i++) {
        const Peer *peer = run->peers->pdata[i];
        if (subject->is_svg && peer->kind == PEER_REFERENCE)
            continue;
        for (const char *const *setting = peer->settings; *setting; setting++)
            add_point(run, subject, (Trial){peer, *setting, 0}, points);
    }
    return points;
}

static json_t *run_input(Run *run, const char *path)
{
    Subject subject;
    SvgoptDiagnostic diagnostic;
    json_t *input = json_pack("{so}", "name", summary_json_name(path));
    if (subject_open(&subject, run->settings, path, &diagnostic)) {
        const char *folder = subject.folder + strlen(run->settings->out) + 1;
        json_object_update_new(
            input, json_pack("{ss sI ss ss+ so}", "kind", subject.is_svg ? "svg" : "model", "bytes",
                             (json_int_t)subject.size, "sha256", subject.checksum, "preview",
                             folder, "/" SUBJECT_PREVIEW, "points", sweep(run, &subject)));
    } else {
        terminal_fail("%s", diagnostic.message);
        json_object_set_new(input, "error", summary_json_name(diagnostic.message));
        run->failed = true;
    }
    subject_close(&subject);
    return input;
}

static bool run_corpus(Run *run, json_t *results, SvgoptDiagnostic *diagnostic)
{
    const char *out = run->settings->out;
    g_autoptr(GPtrArray) paths = corpus_find(run->settings);
    g_autofree char *files = g_build_filename(out, BENCH_FILES, nullptr);
    if (!paths->len)
        return diagnose(diagnostic, "found no models or SVGs there");
    if (!folders_make(files, diagnostic) || !folders_write(files, BENCH_MARK, "", 0, diagnostic))
        return false;
    json_t *inputs = json_object_get(results, "inputs");
    for (run->total = paths->len; run->done < run->total; run->done++)
        json_array_append_new(inputs, run_input(run, paths->pdata[run->done]));
    return results_write(results, out, diagnostic);
}

static json_t *read_baseline(const char *path, SvgoptDiagnostic *diagnostic)
{
    g_autofree char *inside = g_build_filename(path, "results.json", nullptr);
    return results_read(g_file_test(path, G_FILE_TEST_IS_DIR) ? inside : path, diagnostic);
}

ExitStatus command_bench(const Settings *settings)
{
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    g_autoptr(json_t) results = json_pack("{si ss so s{} s[]}", "version", BENCH_RESULTS_VERSION,
                                          "svgopt", svgopt_version(), "options",
                                          summary_json_name(settings->recipe), "missing", "inputs");
    Run run = {.settings = settings, .peers = chosen};
    ExitStatus status = check_usage(settings);
    if (!status)
        status = choose_peers(&run, json_object_get(results, "missing"));
    if (status)
        return status;

    SvgoptDiagnostic diagnostic;
    g_autoptr(json_t) baseline =
        settings->baseline ? read_baseline(settings->baseline, &diagnostic) : nullptr;
    if ((settings->baseline && !baseline) || !run_corpus(&run, results, &diagnostic))
        return terminal_fail("%s", diagnostic.message);
    if (settings->json)
        summary_print_json(json_incref(results));
    else if (!settings->quiet)
        terminal_print("%s: wrote report.html, results.csv and results.json", settings->out);
    const bool regressed = baseline && !regression_check(baseline, results);
    return regressed || run.failed ? EXIT_FAILED : EXIT_DONE;
}
