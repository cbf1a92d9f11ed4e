#include "rewrite/baked/reel.h"

#include "rewrite/baked/beat.h"
#include "svg/extent.h"

#include <stdatomic.h>

constexpr double LONGEST_SECONDS = 600.0;
/* In pixels, of the longer side. Pictures that are smaller are usually shown enlarged. */
constexpr double SMALLEST_SIDE = 256.0;
constexpr double LARGEST_SIDE = 2048.0;
/* How far into a frame it is read, and read again a loop later. Both are clear of rounded keys. */
constexpr double EARLY = 0.3;
constexpr double LATE = 0.7;

enum {
    MOST_CORNERS = 8000000, /* in all frames together */
};

typedef struct {
    Arena *arena;
    Reel *reel;
    Moment *moments; /* one for each worker */
    atomic_bool failed, differs_later;
} Reading;

static bool read_at(const Reading *reading, Arena *arena, unsigned worker, double frames,
                    Drawing *drawing)
{
    const Reel *reel = reading->reel;
    moment_seek(&reading->moments[worker], frames * reel->seconds / reel->count);
    return drawing_read(arena, &reading->moments[worker], reel->width, reel->height,
                        MOST_CORNERS / (size_t)reel->count, drawing);
}

static bool shows(const Reading *reading, unsigned worker, double frames, const Drawing *expected)
{
    Arena *scratch = arena_create(reading->arena);
    Drawing drawing;
    const bool same =
        read_at(reading, scratch, worker, frames, &drawing) && drawing_equals(&drawing, expected);
    arena_destroy(scratch);
    return same;
}

static void read_frame(void *context, size_t index, unsigned worker)
{
    Reading *reading = context;
    Drawing *drawing = &reading->reel->drawings[index];
    if (reading->failed ||
        !read_at(reading, reading->arena, worker, (double)index + EARLY, drawing))
        reading->failed = true;
    else if (!shows(reading, worker, (double)index + LATE + reading->reel->count, drawing))
        reading->differs_later = true;
}

static void check_hold(void *context, size_t index, unsigned worker)
{
    Reading *reading = context;
    const Reel *reel = reading->reel;
    if (!reading->failed &&
        (!shows(reading, worker, (double)index + LATE, &reel->drawings[index]) ||
         !shows(reading, worker, (double)index + LATE + reel->count,
                &reel->drawings[reel->count - 1])))
        reading->failed = true;
}

static bool has_one_backdrop(const Reel *reel)
{
    for (int i = 1; i < reel->count; i++)
        if (!rgba_equal(reel->drawings[i].backdrop, reel->drawings[0].backdrop))
            return false;
    return true;
}

static bool repeats_each_drawing(const Reel *reel, int times)
{
    for (int i = 0; i < reel->count; i++)
        if (i % times && !drawing_equals(&reel->drawings[i], &reel->drawings[i - 1]))
            return false;
    return reel->count % times == 0;
}

/* Where every drawing is keyed several times over, the motion has a lower rate than the keys. */
static void drop_repeats(Reel *reel)
{
    int times = reel->count / BEAT_FEWEST_FRAMES;
    while (!repeats_each_drawing(reel, times))
        times--;
    reel->count /= times;
    for (ptrdiff_t i = 0; i < reel->count; i++)
        reel->drawings[i] = reel->drawings[i * times];
}

bool reel_read(Job *job, Arena *arena, const Timeline *timeline, Reel *reel)
{
    const Extent extent = timeline_extent(arena, timeline);
    if (!(extent.seconds > 0 && extent.seconds <= LONGEST_SECONDS))
        return false;
    const double side = fmax(extent.width, extent.height);
    const double scale = fmin(fmax(side, SMALLEST_SIDE), LARGEST_SIDE) / side;
    *reel = (Reel){.count = beat_count_frames(arena, timeline, extent.seconds),
                   .width = (int)fmax(round(extent.width * scale), 1),
                   .height = (int)fmax(round(extent.height * scale), 1),
                   .seconds = extent.seconds};
    if (!reel->count || reel->seconds * 1000 < reel->count)
        return false;

    reel->drawings = ARENA_NEW(arena, Drawing, (size_t)reel->count);
    Reading reading = {.arena = arena,
                       .reel = reel,
                       .moments = ARENA_NEW(arena, Moment, workers_count(job->workers))};
    for (unsigned i = 0; i < workers_count(job->workers); i++)
        reading.moments[i] = moment_create(arena, timeline);
    workers_run(job->workers, (size_t)reel->count, read_frame, &reading);
    reel->loops = !reading.differs_later;
    if (!reel->loops)
        workers_run(job->workers, (size_t)reel->count, check_hold, &reading);
    if (reading.failed || !has_one_backdrop(reel))
        return false;
    drop_repeats(reel);
    return true;
}
