#include "cli/bench/results.h"

#include "cli/bench/folders.h"
#include "cli/summary.h"

#include <string.h>

enum {
    EMBEDDED_PER_INPUT = 3000000, /* bytes of animations, besides the preview */
    LARGEST_PREVIEW = 8000000,
};

static const char page_html[] = {
#embed "page.html" suffix(, 0)
};
static const char page_css[] = {
#embed "page.css" suffix(, 0)
};
static const char page_js[] = {
#embed "page.js" suffix(, 0)
};

static const char *const columns[] = {"encoder", "setting", "budget",  "bytes",   "gzip", "zstd",
                                      "psnr",    "worst",   "psnr_2x", "seconds", "error"};

const char *results_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static void add_cell(GString *csv, const json_t *value)
{
    if (json_is_number(value))
        g_string_append_printf(csv, "%.12g", json_number_value(value));
    if (!json_string_length(value))
        return;
    g_autoptr(GString) text = g_string_new(json_string_value(value));
    g_string_replace(text, "\"", "\"\"", 0);
    /* A spreadsheet would run such a cell as a formula. */
    const bool formula = strchr("=+-@\t\r", *text->str) != nullptr;
    g_string_append_printf(csv, "\"%s%s\"", formula ? "'" : "", text->str);
}

static void add_row(GString *csv, const json_t *input, const json_t *point)
{
    add_cell(csv, json_object_get(input, "name"));
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++)
        add_cell(g_string_append_c(csv, ','), json_object_get(point, columns[i]));
    g_string_append(csv, "\r\n");
}

static GString *make_csv(const json_t *results)
{
    GString *csv = g_string_new("input");
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++)
        g_string_append_printf(csv, ",%s", columns[i]);
    g_string_append(csv, "\r\n");
    size_t i, j;
    const json_t *input, *point;
    json_array_foreach (json_object_get(results, "inputs"), i, input) {
        if (json_object_get(input, "error"))
            add_row(csv, input, input);
        json_array_foreach (json_object_get(input, "points"), j, point)
            add_row(csv, input, point);
    }
    return csv;
}

/* Adds the file as a data URL if it fits in `room`, and returns the room that it took. */
static size_t embed(json_t *files, const char *folder, const char *name, size_t room)
{
    g_autofree char *path = g_build_filename(folder, name, nullptr);
    g_autoptr(GMappedFile) file = *name ? g_mapped_file_new(path, false, nullptr) : nullptr;
    if (!file || g_mapped_file_get_length(file) > room)
        return 0;
    const size_t size = g_mapped_file_get_length(file);
    const char *suffix = strrchr(name, '.') + 1;
    g_autofree char *encoded = g_base64_encode((guchar *)g_mapped_file_get_contents(file), size);
    json_object_set_new(files, name,
                        json_sprintf("data:image/%s;base64,%s",
                                     strcmp(suffix, "svg") == 0 ? "svg+xml" : suffix, encoded));
    return size;
}

static GString *make_page(const json_t *results, const char *folder)
{
    json_t *files = json_object();
    size_t i, j;
    const json_t *input, *point;
    json_array_foreach (json_object_get(results, "inputs"), i, input) {
        embed(files, folder, results_text(input, "preview"), LARGEST_PREVIEW);
        size_t room = EMBEDDED_PER_INPUT;
        json_array_foreach (json_object_get(input, "points"), j, point)
            room -= embed(files, folder, results_text(point, "file"), room);
    }
    g_autoptr(json_t) data = json_pack("{sO so}", "results", results, "files", files);
    g_autofree char *text = json_dumps(data, JSON_COMPACT | SUMMARY_JSON_PRECISION);
    g_auto(GStrv) pieces = g_strsplit(text, "<", 0); /* so that no name can end the script */
    g_autofree char *safe = g_strjoinv("\\u003c", pieces);

    GString *page = g_string_new(page_html);
    g_string_replace(page, "@STYLE@", page_css, 1);
    g_string_replace(page, "@SCRIPT@", page_js, 1);
    g_string_replace(page, "@DATA@", safe, 1);
    return page;
}

bool results_write(const json_t *results, const char *folder, SvgoptDiagnostic *diagnostic)
{
    g_autofree char *text = json_dumps(results, JSON_INDENT(1) | SUMMARY_JSON_PRECISION);
    g_autofree char *json = g_strconcat(text, "\n", nullptr);
    g_autoptr(GString) csv = make_csv(results);
    g_autoptr(GString) page = make_page(results, folder);
    return folders_write(folder, "results.json", json, strlen(json), diagnostic) &&
           folders_write(folder, "results.csv", csv->str, csv->len, diagnostic) &&
           folders_write(folder, "report.html", page->str, page->len, diagnostic);
}

json_t *results_read(const char *path, SvgoptDiagnostic *diagnostic)
{
    json_error_t error;
    g_autoptr(json_t) results = json_load_file(path, 0, &error);
    const json_int_t version = json_integer_value(json_object_get(results, "version"));
    if (!results)
        diagnose(diagnostic, "%s: %s", path, error.text);
    else if (!version || !json_is_array(json_object_get(results, "inputs")))
        diagnose(diagnostic, "%s: not the results.json of a benchmark", path);
    else if (version != BENCH_RESULTS_VERSION)
        diagnose(diagnostic,
                 "%s: these results are of version %lld, and this svgopt reads version %d", path,
                 version, BENCH_RESULTS_VERSION);
    else
        return g_steal_pointer(&results);
    return nullptr;
}
