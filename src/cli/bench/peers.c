#include "cli/bench/peers.h"

#include "cli/bench/folders.h"
#include "cli/bench/subject.h"
#include "cli/bench/webp.h"
#include "cli/summary.h"

#include <errno.h>
#include <string.h>

/* GIF cannot time 24 frames a second, and timing costs no bytes, so all are given 25. */
#define FFMPEG "ffmpeg -v error -nostdin -y "
#define FFMPEG_ENCODE FFMPEG "-framerate 25 -i frames/%04d.png "
#define FFMPEG_DECODE                                                                              \
    FFMPEG "-i $2 -vf fps=25 -compression_level 1 -start_number 0 " PEERS_DECODED "/%04d.png"

enum {
    FRAME_MILLISECONDS = 40,
    MAX_RASTER_PIXELS = 200000000, /* in all frames together */
    MAX_REWRITTEN_SIZE = 20000000,
};

const Peer peers[] = {
    {"reference", PEER_REFERENCE, "svg", .settings = {"slots"}},
    {"gif",
     PEER_RASTER,
     "gif",
     {"ffmpeg", "gifsicle"},
     {"--lossy=0", "--lossy=60 --colors=64"},
     FFMPEG_ENCODE "-filter_complex 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none' "
                   "plain.gif && gifsicle -O3 $1 plain.gif -o $2",
     FFMPEG_DECODE},
    {"webp",
     PEER_RASTER,
     "webp",
     {"img2webp"},
     {"-q 5", "-q 30", "-q 75"},
     "img2webp -d 40 -lossy $1 -m 4 frames/*.png -o $2",
     nullptr},
    {"avif",
     PEER_RASTER,
     "avif",
     {"ffmpeg"},
     {"-crf 58", "-crf 45", "-crf 32"},
     FFMPEG_ENCODE "-c:v libaom-av1 -cpu-used 7 $1 -pix_fmt yuv444p $2",
     FFMPEG_DECODE},
    {"svgo",
     PEER_REWRITER,
     "svg",
     {"svgo"},
     {"--multipass"},
     "svgo $1 -i input.svg -o $2",
     nullptr},
    {0},
};

const char *peers_missing_tool(const Peer *peer)
{
    for (const char *const *tool = peer->tools; *tool; tool++) {
        g_autofree char *path = g_find_program_in_path(*tool);
        if (!path)
            return *tool;
    }
    return nullptr;
}

SvgoptOptions peers_raster_options(const Subject *subject)
{
    SvgoptOptions options = subject->settings->options;
    options.warning = nullptr;
    if (!options.scene.background)
        options.scene.background = "white";
    return options;
}

static bool prepare_frames(const Subject *subject, SvgoptDiagnostic *diagnostic)
{
    const SvgoptFilm *film = &subject->film;
    if ((double)film->width * film->height * film->frame_count > MAX_RASTER_PIXELS)
        return diagnose(diagnostic, "too long for a raster format");
    g_autofree char *folder = g_build_filename(subject->scratch, "frames", nullptr);
    g_autofree char *last = g_strdup_printf("%s/%04d.png", folder, film->frame_count - 1);
    const SvgoptOptions options = peers_raster_options(subject);
    return g_file_test(last, G_FILE_TEST_EXISTS) ||
           !svgopt_frames(&subject->input, &options, folder, nullptr, diagnostic);
}

static bool prepare_svg(const Subject *subject, SvgoptDiagnostic *diagnostic)
{
    g_autofree char *path = g_build_filename(
        subject->folder, subject->is_svg ? SUBJECT_PREVIEW : "reference-slots.svg", nullptr);
    g_autofree char *svg = nullptr;
    gsize size = 0;
    if (!g_file_get_contents(path, &svg, &size, nullptr))
        return diagnose(diagnostic, "a model needs the reference peer first");
    if (size > MAX_REWRITTEN_SIZE)
        return diagnose(diagnostic, "too large to try");
    return folders_write(subject->scratch, "input.svg", svg, size, diagnostic);
}

static bool run_shell(const char *command, const char *setting, const char *output,
                      const Subject *subject, SvgoptDiagnostic *diagnostic)
{
    const char *words[] = {"/bin/sh", "-c", command, "sh", setting, output, nullptr};
    g_autofree char *complaint = nullptr;
    g_autoptr(GError) error = nullptr;
    int status;
    if (g_spawn_sync(subject->scratch, (char **)words, nullptr, G_SPAWN_STDOUT_TO_DEV_NULL, nullptr,
                     nullptr, nullptr, &complaint, &status, &error) &&
        g_spawn_check_wait_status(status, &error))
        return true;
    const char *cause = complaint && *g_strstrip(complaint) ? complaint : error->message;
    return diagnose(diagnostic, "%.*s", (int)strcspn(cause, "\n"), cause);
}

static bool decode(const Peer *peer, const char *output, const Subject *subject,
                   SvgoptDiagnostic *diagnostic)
{
    g_autofree char *folder = g_build_filename(subject->scratch, PEERS_DECODED, nullptr);
    g_autofree char *path = g_build_filename(subject->scratch, output, nullptr);
    folders_remove(folder);
    if (!folders_make(folder, diagnostic))
        return false;
    if (peer->decode)
        return run_shell(peer->decode, "", output, subject, diagnostic);
    return webp_unpack(path, folder, subject->film.frame_count, FRAME_MILLISECONDS) ||
           diagnose(diagnostic, "the WebP file cannot be unpacked");
}

bool peers_run(const Peer *peer, const char *setting, const Subject *subject, const char *path,
               double *seconds, SvgoptDiagnostic *diagnostic)
{
    const bool raster = peer->kind == PEER_RASTER;
    if (!(raster ? prepare_frames : prepare_svg)(subject, diagnostic))
        return false;
    g_autofree char *output = g_strconcat("output.", peer->suffix, nullptr);
    g_autofree char *made = g_build_filename(subject->scratch, output, nullptr);
    const double start = summary_now();
    if (!run_shell(peer->encode, setting, output, subject, diagnostic))
        return false;
    *seconds = summary_now() - start;
    if (raster && !decode(peer, output, subject, diagnostic))
        return false;
    return !rename(made, path) || diagnose(diagnostic, "%s: %s", made, strerror(errno));
}
