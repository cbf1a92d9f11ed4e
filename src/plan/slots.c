#include "plan/slots.h"

#include "base/rank.h"
#include "film/film.h"
#include "plan/elements.h"
#include "plan/write.h"
#include "prepare/prepare.h"

enum {
    MOST_KEYS = 10000000, /* triangles times frames */
    FILM_SAMPLES = 250000,
    PLACES = 1,
};

typedef struct {
    Rank *faces; /* from back to front */
    size_t count;
} Sorted;

typedef struct {
    const Film *film;
    Sorted *frames;
    Text text;
} Slots;

typedef void KeyWriter(Slots *slots, const FilmFrame *frame, uint32_t face);

/* A back face is culled, unless it is what shows of a sheet or of a wrongly wound solid. */
static Sorted sort_faces(Arena *arena, const Model *model, const FilmFrame *frame)
{
    Sorted sorted = {ARENA_NEW(arena, Rank, model->face_count), 0};
    for (uint32_t face = 0; face < model->face_count; face++) {
        const FaceView *view = &frame->faces[face];
        if (view->visible > 0 || (!view->back && !isnan(view->area)))
            sorted.faces[sorted.count++] = (Rank){-view->depth, face};
    }
    rank_sort(arena, sorted.faces, sorted.count);
    return sorted;
}

static void write_points(Slots *slots, const FilmFrame *frame, uint32_t face)
{
    if (face == NONE) {
        text_add(&slots->text, "0,0");
        return;
    }
    const Model *model = slots->film->model;
    for (uint32_t i = 0; i < model->faces[face].corner_count; i++) {
        const vec2s point =
            frame->points[model->corners[model->faces[face].first_corner + i].vertex];
        text_add(&slots->text, i ? " " : "");
        text_add_number(&slots->text, point.x, PLACES);
        text_add_char(&slots->text, ',');
        text_add_number(&slots->text, point.y, PLACES);
    }
}

static void write_fill(Slots *slots, const FilmFrame *frame, uint32_t face)
{
    const Float4 colour = face == NONE ? (Float4){0, 0, 0, 255}
                                       : film_colour(slots->film, face, frame->faces[face].light);
    write_colour(&slots->text, lanes_to_rgba(lanes_opaque(colour)));
}

static void write_opacity(Slots *slots, const FilmFrame *, uint32_t face)
{
    text_add_number(&slots->text,
                    face == NONE ? 1 : slots->film->model->faces[face].colour[3] / 255, 2);
}

static uint32_t face_in(const Slots *slots, int frame, size_t slot)
{
    return slot < slots->frames[frame].count ? slots->frames[frame].faces[slot].index : NONE;
}

static void write_track(Slots *slots, size_t slot, const char *attribute, KeyWriter *write_key)
{
    const Scene *scene = slots->film->scene;
    text_printf(&slots->text, "<animate attributeName=\"%s\" calcMode=\"discrete\" %s dur=\"",
                attribute, scene->plays_once ? "fill=\"freeze\"" : "repeatCount=\"indefinite\"");
    write_seconds(&slots->text, (int)film_milliseconds(scene, slots->film->frame_count));
    for (int frame = 0; frame < slots->film->frame_count; frame++) {
        text_add(&slots->text, frame ? ";" : "\" values=\"");
        write_key(slots, &slots->film->frames[frame], face_in(slots, frame, slot));
    }
    text_add(&slots->text, "\"/>");
}

static void write_slot(Slots *slots, size_t slot)
{
    bool see_through = false;
    for (int frame = 0; frame < slots->film->frame_count; frame++) {
        const uint32_t face = face_in(slots, frame, slot);
        see_through |= face != NONE && slots->film->model->faces[face].colour[3] < 255;
    }
    text_add(&slots->text, "<polygon>");
    write_track(slots, slot, "points", write_points);
    write_track(slots, slot, "fill", write_fill);
    if (see_through)
        write_track(slots, slot, "fill-opacity", write_opacity);
    text_add(&slots->text, "</polygon>\n");
}

bool slots_write(Job *job, const Scene *scene, Bytes *svg)
{
    const size_t frame_count = (size_t)scene_frame_count(scene),
                 triangles = scene->mesh.triangle_count;
    if (triangles > MOST_KEYS / frame_count)
        return job_fail(
            job, SVGOPT_BAD_INPUT,
            "%zu triangles in %zu frames are too many to write unoptimised; the limit is "
            "%d million together",
            triangles, frame_count, MOST_KEYS / 1000000);
    if (!job_progress(job, "filming", 0))
        return false;
    Arena *arena = arena_create(job->arena);
    const Model model = prepare_uncut(arena, scene);
    const Film film = film_shoot(job, arena, scene, &model, FILM_SAMPLES);
    Slots slots = {&film, ARENA_NEW(arena, Sorted, frame_count), {.arena = job->arena}};
    size_t slot_count = 0;
    for (size_t i = 0; i < frame_count; i++) {
        slots.frames[i] = sort_faces(arena, &model, &film.frames[i]);
        slot_count = slots.frames[i].count > slot_count ? slots.frames[i].count : slot_count;
    }
    write_opening(&slots.text, scene, 1);
    for (size_t slot = 0; slot < slot_count; slot++)
        write_slot(&slots, slot);
    write_closing(&slots.text, scene, 1);
    arena_destroy(arena);
    *svg = (Bytes){slots.text.data, slots.text.length};
    return true;
}
