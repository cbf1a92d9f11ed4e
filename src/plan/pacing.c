#include "plan/pacing.h"

#include "plan/keys.h"

enum {
    PAIRS = 96,        /* of vertices that stand for the whole model */
    LONGEST_SPAN = 96, /* frames in an uneven segment */
    UNEVEN_OFFERS = 32,
};

/* A step is a cut if its square is this much more than both of its neighbours', and than a pixel.
 */
#define CUT_RATIO 36.f
#define CUT_PIXELS 3.f
/* Uneven offers are the best for a falling series of prices on a segment, in squared pixels. */
#define COARSEST_COST 1000.f
#define OFFER_RATIO 0.6f
/* A swell costs bytes and time, so it must cut the miss to this share. */
#define SWELL_WORTH 0.8f
/* What keyTimes add to the bytes of an uneven timeline's keys. */
#define KEY_TIMES_SURCHARGE 1.15f

typedef struct {
    Arena *arena;
    const Film *film;
    int frame_count, duration_ms;
    Float4 *tracks;  /* for each pair: x, y, x, y in every frame, and at the very end */
    Float4 *weights; /* likewise; they add up to 1 for each axis */
    bool *cut;       /* for each frame: whether the picture jumps on the way to the next */
    bool any_cut, wraps;
    float *span_miss; /* for each frame and length: of a straight line over that span */
    Pace *paces;
} Pacing;

static ptrdiff_t at(const Pacing *pacing, int pair, int frame)
{
    return (ptrdiff_t)pair * (pacing->frame_count + 1) + frame;
}

/* An edge's error grows with its length, and so with the root of its face's area. */
static float face_weight(const Film *film, int frame, uint32_t face)
{
    const FaceView *view = &film->frames[frame].faces[face];
    return isnan(view->area) ? 0 : sqrtf(view->visible) * film->frames[frame].weight;
}

static void add_track(Pacing *pacing, int slot, uint32_t face, float face_total)
{
    const Film *film = pacing->film;
    const Face *chosen = &film->model->faces[face];
    const uint32_t corner = chosen->first_corner + (uint32_t)slot % chosen->corner_count;
    for (int frame = 0; frame <= film->frame_count; frame++) {
        const vec2s point = film->frames[frame].points[film->model->corners[corner].vertex];
        const float weight = frame < film->frame_count ? face_weight(film, frame, face) : 0;
        for (int axis = 0; axis < 2; axis++) {
            const int lane = 2 * (slot % 2) + axis;
            pacing->tracks[at(pacing, slot / 2, frame)][lane] = point.raw[axis];
            pacing->weights[at(pacing, slot / 2, frame)][lane] = weight / face_total / (2 * PAIRS);
        }
    }
}

/* Picks corners of faces in proportion to their weight. */
static void sample_tracks(Pacing *pacing)
{
    const Film *film = pacing->film;
    float *totals = ARENA_NEW(pacing->arena, float, film->model->face_count);
    double whole = 0, passed = 0;
    for (int frame = 0; frame < film->frame_count; frame++)
        for (uint32_t face = 0; face < film->model->face_count; face++)
            totals[face] += face_weight(film, frame, face);
    for (uint32_t face = 0; face < film->model->face_count; face++)
        whole += totals[face];
    int slot = 0;
    for (uint32_t face = 0; face < film->model->face_count; face++)
        for (passed += totals[face]; slot < 2 * PAIRS && (slot + .5) / (2 * PAIRS) * whole < passed;
             slot++)
            add_track(pacing, slot, face, totals[face]);
}

/* The mean squared distance between two frames, of what shows in frame `seen`. */
static float separation(const Pacing *pacing, int from, int to, int seen)
{
    Float4 sum = {0}, weight = {0};
    for (int pair = 0; pair < PAIRS; pair++) {
        const Float4 step =
            pacing->tracks[at(pacing, pair, to)] - pacing->tracks[at(pacing, pair, from)];
        sum += step * step * pacing->weights[at(pacing, pair, seen)];
        weight += pacing->weights[at(pacing, pair, seen)];
    }
    return lanes_sum(sum) / max_float(lanes_sum(weight), 1e-20f);
}

static void find_cuts(Pacing *pacing)
{
    const int count = pacing->frame_count;
    for (int frame = 0; frame < count && count > 2; frame++) {
        const float before = frame ? separation(pacing, frame - 1, frame, frame) : 0;
        const float after = frame + 1 < count ? separation(pacing, frame + 1, frame + 2, frame) : 0;
        pacing->cut[frame] = separation(pacing, frame, frame + 1, frame) >
                             CUT_RATIO * max_float(before, after) + CUT_PIXELS * CUT_PIXELS;
        pacing->any_cut |= pacing->cut[frame] && frame + 1 < count;
    }
    const float seamless = 0.01f;
    pacing->wraps = !pacing->film->scene->plays_once && !pacing->cut[count - 1] &&
                    separation(pacing, 0, count, 0) < seamless &&
                    separation(pacing, 0, count, count - 1) < seamless;
}

static float frame_ms(const Pacing *pacing, int frame)
{
    return min_float(film_milliseconds(pacing->film->scene, frame), (float)pacing->duration_ms);
}

static Timeline timeline_at(Arena *arena, const Pacing *pacing, const int *begin_ms, int count)
{
    const Timeline timeline = {.segments = ARENA_NEW(arena, Segment, (size_t)count),
                               .count = count,
                               .duration_ms = pacing->duration_ms};
    for (int i = 0, frame = 0; i < count; i++) {
        const int end_ms = i + 1 < count ? begin_ms[i + 1] : pacing->duration_ms;
        Segment *segment = &timeline.segments[i];
        *segment = (Segment){.begin_ms = begin_ms[i],
                             .duration_ms = end_ms - begin_ms[i],
                             .first_frame = frame,
                             .after_cut = frame ? pacing->cut[frame - 1] : !pacing->wraps};
        while (frame < pacing->frame_count && frame_ms(pacing, frame) < (float)end_ms)
            frame++;
        segment->end_frame = frame;
    }
    return timeline;
}

/* Fits the tracks to an even timeline. Returns the miss, and in `better` a swell that lessens it.
 */
static float try_swell(Arena *arena, const Pacing *pacing, const Timeline *timeline, Swell *better)
{
    const int count = pacing->frame_count;
    KeySample *samples = ARENA_NEW(arena, KeySample, (size_t)count + 1);
    for (int i = 0; i <= count; i++)
        samples[i] = (KeySample){swell_scale(&timeline->swell, frame_ms(pacing, i)),
                                 frame_ms(pacing, i), i < count || !pacing->cut[count - 1]};
    const KeyFit fit = keys_prepare(
        arena, keys_even(arena, timeline->count + 1, pacing->duration_ms), samples, count + 1);
    const int period_ms = timeline->segments[0].duration_ms;
    float *rise = ARENA_NEW(arena, float, (size_t)count);
    for (int i = 0; i < count; i++)
        rise[i] = swell_rise(period_ms, samples[i].ms) - 2.f / 3; /* the keys take up the mean */

    Float4 *keys = ARENA_NEW(arena, Float4, (size_t)timeline->count + 1);
    Float4 miss = {0}, agreement = {0}, size = {0};
    for (int pair = 0; pair < PAIRS; pair++) {
        const Float4 *track = &pacing->tracks[at(pacing, pair, 0)];
        const Float4 *weight = &pacing->weights[at(pacing, pair, 0)];
        keys_fit(&fit, track, keys);
        for (int i = 0; i < count; i++) {
            const Float4 short_by = track[i] - keys_value(&fit, keys, i),
                         effect = track[i] * rise[i];
            miss += short_by * short_by * weight[i];
            agreement += short_by * effect * weight[i];
            size += effect * effect * weight[i];
        }
    }
    const float most = 0.2f;
    *better =
        (Swell){period_ms,
                clamp_float(timeline->swell.x + (agreement[0] + agreement[2]) / (size[0] + size[2]),
                            0, most),
                clamp_float(timeline->swell.y + (agreement[1] + agreement[3]) / (size[1] + size[3]),
                            0, most)};
    return lanes_sum(miss);
}

static void pace_evenly(void *context, size_t index, unsigned worker)
{
    (void)worker;
    const Pacing *pacing = context;
    Timeline *timeline = &pacing->paces[index].timeline;
    Arena *scratch = arena_create(pacing->arena);
    Swell swell, unused;
    const float plain = try_swell(scratch, pacing, timeline, &swell);
    timeline->swell = swell;
    const float swollen = try_swell(scratch, pacing, timeline, &unused);
    const bool worth_it = swollen < SWELL_WORTH * plain && plain > 1e-4f;
    timeline->swell = worth_it ? swell : (Swell){0};
    pacing->paces[index].miss = worth_it ? swollen : plain;
    arena_destroy(scratch);
}

static void offer_even(Arena *arena, const Pacing *pacing, Paces *paces)
{
    /* With fewer than two frames to a segment, nothing tells how it plays between them. */
    const int most = max_int(pacing->frame_count / 2, 1);
    for (int count = 1, last = 0; count <= most; count++) {
        const int period = (int)lround((double)pacing->duration_ms / count);
        const int slack = abs(period * count - pacing->duration_ms);
        if (slack > period / 35 || (count * 100 < last * 108 && (slack || count > 64)))
            continue;
        last = count;
        int *begin_ms = ARENA_NEW(pacing->arena, int, (size_t)count);
        for (int i = 0; i < count; i++)
            begin_ms[i] = i * period;
        Timeline timeline = timeline_at(arena, pacing, begin_ms, count);
        timeline.even = true;
        ARRAY_PUSH(arena, paces, (Pace){.timeline = timeline});
    }
}

/* The miss of the least-squares line through a span, taken as a fifth of the chord's. */
static void measure_spans(void *context, size_t index, unsigned worker)
{
    (void)worker;
    const Pacing *pacing = context;
    const int from = (int)index, longest = min_int(LONGEST_SPAN, pacing->frame_count - from);
    float *miss = pacing->span_miss + index * LONGEST_SPAN;
    for (int length = 1; length <= LONGEST_SPAN; length++)
        miss[length - 1] = length <= longest ? 0 : INFINITY;
    for (int length = 2; length <= longest; length++) {
        const int to = from + length - pacing->cut[from + length - 1];
        const int stride = (length + 5) / 6;
        const bool hopeless = miss[length - 2] * (float)pacing->frame_count > 100 * (float)length;
        if (pacing->cut[from + length - 2] || hopeless) {
            miss[length - 1] = INFINITY;
            continue;
        }
        Float4 sum = {0};
        for (int pair = 0; pair < PAIRS; pair++) {
            const Float4 *track = &pacing->tracks[at(pacing, pair, 0)];
            const Float4 speed = (track[to] - track[from]) / (float)(to - from);
            for (int frame = from + 1; frame < to; frame += stride) {
                const Float4 off = track[from] + speed * (float)(frame - from) - track[frame];
                sum += off * off * pacing->weights[at(pacing, pair, frame)];
            }
        }
        /* A longer span is never taken to miss less, since its stride may step over a move. */
        miss[length - 1] = max_float(lanes_sum(sum) * (float)stride / 5, miss[length - 2]);
    }
}

/* A key on every frame still misses between them: by a sixth as much as when it skips one. */
static void measure_single_steps(const Pacing *pacing)
{
    for (int from = 1; from < pacing->frame_count; from++) {
        float *miss = pacing->span_miss + (ptrdiff_t)from * LONGEST_SPAN;
        const float skipping = min_float(miss[1 - LONGEST_SPAN], miss[1]);
        miss[0] = isfinite(skipping) ? skipping / 6 : 0;
    }
}

/* The cheapest chain of spans, by dynamic programming from the end. */
static Pace pace_unevenly(Arena *arena, const Pacing *pacing, float segment_cost)
{
    const int count = pacing->frame_count;
    float *cost = ARENA_NEW(pacing->arena, float, (size_t)count + 1);
    int *length = ARENA_NEW(pacing->arena, int, (size_t)count);
    for (int from = count - 1; from >= 0; from--) {
        cost[from] = INFINITY;
        for (int span = 1; span <= min_int(LONGEST_SPAN, count - from); span++) {
            const float total = pacing->span_miss[from * LONGEST_SPAN + span - 1] + segment_cost +
                                cost[from + span];
            if (total < cost[from] || span == 1) {
                cost[from] = total;
                length[from] = span;
            }
        }
    }
    int *begin_ms = ARENA_NEW(pacing->arena, int, (size_t)count), segments = 0;
    float miss = 0;
    for (int from = 0; from < count; from += length[from]) {
        begin_ms[segments++] =
            (int)frame_ms(pacing, from); /* down, so that a frame has its start */
        miss += pacing->span_miss[from * LONGEST_SPAN + length[from] - 1];
    }
    return (Pace){timeline_at(arena, pacing, begin_ms, segments), miss};
}

Paces pacing_offer(Job *job, Arena *arena, const Film *film)
{
    Arena *scratch = arena_create(arena);
    const size_t frames = (size_t)film->frame_count;
    Pacing pacing = {.arena = scratch,
                     .film = film,
                     .frame_count = film->frame_count,
                     .duration_ms = (int)lround(film->scene->duration * 1000),
                     .tracks = ARENA_NEW(scratch, Float4, PAIRS * (frames + 1)),
                     .weights = ARENA_NEW(scratch, Float4, PAIRS * (frames + 1)),
                     .cut = ARENA_NEW(scratch, bool, frames),
                     .span_miss = ARENA_NEW(scratch, float, frames *LONGEST_SPAN)};
    sample_tracks(&pacing);
    find_cuts(&pacing);

    Paces paces = {0};
    if (!pacing.any_cut)
        offer_even(arena, &pacing, &paces);
    pacing.paces = paces.items;
    workers_run(job->workers, paces.count, pace_evenly, &pacing);

    workers_run(job->workers, frames, measure_spans, &pacing);
    measure_single_steps(&pacing);
    for (int i = 0; i < UNEVEN_OFFERS; i++) {
        const float segment_cost = COARSEST_COST / (float)frames * powf(OFFER_RATIO, (float)i);
        ARRAY_PUSH(arena, &paces, pace_unevenly(arena, &pacing, segment_cost));
    }
    arena_destroy(scratch);
    return paces;
}

const Pace *pacing_choose(const Paces *paces, float segment_cost)
{
    const Pace *best = paces->items;
    float least = INFINITY;
    for (const Pace *pace = paces->items; pace < paces->items + paces->count; pace++) {
        const Timeline *timeline = &pace->timeline;
        float cost = pace->miss + segment_cost * (float)timeline->count *
                                      (timeline->even ? 1 : KEY_TIMES_SURCHARGE);
        if (cost < least) {
            best = pace;
            least = cost;
        }
    }
    return best;
}
