#include "cli/bench/subject.h"

#include "cli/bench/folders.h"
#include "cli/names.h"

#include <math.h>
#include <zlib.h>

enum {
    PREVIEW_SIDE = 256,
    PREVIEW_FRAMES = 48,
    NAME_LENGTH = 40,
    HASH_LENGTH = 8,
};

/* Recognisable, safe on any file system, and different for each path. */
static char *folder_for(const char *out, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, path, -1);
    g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '-');
    return g_strdup_printf("%s/" BENCH_FILES "/%.*s-%.*s", out, NAME_LENGTH, name, HASH_LENGTH,
                           hash);
}

/* Unpacks the file if it is gzipped. */
static void add_file(GString *text, const char *path)
{
    gzFile file = gzopen(path, "rb");
    char chunk[BUFSIZ];
    for (int length; (length = gzread(file, chunk, sizeof chunk)) > 0;)
        g_string_append_len(text, chunk, length);
    gzclose(file);
}

static void add_frame(GString *svg, const char *folder, const SvgoptFilm *film, int frame)
{
    g_autofree char *path = g_strdup_printf("%s/%04d.png", folder, frame);
    g_autoptr(GString) png = g_string_new(nullptr);
    add_file(png, path);
    g_autofree char *encoded = g_base64_encode((const guchar *)png->str, png->len);
    g_string_append_printf(svg,
                           "<image x='%d' width='%d' height='%d' href='data:image/png;base64,%s'/>",
                           frame * film->width, film->width, film->height, encoded);
}

/* A strip of frames that steps past the viewport. */
static bool add_flipbook(GString *svg, const Subject *subject, SvgoptDiagnostic *diagnostic)
{
    SvgoptFilm film = subject->film;
    const double shrink = fmin(1, PREVIEW_SIDE / fmax(film.width, film.height));
    const double seconds = film.frame_count / film.fps;
    SvgoptOptions options = subject->settings->options;
    options.scene.width = (int)ceil(film.width * shrink);
    options.scene.height = (int)ceil(film.height * shrink);
    options.scene.fps = fmin(film.fps, PREVIEW_FRAMES / seconds);
    options.warning = nullptr;
    if (svgopt_frames(&subject->input, &options, subject->scratch, &film, diagnostic))
        return false;

    g_string_append_printf(svg,
                           "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d'><svg><g>",
                           film.width, film.height);
    for (int frame = 0; frame < film.frame_count; frame++)
        add_frame(svg, subject->scratch, &film, frame);
    g_string_append_printf(svg,
                           "<animateTransform attributeName='transform' type='translate' "
                           "calcMode='discrete' repeatCount='indefinite' dur='%.3f' values='0",
                           seconds);
    for (int frame = 1; frame < film.frame_count; frame++)
        g_string_append_printf(svg, ";%d", -frame * film.width);
    g_string_append(svg, "'/></g></svg></svg>");
    return true;
}

bool subject_open(Subject *subject, const Settings *settings, const char *path,
                  SvgoptDiagnostic *diagnostic)
{
    *subject = (Subject){.settings = settings,
                         .input = {.path = path},
                         .is_svg = names_match(path, "\\.svgz?$"),
                         .folder = folder_for(settings->out, path)};
    subject->scratch = g_build_filename(subject->folder, "scratch", nullptr);
    folders_remove(subject->scratch);
    if (svgopt_frames(&subject->input, &settings->options, nullptr, &subject->film, diagnostic) ||
        !folders_make(subject->scratch, diagnostic))
        return false;

    g_autoptr(GString) text = g_string_new(nullptr);
    add_file(text, path);
    subject->size = text->len;
    subject->checksum =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, (gssize)text->len);
    if (!subject->is_svg && !add_flipbook(g_string_truncate(text, 0), subject, diagnostic))
        return false;
    if (!folders_write(subject->folder, SUBJECT_PREVIEW, text->str, text->len, diagnostic))
        return false;

    /* The preview stands in for the materials, textures and buffers that a model refers to. */
    g_string_append_printf(text, "%s %s", subject->checksum, settings->recipe);
    subject->fingerprint =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, (gssize)text->len);
    return true;
}

void subject_close(Subject *subject)
{
    folders_remove(subject->scratch);
    g_free(subject->scratch);
    g_free(subject->folder);
    g_free(subject->fingerprint);
    g_free(subject->checksum);
}
