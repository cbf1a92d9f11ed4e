/* Three kinds of evidence link patches, from the strongest: the motion so far, a corner shared with
 * a patch that is already linked, and a like shape that moves on steadily into a third frame. */
#include "rewrite/baked/follow.h"

#include "base/number.h"
#include "base/rank.h"

/* In pixels, as the root mean square over corners. A miss this small needs no other evidence. */
constexpr float CERTAIN_MISS = 0.3f;
/* A miss may be this many pixels, for rounding, and this share of the patch's motion. */
constexpr float ROUNDING_MISS = 2.f;
constexpr float MOTION_MISS = 0.4f;
/* In picture sizes: how far a patch with no history is looked for. */
constexpr float FARTHEST_STEP = 0.12f;
/* What counts as a pixel of miss, among candidates: levels of colour, and pixels of motion. */
constexpr float LEVELS_PER_PIXEL = 16.f;
constexpr float MOTION_PER_PIXEL = 12.f;
/* The picture cuts where less than this share of its area carries on. */
constexpr float CUT_SHARE = 0.5f;
/* It also cuts at the end of a loop in which this much of what lasts does not come home. */
constexpr float STRAY_SHARE = 0.125f;

enum {
    MOST_COLOUR_CHANGE = 64,
    MOST_SEEDS = 256,      /* in one step */
    MOST_SEED_CHOICES = 6, /* for one seed, that are followed into a third frame */
    MOST_CORNERS_AT_POINT = 256,
};

typedef struct {
    uint32_t patch;
    float miss;
} Match;

/* Linking one frame to the one after it, or before. */
typedef struct {
    Arena *arena;
    const Reel *reel;
    const Links *links;
    int frame, direction;
    const Lookup *from, *to;
    uint32_t *ahead, *behind; /* the links being made, in `from` and in `to` */
    uint32_t *arrival;        /* for each point of `from`: the point of `to` it moves to, or NONE */
    vec2s *expected;          /* room for any patch's corners */
    PatchList near, front;    /* `front` is linked, but its neighbours are yet to be tried */
} Step;

static uint32_t *links_towards(const Links *links, int direction)
{
    return direction > 0 ? links->next : links->previous;
}

static const Patch *patch_in(const Lookup *lookup, uint32_t patch)
{
    return &lookup->drawing->patches.items[patch];
}

static float distance(const vec2s *a, const vec2s *b, vec2s shift, size_t count)
{
    float sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += glms_vec2_distance2(glms_vec2_add(a[i], shift), b[i]);
    return sqrtf(sum / (float)count);
}

/* In pixels of miss. Infinite for patches that cannot be the same. */
static float unlikeness(const Patch *a, const Patch *b)
{
    const int change =
        max_int(abs(a->colour.r - b->colour.r),
                max_int(abs(a->colour.g - b->colour.g), abs(a->colour.b - b->colour.b)));
    if (a->corner_count != b->corner_count || a->colour.a != b->colour.a ||
        change > MOST_COLOUR_CHANGE)
        return INFINITY;
    return (float)change / LEVELS_PER_PIXEL;
}

static float allowed_miss(float motion)
{
    return ROUNDING_MISS + MOTION_MISS * motion;
}

/* The patch of `among` that is nearest to `s->expected`, for a patch that is now at `corners`. */
static Match find_expected(Step *s, const Lookup *among, const Patch *patch, const vec2s *corners)
{
    const size_t count = patch->corner_count;
    const float allowed = allowed_miss(distance(corners, s->expected, GLMS_VEC2_ZERO, count));
    lookup_near(s->arena, among, corners_centre(s->expected, count), allowed, &s->near);
    Match best = {NONE, INFINITY};
    for (size_t i = 0; i < s->near.count; i++) {
        const uint32_t other = s->near.items[i];
        const float unlike = unlikeness(patch, patch_in(among, other));
        if (unlike >= best.miss || (among == s->to && s->behind[other] != NONE))
            continue;
        const float miss =
            distance(s->expected, drawing_corners(among->drawing, other), GLMS_VEC2_ZERO, count);
        if (miss <= allowed && miss + unlike < best.miss)
            best = (Match){other, miss + unlike};
    }
    return best;
}

static void link_patches(Step *s, uint32_t patch, uint32_t other)
{
    const Patch *from = patch_in(s->from, patch), *to = patch_in(s->to, other);
    s->ahead[patch] = other;
    s->behind[other] = patch;
    for (uint32_t i = 0; i < from->corner_count; i++) {
        uint32_t *arrival = &s->arrival[s->from->point_of[from->first_corner + i]];
        if (*arrival == NONE)
            *arrival = s->to->point_of[to->first_corner + i];
    }
    ARRAY_PUSH(s->arena, &s->front, patch);
}

/* Whether the link would take each corner where the linked neighbours take it. */
static bool agrees_with_neighbours(const Step *s, uint32_t patch, uint32_t other)
{
    const Patch *from = patch_in(s->from, patch), *to = patch_in(s->to, other);
    for (uint32_t i = 0; i < from->corner_count; i++) {
        const uint32_t arrival = s->arrival[s->from->point_of[from->first_corner + i]];
        if (arrival != NONE && arrival != s->to->point_of[to->first_corner + i])
            return false;
    }
    return true;
}

/* Extrapolates from up to two earlier frames. */
static Match match_by_history(Step *s, uint32_t patch)
{
    const vec2s *past[3] = {drawing_corners(s->from->drawing, patch)};
    uint32_t earlier = patch;
    for (int age = 1, frame = s->frame; age < 3 && earlier != NONE; age++) {
        earlier = links_towards(&s->links[frame], -s->direction)[earlier];
        frame = reel_step(s->reel, frame, -s->direction);
        past[age] = earlier == NONE ? nullptr : drawing_corners(&s->reel->drawings[frame], earlier);
    }
    if (!past[1])
        return (Match){NONE, INFINITY};
    for (uint32_t i = 0; i < patch_in(s->from, patch)->corner_count; i++) {
        const vec2s motion = glms_vec2_sub(past[0][i], past[1][i]);
        s->expected[i] = past[2] ? glms_vec2_add(past[2][i], glms_vec2_scale(motion, 3))
                                 : glms_vec2_add(past[0][i], motion);
    }
    return find_expected(s, s->to, patch_in(s->from, patch), past[0]);
}

static void link_by_history(Step *s)
{
    const size_t count = s->from->drawing->patches.count;
    Rank *order = ARENA_NEW(s->arena, Rank, count);
    uint32_t *choice = ARENA_NEW(s->arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        const Match match = match_by_history(s, i);
        order[i] = (Rank){match.miss, i};
        choice[i] = match.patch;
    }
    rank_sort(s->arena, order, count);
    for (size_t i = 0; i < count && isfinite(order[i].score); i++) {
        const uint32_t patch = order[i].index;
        const Match match = s->behind[choice[patch]] == NONE
                                ? (Match){choice[patch], order[i].score}
                                : match_by_history(s, patch);
        if (match.patch != NONE &&
            (match.miss < CERTAIN_MISS || agrees_with_neighbours(s, patch, match.patch)))
            link_patches(s, patch, match.patch);
    }
}

/* Among the patches that have the same corner where this one's point arrives. */
static uint32_t match_by_corner(const Step *s, uint32_t corner)
{
    const uint32_t patch = s->from->patch_of[corner];
    const uint32_t point = s->arrival[s->from->point_of[corner]];
    const Patch *from = patch_in(s->from, patch);
    const vec2s *corners = drawing_corners(s->from->drawing, patch);
    const vec2s motion = glms_vec2_sub(s->to->drawing->corners.items[point],
                                       s->from->drawing->corners.items[corner]);
    const float size =
        glms_vec2_distance(s->from->drawing->corners.items[corner], s->from->centres[patch]);
    Match best = {NONE, allowed_miss(size / 2)};
    const Buckets *at = &s->to->at_point;
    for (uint32_t i = at->start[point];
         i < at->start[point + 1] && i < at->start[point] + MOST_CORNERS_AT_POINT; i++) {
        const uint32_t other = s->to->patch_of[at->members[i]];
        const Patch *to = patch_in(s->to, other);
        const float unlike = unlikeness(from, to);
        if (s->behind[other] != NONE || isinf(unlike) ||
            at->members[i] - to->first_corner != corner - from->first_corner ||
            !agrees_with_neighbours(s, patch, other))
            continue;
        const float miss = unlike / 2 + distance(corners, drawing_corners(s->to->drawing, other),
                                                 motion, from->corner_count);
        if (miss < best.miss)
            best = (Match){other, miss};
    }
    return best.patch;
}

static void link_neighbours(Step *s)
{
    const Buckets *at = &s->from->at_point;
    for (size_t next = 0; next < s->front.count; next++) {
        const Patch *linked = patch_in(s->from, s->front.items[next]);
        for (uint32_t i = 0; i < linked->corner_count; i++) {
            const uint32_t point = s->from->point_of[linked->first_corner + i];
            for (uint32_t j = at->start[point];
                 j < at->start[point + 1] && j < at->start[point] + MOST_CORNERS_AT_POINT; j++) {
                const uint32_t patch = s->from->patch_of[at->members[j]];
                const uint32_t other =
                    s->ahead[patch] == NONE ? match_by_corner(s, at->members[j]) : NONE;
                if (other != NONE)
                    link_patches(s, patch, other);
            }
        }
    }
    s->front.count = 0;
}

/* How badly a patch that went to `other` would miss in the frame beyond, if it kept its speed. */
static float miss_beyond(Step *s, uint32_t patch, uint32_t other)
{
    const vec2s *from = drawing_corners(s->from->drawing, patch);
    const vec2s *to = drawing_corners(s->to->drawing, other);
    for (uint32_t i = 0; i < patch_in(s->to, other)->corner_count; i++)
        s->expected[i] = glms_vec2_sub(glms_vec2_scale(to[i], 2), from[i]);
    const Links *beyond = &s->links[reel_step(s->reel, s->frame, 2 * s->direction)];
    return find_expected(s, &beyond->lookup, patch_in(s->to, other), to).miss;
}

static uint32_t match_by_shape(Step *s, uint32_t patch, Rank *choices)
{
    const Patch *from = patch_in(s->from, patch);
    const float reach = FARTHEST_STEP * (float)max_int(s->reel->width, s->reel->height);
    lookup_near(s->arena, s->to, s->from->centres[patch], reach, &s->near);
    size_t count = 0;
    for (size_t i = 0; i < s->near.count; i++) {
        const uint32_t other = s->near.items[i];
        const float unlike = unlikeness(from, patch_in(s->to, other));
        if (s->behind[other] != NONE || isinf(unlike))
            continue;
        const vec2s motion = glms_vec2_sub(s->to->centres[other], s->from->centres[patch]);
        const float change =
            distance(drawing_corners(s->from->drawing, patch),
                     drawing_corners(s->to->drawing, other), motion, from->corner_count);
        choices[count++] =
            (Rank){change + unlike + glms_vec2_norm(motion) / MOTION_PER_PIXEL, other};
    }
    rank_sort(s->arena, choices, count);
    Match best = {NONE, INFINITY};
    for (size_t i = 0; i < count && i < MOST_SEED_CHOICES && choices[i].score < best.miss; i++) {
        const float miss = choices[i].score + miss_beyond(s, patch, choices[i].index);
        if (miss < best.miss)
            best = (Match){choices[i].index, miss};
    }
    return best.patch;
}

/* The largest first, since they are the hardest to mistake, and their neighbours follow them. */
static void link_by_shape(Step *s)
{
    Rank *seeds = ARENA_NEW(s->arena, Rank, s->from->drawing->patches.count);
    Rank *choices = ARENA_NEW(s->arena, Rank, s->to->drawing->patches.count);
    size_t count = 0;
    for (uint32_t i = 0; i < s->from->drawing->patches.count; i++)
        if (s->ahead[i] == NONE)
            seeds[count++] = (Rank){-s->from->areas[i], i};
    rank_sort(s->arena, seeds, count);
    for (size_t i = 0, tried = 0; i < count && tried < MOST_SEEDS; i++) {
        const uint32_t patch = seeds[i].index;
        if (s->ahead[patch] != NONE)
            continue;
        tried++;
        const uint32_t other = match_by_shape(s, patch, choices);
        if (other != NONE && agrees_with_neighbours(s, patch, other)) {
            link_patches(s, patch, other);
            link_neighbours(s);
        }
    }
}

static void unlink_frames(Links *earlier, Links *later)
{
    for (size_t i = 0; i < earlier->lookup.drawing->patches.count; i++)
        earlier->next[i] = NONE;
    for (size_t i = 0; i < later->lookup.drawing->patches.count; i++)
        later->previous[i] = NONE;
}

static float linked_area(const Lookup *lookup, const uint32_t *links)
{
    float area = 0;
    for (size_t i = 0; i < lookup->drawing->patches.count; i++)
        area += !links || links[i] != NONE ? lookup->areas[i] : 0;
    return area;
}

/* Replaces the links between a frame and its neighbour in that direction. */
static void link_frames(Arena *arena, const Reel *reel, Links *links, int frame, int direction)
{
    Links *from = &links[frame], *to = &links[reel_step(reel, frame, direction)];
    Links *earlier = direction > 0 ? from : to, *later = direction > 0 ? to : from;
    unlink_frames(earlier, later);
    later->after_cut = later == links && !reel->loops;
    if (later->after_cut)
        return;
    Arena *scratch = arena_create(arena);
    const size_t corner_count = from->lookup.drawing->corners.count;
    Step step = {.arena = scratch,
                 .reel = reel,
                 .links = links,
                 .frame = frame,
                 .direction = direction,
                 .from = &from->lookup,
                 .to = &to->lookup,
                 .ahead = links_towards(from, direction),
                 .behind = links_towards(to, -direction),
                 .arrival = sets_none(scratch, corner_count),
                 .expected = ARENA_NEW(scratch, vec2s, corner_count)};
    link_by_history(&step);
    link_neighbours(&step);
    link_by_shape(&step);
    arena_destroy(scratch);

    later->after_cut = linked_area(&from->lookup, step.ahead) <
                       CUT_SHARE * min_float(linked_area(&from->lookup, nullptr),
                                             linked_area(&to->lookup, nullptr));
    if (later->after_cut)
        unlink_frames(earlier, later);
}

/* A wheel can loop on a part of a turn, so that each spoke comes back as another. */
static bool returns_as_others(const Reel *reel, const Links *links)
{
    float strayed = 0, home = 0;
    for (uint32_t first = 0; first < reel->drawings[0].patches.count; first++) {
        uint32_t patch = first;
        for (int frame = 0; frame < reel->count - 1 && patch != NONE; frame++)
            patch = links[frame].next[patch];
        if (patch != NONE)
            *(links[0].previous[first] == patch ? &home : &strayed) += links[0].lookup.areas[first];
    }
    return strayed > STRAY_SHARE * home;
}

Links *follow_patches(Arena *arena, const Reel *reel)
{
    Links *links = ARENA_NEW(arena, Links, (size_t)reel->count);
    for (int i = 0; i < reel->count; i++) {
        const Drawing *drawing = &reel->drawings[i];
        links[i] =
            (Links){.lookup = lookup_create(arena, drawing, max_int(reel->width, reel->height)),
                    .next = sets_none(arena, drawing->patches.count),
                    .previous = sets_none(arena, drawing->patches.count)};
    }
    for (int frame = 0; frame < reel->count; frame++)
        link_frames(arena, reel, links, frame, 1);
    /* A patch is hardest to follow as it appears. Backwards, it has a history by then. */
    for (int frame = reel->count - 1; frame >= 0; frame--)
        link_frames(arena, reel, links, frame, -1);
    if (returns_as_others(reel, links)) {
        unlink_frames(&links[reel->count - 1], links);
        links->after_cut = true;
    }
    return links;
}
