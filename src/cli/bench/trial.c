#include "cli/bench/trial.h"

#include "cli/summary.h"

#include <string.h>
#include <sys/stat.h>

enum {
    MEASURED_FRAMES = 24,
};

static const char *encoder_of(const Trial *trial)
{
    return trial->peer ? trial->peer->name : "svgopt";
}

static bool is_outside_tool(const Trial *trial)
{
    return trial->peer && trial->peer->kind != PEER_REFERENCE;
}

static char *file_for(const Trial *trial)
{
    g_autofree char *setting = g_strdup(trial->setting + strspn(trial->setting, "-"));
    g_strcanon(setting, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ".", '-');
    return g_strdup_printf("%s-%s.%s", encoder_of(trial), setting,
                           trial->peer ? trial->peer->suffix : "svg");
}

/* A rebuilt svgopt has the same version, but must be measured again. */
static char *key_for(const Subject *subject, const Trial *trial)
{
    struct stat program = {};
    g_autofree char *path = g_find_program_in_path(subject->settings->program);
    if (path && !trial->peer)
        stat(path, &program);
    return g_strdup_printf("%d %s %s %lld %lld", BENCH_RESULTS_VERSION, subject->fingerprint,
                           svgopt_version(), (long long)program.st_size,
                           (long long)program.st_mtime);
}

static SvgoptStatus encode(const Subject *subject, const Trial *trial, const char *path,
                           double *seconds, SvgoptDiagnostic *diagnostic)
{
    if (is_outside_tool(trial))
        return peers_run(trial->peer, trial->setting, subject, path, seconds, diagnostic)
                   ? SVGOPT_OK
                   : SVGOPT_BAD_INPUT;
    SvgoptOptions options = subject->settings->options;
    options.warning = nullptr;
    options.budget = trial->budget;
    options.reference = trial->peer != nullptr;
    if (trial->budget || trial->peer)
        options.quality = 0;
    const double start = summary_now();
    SvgoptResult result;
    SvgoptStatus status = svgopt_encode(&subject->input, &options, &result, diagnostic);
    *seconds = summary_now() - start;
    if (!status)
        status = svgopt_save(&result, path, diagnostic);
    svgopt_result_free(&result);
    return status;
}

static SvgoptStatus measure(const Subject *subject, const Trial *trial, const char *path,
                            double seconds, json_t *point, SvgoptDiagnostic *diagnostic)
{
    const bool raster = trial->peer && trial->peer->kind == PEER_RASTER;
    g_autofree char *decoded = g_build_filename(subject->scratch, PEERS_DECODED, nullptr);
    const SvgoptInput candidate = {.path = raster ? decoded : path};
    SvgoptOptions options = raster ? peers_raster_options(subject) : subject->settings->options;
    options.warning = nullptr;
    SvgoptExplanation explanation;
    const SvgoptCompareOptions plain = {.frames = MEASURED_FRAMES,
                                        .explanation = trial->peer ? nullptr : &explanation};
    const SvgoptCompareOptions dense = {.frames = MEASURED_FRAMES / 2, .scale = 2};
    SvgoptReport report, dense_report;
    SvgoptStatus status =
        svgopt_compare(&subject->input, &options, &candidate, &plain, &report, diagnostic);
    if (!status)
        status = svgopt_compare(&subject->input, &options, &candidate, &dense, &dense_report,
                                diagnostic);
    if (status)
        return status;

    struct stat file;
    if (raster && !stat(path, &file)) /* servers send these as they are */
        report.bytes = report.gzip = report.zstd = (size_t)file.st_size;
    json_object_update_new(point, summary_json(&report, seconds));
    json_object_set_new(point, "psnr_2x", summary_json_number(dense_report.psnr));
    if (!trial->peer)
        json_object_set_new(point, "breakdown", summary_json_bytes(&explanation.bytes));
    return SVGOPT_OK;
}

static json_t *make_point(const Subject *subject, const Trial *trial, const char *path)
{
    json_t *point = json_pack("{ss ss}", "encoder", encoder_of(trial), "setting", trial->setting);
    if (trial->budget)
        json_object_set_new(point, "budget", json_integer((json_int_t)trial->budget));
    double seconds = 0;
    SvgoptDiagnostic diagnostic;
    SvgoptStatus status = encode(subject, trial, path, &seconds, &diagnostic);
    if (!status)
        status = measure(subject, trial, path, seconds, point, &diagnostic);
    if (status)
        json_object_set_new(point, "error", summary_json_name(diagnostic.message));
    else /* relative to the output folder */
        json_object_set_new(point, "file", json_string(path + strlen(subject->settings->out) + 1));
    if (status && status != SVGOPT_UNREACHABLE)
        json_object_set_new(point, "failed", json_true());
    return point;
}

json_t *trial_run(const Subject *subject, const Trial *trial)
{
    g_autofree char *name = file_for(trial);
    g_autofree char *path = g_strconcat(subject->folder, "/", name, nullptr);
    g_autofree char *record_path = g_strconcat(path, ".json", nullptr);
    g_autofree char *key = key_for(subject, trial);
    g_autoptr(json_t) record = json_load_file(record_path, 0, nullptr);
    json_t *point = json_object_get(record, key);
    if (json_object_get(point, "error") ||
        (json_is_object(point) && g_file_test(path, G_FILE_TEST_EXISTS)))
        return json_incref(point);

    (void)remove(record_path);
    point = make_point(subject, trial, path);
    if (!json_object_get(point, "failed")) { /* which is worth another try */
        g_autoptr(json_t) made = json_pack("{sO}", key, point);
        json_dump_file(made, record_path, 0); /* if this is cut short, the trial is run again */
    }
    return point;
}
