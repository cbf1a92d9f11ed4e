/* The cull pass: which sides of faces show in each segment. The rest cost nothing. */
#ifndef SVGOPT_PLAN_CULL_H
#define SVGOPT_PLAN_CULL_H

#include "film/film.h"
#include "plan/timeline.h"

/* A side that must not be drawn in a segment counts as turned away with this area. */
constexpr float FORBIDDEN_AREA = 1e12f;

/* A side in a segment. Areas are weighted by their frames, so they add up to a mean over the film.
 */
typedef struct {
    float visible;
    float turned_away; /* its whole area while the viewer has the other side */
    float light;       /* as a FaceView's, while it shows */
    bool moves;        /* on its way to the next segment */
} Sighting;

typedef struct {
    const Film *film;
    const Timeline *timeline;
    /* The sides that ever show, and their families. */
    uint32_t *sides;
    uint32_t count;
    uint32_t *place; /* for each side of the model: where it is in `sides`, or NONE */
    Sighting *sightings;
    bool has_rests; /* whether any side stays where it is in any segment */
} Cast;

Cast cull(Arena *arena, const Film *film, const Timeline *timeline);

/* One for each segment. */
static inline const Sighting *cast_sightings(const Cast *cast, uint32_t side)
{
    return cast->sightings + (size_t)cast->place[side] * (size_t)cast->timeline->count;
}

#endif
