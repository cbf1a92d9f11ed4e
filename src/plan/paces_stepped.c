#include "plan/paces.h"

/* Steps only save bytes where much is at rest, and packing them compares every pair of faces. */
constexpr float LEAST_RESTING_SHARE = 0.4f;

enum {
    MOST_FACES = 4000,
};

static bool looks_alike(const Film *film, int a, int b)
{
    for (uint32_t face = 0; face < film->model->face_count; face++)
        if (film_face_moves(film, face, a, b) ||
            isnan(film->frames[a].faces[face].area) != isnan(film->frames[b].faces[face].area))
            return false;
    return true;
}

void paces_add_stepped(Arena *arena, const Glimpse *glimpse, Paces *paces)
{
    const Film *film = glimpse->film;
    if (glimpse->resting_share < LEAST_RESTING_SHARE || film->colours_vary ||
        film->model->face_count > MOST_FACES)
        return;
    int *begin_ms = ARENA_NEW(glimpse->arena, int, (size_t)film->frame_count), count = 1;
    for (int frame = 1, shown = 0; frame < film->frame_count; frame++) {
        if (!looks_alike(film, shown, frame)) {
            begin_ms[count++] = (int)glimpse_ms(glimpse, frame);
            shown = frame;
        }
    }
    Pace pace = {.timeline = glimpse_timeline(arena, glimpse, begin_ms, count)};
    pace.timeline.stepped = true;
    if (count > 1)
        ARRAY_PUSH(arena, paces, pace);
}
