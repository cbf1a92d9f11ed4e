#include "api/frames.h"

#include "api/call.h"
#include "api/source.h"
#include "base/number.h"
#include "base/text.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/stat.h>

enum {
    FRAMES_PER_WORKER = 4, /* in one batch */
};

static const char *frame_path(Arena *arena, const char *folder, int frame)
{
    Text path = {.arena = arena};
    text_printf(&path, "%s/%04d.png", folder, frame);
    return path.data;
}

typedef struct {
    const Source *source;
    Arena *arena;
    int first;
    Bytes *files;
} Batch;

static void draw_frame(void *context, size_t index, unsigned worker)
{
    const Batch *batch = context;
    const Source *source = batch->source;
    Image frame = image_create(batch->arena, source->film.width, source->film.height);
    const double seconds = (batch->first + (int)index) / source->film.fps;
    source->reference.draw(&source->reference, worker, seconds, ALL_ROWS, &frame);
    if (source->background.a)
        fidelity_add_background(&(FidelitySetup){.background = source->background}, &frame);
    batch->files[index] = image_encode_png(batch->arena, &frame);
}

static bool write_batch(Job *job, const Source *source, const char *folder, int first, int count)
{
    Arena *arena = arena_create(job->arena);
    Batch batch = {source, arena, first, ARENA_NEW(arena, Bytes, (size_t)count)};
    workers_run(job->workers, (size_t)count, draw_frame, &batch);
    bool written = true;
    for (int i = 0; i < count && written; i++)
        written = file_write(job, frame_path(arena, folder, first + i), batch.files[i]);
    arena_destroy(arena);
    return written;
}

static bool make_folders(Job *job, const char *folder)
{
    for (const char *end = folder; *end;) {
        end += 1 + strcspn(end + 1, "/");
        if (mkdir(arena_string(job->arena, folder, (size_t)(end - folder)), 0777) &&
            errno != EEXIST)
            return job_fail(job, SVGOPT_WRITE_FAILED, "%s: %s", folder, strerror(errno));
    }
    return *folder || job_fail(job, SVGOPT_BAD_OPTION, "the folder has no name");
}

typedef struct {
    const SvgoptInput *input;
    const char *folder;
    SvgoptFilm *film;
} FramesCall;

static bool write_frames(Job *job, void *context)
{
    const FramesCall *call = context;
    Source source;
    if (!source_open(job, call->input, &source))
        return false;
    if (call->film)
        *call->film = source.film;
    if (!call->folder)
        return true;
    if (!make_folders(job, call->folder))
        return false;
    const int count = source.film.frame_count;
    const int step = FRAMES_PER_WORKER * (int)workers_count(job->workers);
    for (int first = 0; first < count; first += step)
        if (!job_progress(job, "drawing", (double)first / count) ||
            !write_batch(job, &source, call->folder, first, min_int(step, count - first)))
            return false;

    const char *next = frame_path(job->arena, call->folder, count);
    if (stat(next, &(struct stat){}) == 0)
        job_warn(job, "%s and any later frames are left from another run", next);
    return true;
}

SvgoptStatus svgopt_frames(const SvgoptInput *input, const SvgoptOptions *options,
                           const char *folder, SvgoptFilm *film, SvgoptDiagnostic *diagnostic)
{
    return call_run(options, diagnostic, write_frames, &(FramesCall){input, folder, film});
}

typedef struct {
    const Image *pictures; /* not premultiplied */
    SvgoptFilm film;
} Slides;

/* The bilinear blend around a point, in pixels from the first pixel's centre, premultiplied. */
static Rgba sample(const Image *picture, float x, float y)
{
    const int left = (int)floorf(x), top = (int)floorf(y);
    float r = 0.5F, g = 0.5F, b = 0.5F, a = 0.5F;
    for (int row = top; row <= top + 1; row++)
        for (int column = left; column <= left + 1; column++) {
            const Rgba p = picture->pixels[clamp_int(row, 0, picture->height - 1) * picture->width +
                                           clamp_int(column, 0, picture->width - 1)];
            const float weight =
                (1 - fabsf(x - (float)column)) * (1 - fabsf(y - (float)row)) * (float)p.a / 255;
            r += weight * (float)p.r, g += weight * (float)p.g, b += weight * (float)p.b;
            a += weight * 255;
        }
    return (Rgba){(uint8_t)r, (uint8_t)g, (uint8_t)b, (uint8_t)a};
}

static void draw_slide(const Footage *footage, unsigned, double seconds, Rows rows, Image *frame)
{
    const Slides *slides = footage->source;
    const int index = (int)(seconds * slides->film.fps + 1e-6);
    const Image *picture = &slides->pictures[clamp_int(index, 0, slides->film.frame_count - 1)];
    const float across = (float)picture->width / (float)frame->width;
    const float down = (float)picture->height / (float)frame->height;
    for (int y = rows.first; y < frame->height; y += rows.step)
        for (int x = 0; x < frame->width; x++)
            frame->pixels[y * frame->width + x] =
                sample(picture, ((float)x + 0.5F) * across - 0.5F, ((float)y + 0.5F) * down - 0.5F);
}

bool frames_open(Job *job, const char *folder, const SvgoptFilm *film, Footage *footage)
{
    Image *pictures = ARENA_NEW(job->arena, Image, (size_t)film->frame_count);
    for (int frame = 0; frame < film->frame_count; frame++) {
        const char *path = frame_path(job->arena, folder, frame);
        Bytes file;
        if (!file_read(job, job->arena, path, &file))
            return false;
        const char *problem = image_decode(job->arena, file, &pictures[frame]).problem;
        if (problem)
            return job_fail(job, SVGOPT_BAD_INPUT, "%s: %s", path, problem);
    }
    const Slides slides = {pictures, *film};
    *footage = (Footage){draw_slide, ARENA_COPY(job->arena, &slides, 1)};
    return true;
}
