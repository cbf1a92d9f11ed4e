#include "plan/cull.h"

static void find_sides(Arena *arena, Cast *cast)
{
    const Film *film = cast->film;
    const Model *model = film->model;
    uint32_t family_count = 0;
    for (uint32_t face = 0; face < model->face_count; face++)
        if (model->faces[face].family >= family_count)
            family_count = model->faces[face].family + 1;

    bool *shows = ARENA_NEW(arena, bool, (size_t)2 * family_count);
    for (const FilmFrame *frame = film->frames; frame < film->frames + film->frame_count; frame++)
        for (uint32_t face = 0; face < model->face_count; face++)
            if (frame->faces[face].visible > 0)
                shows[side_of(model->faces[face].family, frame->faces[face].back)] = true;

    cast->sides = ARENA_NEW(arena, uint32_t, (size_t)2 * model->face_count);
    cast->place = sets_none(arena, (size_t)2 * model->face_count);
    for (uint32_t side = 0; side < 2 * model->face_count; side++) {
        if (shows[side_of(model->faces[side / 2].family, side & 1)]) {
            cast->place[side] = cast->count;
            cast->sides[cast->count++] = side;
        }
    }
}

/* A side that shows in the frame just outside a segment probably shows in part of the time from
 * there to the segment's own nearest frame. `gap_ms` is from the segment to that frame. */
static void add_neighbour(Sighting *sighting, const Film *film, int frame, float gap_ms,
                          uint32_t side)
{
    const FilmFrame *neighbour = &film->frames[(frame + film->frame_count) % film->frame_count];
    const FaceView *view = &neighbour->faces[side / 2];
    const float inside = max_float(1 - gap_ms / film_milliseconds(film->scene, 1), 0);
    const float visible =
        view->back == (side & 1) ? view->visible * neighbour->weight * inside * inside / 2 : 0;
    sighting->visible += visible;
    sighting->light += visible * (float)view->light;
}

static void add_neighbours(Sighting *sighting, const Cast *cast, int index, uint32_t side)
{
    const Film *film = cast->film;
    const Timeline *timeline = cast->timeline;
    const Segment *segment = &timeline->segments[index];
    const float end_ms = (float)(segment->begin_ms + segment->duration_ms);
    if (!segment->after_cut)
        add_neighbour(sighting, film, segment->first_frame - 1,
                      (float)segment->begin_ms -
                          film_milliseconds(film->scene, segment->first_frame - 1),
                      side);
    if (!timeline->segments[(index + 1) % timeline->count].after_cut)
        add_neighbour(sighting, film, segment->end_frame,
                      film_milliseconds(film->scene, segment->end_frame) - end_ms, side);
}

static Sighting sight(const Cast *cast, int index, uint32_t side)
{
    const Film *film = cast->film;
    const Segment *segment = &cast->timeline->segments[index];
    Sighting sighting = {};
    float other_side_visible = 0, drawable = 0, undrawable = 0;
    for (int i = segment->first_frame; i < segment->end_frame; i++) {
        const FaceView *view = &film->frames[i].faces[side / 2];
        const float weight = film->frames[i].weight;
        undrawable += isnan(view->area) ? 1 : 0;
        drawable += isnan(view->area) ? 0 : 1;
        if (view->back == (side & 1)) {
            sighting.visible += view->visible * weight;
            sighting.light += view->visible * weight * (float)view->light;
        } else {
            sighting.turned_away += isnan(view->area) ? 0 : view->area * weight;
            other_side_visible += view->visible * weight;
        }
    }
    /* Glass drawn once for each side would be twice as dense. */
    const bool doubled =
        film->model->faces[side / 2].colour[3] < 255 && other_side_visible > sighting.visible;
    if (doubled || (undrawable > drawable && sighting.visible == 0))
        return (Sighting){.turned_away = FORBIDDEN_AREA};
    if (sighting.visible == 0 && other_side_visible == 0 && undrawable == 0 &&
        !cast->timeline->stepped)
        add_neighbours(&sighting, cast, index, side);
    if (sighting.visible > 0)
        sighting.light /= sighting.visible;
    return sighting;
}

Cast cull(Arena *arena, const Film *film, const Timeline *timeline)
{
    Cast cast = {.film = film, .timeline = timeline};
    find_sides(arena, &cast);
    const size_t segments = (size_t)timeline->count;
    cast.sightings = ARENA_NEW(arena, Sighting, cast.count * segments);
    for (size_t index = 0; index < segments; index++) {
        const Segment *segment = &timeline->segments[index];
        for (size_t i = 0; i < cast.count; i++) {
            Sighting *sighting = &cast.sightings[i * segments + index];
            *sighting = sight(&cast, (int)index, cast.sides[i]);
            sighting->moves =
                timeline->swell.period_ms ||
                film_face_moves(film, cast.sides[i] / 2, segment->first_frame, segment->end_frame);
            cast.has_rests |= !sighting->moves;
        }
    }
    return cast;
}
