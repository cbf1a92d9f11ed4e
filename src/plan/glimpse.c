#include "plan/glimpse.h"

/* A step is a cut if its square is this many times both of its neighbours', and it is this long. */
constexpr float CUT_RATIO = 36.f;
constexpr float CUT_PIXELS = 3.f;
constexpr float STILL_PIXELS = 0.1f;

/* An edge's error grows with its length, and so with the root of its face's area. */
static float face_weight(const Film *film, int frame, uint32_t face)
{
    const FaceView *view = &film->frames[frame].faces[face];
    return isnan(view->area) ? 0 : sqrtf(view->visible) * film->frames[frame].weight;
}

static void add_track(Glimpse *glimpse, int slot, uint32_t face, float face_total)
{
    const Film *film = glimpse->film;
    const Face *chosen = &film->model->faces[face];
    const uint32_t corner = chosen->first_corner + (uint32_t)slot % chosen->corner_count;
    for (int frame = 0; frame <= film->frame_count; frame++) {
        const vec2s point = film->frames[frame].points[film->model->corners[corner].vertex];
        const float weight = frame < film->frame_count ? face_weight(film, frame, face) : 0;
        for (int axis = 0; axis < 2; axis++) {
            const int lane = 2 * (slot % 2) + axis;
            glimpse->tracks[glimpse_index(glimpse, slot / 2, frame)][lane] = point.raw[axis];
            glimpse->weights[glimpse_index(glimpse, slot / 2, frame)][lane] =
                weight / face_total / (2 * GLIMPSE_PAIRS);
        }
    }
}

/* Picks corners of faces in proportion to their weight. */
static void sample_tracks(Glimpse *glimpse)
{
    const Film *film = glimpse->film;
    float *totals = ARENA_NEW(glimpse->arena, float, film->model->face_count);
    double whole = 0, passed = 0;
    for (int frame = 0; frame < film->frame_count; frame++)
        for (uint32_t face = 0; face < film->model->face_count; face++)
            totals[face] += face_weight(film, frame, face);
    for (uint32_t face = 0; face < film->model->face_count; face++)
        whole += totals[face];
    int slot = 0;
    for (uint32_t face = 0; face < film->model->face_count; face++)
        for (passed += totals[face];
             slot < 2 * GLIMPSE_PAIRS && (slot + .5) / (2 * GLIMPSE_PAIRS) * whole < passed; slot++)
            add_track(glimpse, slot, face, totals[face]);
}

/* The mean squared distance between two frames, of what shows in frame `seen`. */
static float separation(const Glimpse *glimpse, int from, int to, int seen)
{
    Float4 sum = {}, weight = {};
    for (int pair = 0; pair < GLIMPSE_PAIRS; pair++) {
        const Float4 step = glimpse->tracks[glimpse_index(glimpse, pair, to)] -
                            glimpse->tracks[glimpse_index(glimpse, pair, from)];
        sum += step * step * glimpse->weights[glimpse_index(glimpse, pair, seen)];
        weight += glimpse->weights[glimpse_index(glimpse, pair, seen)];
    }
    return lanes_sum(sum) / max_float(lanes_sum(weight), 1e-20f);
}

static void find_cuts(Glimpse *glimpse)
{
    const int count = glimpse->frame_count;
    for (int frame = 0; frame < count && count > 2; frame++) {
        const float before = frame ? separation(glimpse, frame - 1, frame, frame) : 0;
        const float after =
            frame + 1 < count ? separation(glimpse, frame + 1, frame + 2, frame) : 0;
        glimpse->cut[frame] = separation(glimpse, frame, frame + 1, frame) >
                              CUT_RATIO * max_float(before, after) + CUT_PIXELS * CUT_PIXELS;
        glimpse->any_cut |= glimpse->cut[frame] && frame + 1 < count;
    }
    const float seamless = STILL_PIXELS * STILL_PIXELS;
    glimpse->wraps = !glimpse->film->scene->plays_once && !glimpse->cut[count - 1] &&
                     separation(glimpse, 0, count, 0) < seamless &&
                     separation(glimpse, 0, count, count - 1) < seamless;
}

static float find_still_share(const Glimpse *glimpse)
{
    int still = 0;
    for (int pair = 0; pair < GLIMPSE_PAIRS; pair++) {
        const Float4 *track = &glimpse->tracks[glimpse_index(glimpse, pair, 0)];
        Float4 reach = {};
        for (int frame = 1; frame < glimpse->frame_count; frame++)
            reach = lanes_max(reach, (track[frame] - track[0]) * (track[frame] - track[0]));
        for (int lane = 0; lane < 4; lane += 2)
            still += reach[lane] + reach[lane + 1] < STILL_PIXELS * STILL_PIXELS;
    }
    return (float)still / (2 * GLIMPSE_PAIRS);
}

static float find_resting_share(const Glimpse *glimpse)
{
    float share = 0;
    for (int pair = 0; pair < GLIMPSE_PAIRS; pair++) {
        for (int frame = 0; frame < glimpse->frame_count; frame++) {
            const ptrdiff_t at = glimpse_index(glimpse, pair, frame);
            const Float4 step = glimpse->tracks[at + 1] - glimpse->tracks[at];
            for (int lane = 0; lane < 4; lane += 2)
                share += step[lane] == 0 && step[lane + 1] == 0 ? glimpse->weights[at][lane] : 0;
        }
    }
    return share;
}

Glimpse glimpse_take(Arena *arena, const Film *film)
{
    const size_t frames = (size_t)film->frame_count;
    Glimpse glimpse = {.arena = arena,
                       .film = film,
                       .frame_count = film->frame_count,
                       .duration_ms = (int)lround(film->scene->duration * 1000),
                       .tracks = ARENA_NEW(arena, Float4, (frames + 1) * GLIMPSE_PAIRS),
                       .weights = ARENA_NEW(arena, Float4, (frames + 1) * GLIMPSE_PAIRS),
                       .cut = ARENA_NEW(arena, bool, frames)};
    sample_tracks(&glimpse);
    find_cuts(&glimpse);
    glimpse.still_share = find_still_share(&glimpse);
    glimpse.resting_share = find_resting_share(&glimpse);
    return glimpse;
}

Timeline glimpse_timeline(Arena *arena, const Glimpse *glimpse, const int *begin_ms, int count)
{
    const Timeline timeline = {.segments = ARENA_NEW(arena, Segment, (size_t)count),
                               .count = count,
                               .duration_ms = glimpse->duration_ms};
    for (int i = 0, frame = 0; i < count; i++) {
        const int end_ms = i + 1 < count ? begin_ms[i + 1] : glimpse->duration_ms;
        Segment *segment = &timeline.segments[i];
        *segment = (Segment){.begin_ms = begin_ms[i],
                             .duration_ms = end_ms - begin_ms[i],
                             .first_frame = frame,
                             .after_cut = frame ? glimpse->cut[frame - 1] : !glimpse->wraps};
        while (frame < glimpse->frame_count && glimpse_ms(glimpse, frame) < (float)end_ms)
            frame++;
        segment->end_frame = frame;
    }
    return timeline;
}
