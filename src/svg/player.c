#include "svg/player.h"

#include "base/colour.h"
#include "svg/snapshot.h"

#include <librsvg/rsvg.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

enum {
    MAX_DRAWN_ELEMENTS = 20000000, /* with each <use> expanded */
    DOTS_PER_INCH = 96,
    LARGE_SNAPSHOT = 4000000, /* librsvg needs dozens of times as much memory */
};

typedef struct {
    Arena *arena;
    Document document;
    Timeline timeline;
    Moment *moments; /* for each worker */
    atomic_bool failed;
    pthread_mutex_t large; /* held while a large snapshot is drawn */
} Player;

static void read_background(Moment *moment, double rgba[4])
{
    const Timeline *timeline = moment->timeline;
    const Declaration *declaration =
        cascade_get(&timeline->cascade, timeline->document->root, "background-color");
    if (!declaration)
        declaration = cascade_get(&timeline->cascade, timeline->document->root, "background");
    if (!declaration || !colour_read(declaration->value, rgba))
        memset(rgba, 0, 4 * sizeof *rgba);
}

/* With no base address, librsvg opens no file that the picture names. */
static bool render(const Timeline *timeline, Bytes still, const double background[4], Image *frame)
{
    GInputStream *stream =
        g_memory_input_stream_new_from_data(still.data, (gssize)still.size, nullptr);
    RsvgHandle *handle = rsvg_handle_new_from_stream_sync(
        stream, nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, nullptr);
    g_object_unref(stream);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)frame->pixels, CAIRO_FORMAT_ARGB32, frame->width, frame->height,
        frame->width * (int)sizeof(Rgba));
    cairo_t *canvas = cairo_create(surface);
    cairo_set_source_rgba(canvas, background[0] / 255, background[1] / 255, background[2] / 255,
                          background[3]);
    cairo_set_operator(canvas, CAIRO_OPERATOR_SOURCE);
    cairo_paint(canvas);
    cairo_set_operator(canvas, CAIRO_OPERATOR_OVER);
    cairo_scale(canvas, frame->width / timeline->width, frame->height / timeline->height);

    bool drawn = false;
    if (handle) {
        const RsvgRectangle viewport = {0, 0, timeline->width, timeline->height};
        rsvg_handle_set_dpi(handle, DOTS_PER_INCH);
        drawn = rsvg_handle_render_document(handle, canvas, &viewport, nullptr);
        g_object_unref(handle);
    }
    cairo_destroy(canvas);
    cairo_surface_destroy(surface);
    return drawn;
}

/* Cairo's pixel is a native word with alpha on top. */
static void reorder_channels(Image *frame)
{
    Rgba *pixels = frame->pixels;
    for (size_t i = 0, count = (size_t)frame->width * (size_t)frame->height; i < count; i++) {
        uint32_t word;
        memcpy(&word, &pixels[i], sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
        word = word << 8 | word >> 24;
#else
        word = (word & 0xff00ff00) | (word >> 16 & 0xff) | (word & 0xff) << 16;
#endif
        memcpy(&pixels[i], &word, sizeof word);
    }
}

static void draw(const Footage *footage, unsigned worker, double seconds, Rows, Image *frame)
{
    Player *player = footage->source;
    Moment *moment = &player->moments[worker];
    moment_seek(moment, seconds);
    double background[4];
    read_background(moment, background);
    const Bytes still = snapshot_write(moment);
    if (still.size > LARGE_SNAPSHOT)
        pthread_mutex_lock(&player->large);
    if (!render(&player->timeline, still, background, frame))
        player->failed = true;
    if (still.size > LARGE_SNAPSHOT)
        pthread_mutex_unlock(&player->large);
    reorder_channels(frame);
}

/* A <use> that contains itself draws nothing, so the count already in `sizes` stands for it. */
static double count_drawn(const Timeline *timeline, const Node *node, double *sizes, int depth)
{
    if (sizes[node->index] > 0)
        return sizes[node->index];
    if (depth > 2 * DOCUMENT_MAX_DEPTH)
        return INFINITY;
    double size = sizes[node->index] = 1;
    const Node *used = node->tag == TAG_USE ? timeline_follow_href(timeline, node) : nullptr;
    if (used)
        size += count_drawn(timeline, used, sizes, depth + 1);
    for (const Node *child = node->first; child; child = child->next)
        size += node_is_element(child) ? count_drawn(timeline, child, sizes, depth + 1) : 0;
    return sizes[node->index] = size;
}

bool player_open(Job *job, Arena *arena, const char *name, Bytes svg, Footage *footage)
{
    Player *player = ARENA_NEW(arena, Player, 1);
    *player = (Player){.arena = arena, .large = PTHREAD_MUTEX_INITIALIZER};
    if (!document_read(job, arena, name, svg, &player->document))
        return false;
    timeline_build(arena, &player->document, &player->timeline);
    double *sizes = ARENA_NEW(arena, double, player->document.node_count);
    if (count_drawn(&player->timeline, player->document.root, sizes, 0) > MAX_DRAWN_ELEMENTS)
        return job_fail(job, SVGOPT_BAD_INPUT,
                        "%s: <use> expands to more than 20 million elements, or 2000 levels", name);

    player->moments = ARENA_NEW(arena, Moment, workers_count(job->workers));
    for (unsigned i = 0; i < workers_count(job->workers); i++)
        player->moments[i] = moment_create(arena, &player->timeline);
    *footage = (Footage){.draw = draw, .source = player};
    return true;
}

const Timeline *player_timeline(const Footage *footage)
{
    return &((const Player *)footage->source)->timeline;
}

Extent player_extent(const Footage *footage)
{
    const Player *player = footage->source;
    return timeline_extent(player->arena, &player->timeline);
}

bool player_has_failed(const Footage *footage)
{
    return ((const Player *)footage->source)->failed;
}
