#include "cli/summary.h"

#include "cli/terminal.h"

#include <glib.h>
#include <math.h>

double summary_now()
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

char *summary_size(size_t bytes)
{
    if (bytes < 1000)
        return g_strdup_printf("%zu B", bytes);
    if (bytes < 1000000)
        return g_strdup_printf("%.1f KB", (double)bytes / 1e3);
    return g_strdup_printf("%.2f MB", (double)bytes / 1e6);
}

json_t *summary_json_name(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    return json_string(valid);
}

json_t *summary_json_number(double value)
{
    return isfinite(value) ? json_real(round(value * 1000) / 1000) : json_null();
}

json_t *summary_json(const SvgoptReport *report, double seconds)
{
    return json_pack("{sI sI sI so so so}", "bytes", (json_int_t)report->bytes, "gzip",
                     (json_int_t)report->gzip, "zstd", (json_int_t)report->zstd, "psnr",
                     summary_json_number(report->psnr), "worst", summary_json_number(report->worst),
                     "seconds", summary_json_number(seconds));
}

json_t *summary_json_bytes(const SvgoptByteBreakdown *bytes)
{
    return json_pack("{sI sI sI sI sI sI sI}", "motion", (json_int_t)bytes->motion, "stills",
                     (json_int_t)bytes->stills, "timing", (json_int_t)bytes->timing, "paint",
                     (json_int_t)bytes->paint, "markup", (json_int_t)bytes->markup, "shapes",
                     (json_int_t)bytes->shapes, "keys", (json_int_t)bytes->keys);
}

void summary_print_json(json_t *object)
{
    json_dumpf(object, stdout, SUMMARY_JSON_PRECISION);
    putchar('\n');
    json_decref(object);
}

static void print_line(const char *name, const SvgoptReport *report, double seconds)
{
    g_autoptr(GString) line = g_string_new(nullptr);
    if (report->bytes) {
        g_autofree char *raw = summary_size(report->bytes);
        g_autofree char *gzip = summary_size(report->gzip);
        g_autofree char *zstd = summary_size(report->zstd);
        g_string_printf(line, "%s (gzip %s, zstd %s), ", raw, gzip, zstd);
    }
    if (isnan(report->psnr))
        g_string_append(line, "fidelity not measured");
    else
        g_string_append_printf(line, "%.1f dB (worst frame %.1f dB)", report->psnr, report->worst);
    terminal_print("%s: %s, %.2f s", name, line->str, seconds);
}

static void print_explanation(const SvgoptExplanation *explanation, size_t total)
{
    const SvgoptByteBreakdown *bytes = &explanation->bytes;
    const SvgoptErrorBreakdown *error = &explanation->error;
    if (total) {
        const double percent = 100.0 / (double)total;
        terminal_print("  bytes: %.0f%% motion, %.0f%% stills, %.0f%% timing, %.0f%% paint, "
                       "%.0f%% markup, for %zu shapes and %zu keys",
                       (double)bytes->motion * percent, (double)bytes->stills * percent,
                       (double)bytes->timing * percent, (double)bytes->paint * percent,
                       (double)bytes->markup * percent, bytes->shapes, bytes->keys);
    }
    terminal_print("  error: %.0f%% on the outline, %.0f%% on inner edges, %.0f%% in flat areas; "
                   "worst at %.2f s",
                   100 * error->outline, 100 * error->edges, 100 * error->areas,
                   explanation->worst_at);
}

static json_t *explanation_json(const SvgoptExplanation *explanation)
{
    const SvgoptErrorBreakdown *error = &explanation->error;
    return json_pack("{so s{so so so} so}", "bytes", summary_json_bytes(&explanation->bytes),
                     "error", "outline", summary_json_number(error->outline), "edges",
                     summary_json_number(error->edges), "areas", summary_json_number(error->areas),
                     "worst_at", summary_json_number(explanation->worst_at));
}

void summary_print(const Settings *settings, const char *name, const SvgoptReport *report,
                   const SvgoptExplanation *explanation, double seconds)
{
    if (settings->json) {
        json_t *object = summary_json(report, seconds);
        json_object_set_new(object, "file", summary_json_name(name));
        if (explanation)
            json_object_set_new(object, "explanation", explanation_json(explanation));
        summary_print_json(object);
    } else if (!settings->quiet) {
        print_line(name, report, seconds);
        if (explanation)
            print_explanation(explanation, report->bytes);
    }
}
