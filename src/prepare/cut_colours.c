/* A binary space partition of each textured or tinted triangle, worst pieces first. */
#include "base/number.h"
#include "film/page.h"
#include "film/surface.h"
#include "prepare/cuts.h"

enum {
    MOST_PROBES = 192,
    FEWEST_PROBES = 12,
    BINS = 64,
    AXES = 2,
    DIRECTIONS = 8,
};

constexpr float SMALLEST_AREA = 1.5f; /* in square pixels */
/* In pixels: below this, a staircase of texels looks like a slope. */
constexpr float SMALL_TEXEL = 2.5f;
constexpr float TINT_TEXELS = 256.f; /* across a triangle that has tints and no texture */
/* For each power of two, so that neighbours cut a ramp at one place. */
constexpr float ROUND_BONUS = 0.05f;
constexpr float SEEN_SHARE = 0.35f; /* of the time, for a typical face */

typedef struct {
    Float4 colour; /* premultiplied */
    vec2s texel;
} Probe;

/* A piece's colours, and the texel coordinates of its triangle's vertices. */
typedef struct {
    Probe probes[MOST_PROBES];
    int count;
    Float4 sum;
    vec3s columns, rows;
    bool slopes; /* whether cuts may run across texels */
} Study;

typedef struct {
    vec3s values;
    float gain;
} Cut;

static float mean_screen_area(const Cutting *cutting, uint32_t triangle)
{
    const Survey *survey = cutting->survey;
    const uint32_t *vertex = cutting->draft->mesh.triangles[triangle].vertex;
    const float whole_picture = (float)survey->scene->width * (float)survey->scene->height;
    float sum = 0;
    for (int pose = 0; pose < SURVEY_POSES; pose++) {
        vec2s point[3];
        for (int i = 0; i < 3; i++) {
            const Projected p = survey_project(survey, pose, survey->poses[pose][vertex[i]]);
            const double w = fmax(p.w, survey->cameras[pose].near);
            point[i] = (vec2s){{(float)(p.x / w), (float)(p.y / w)}};
        }
        const float area =
            glms_vec2_cross(glms_vec2_sub(point[1], point[0]), glms_vec2_sub(point[2], point[0])) /
            2;
        sum += clamp_float(fabsf(area), 0, whole_picture);
    }
    return sum / SURVEY_POSES;
}

/* Spreads probes evenly over the fan of a piece's triangles. */
static void probe(Study *study, const Surface *surface, const Piece *piece)
{
    const vec2s apex = piece->corner[0];
    const float total = piece_area(piece);
    float passed = 0, area = 0;
    vec2s from = GLMS_VEC2_ZERO, to = glms_vec2_sub(piece->corner[1], apex);
    study->sum = lanes_all(0);
    for (int i = 0, next = 2; i < study->count; i++) {
        const float share = ((float)i + .5f) / (float)study->count * total;
        while (passed + area < share && next < piece->count) {
            passed += area;
            from = to;
            to = glms_vec2_sub(piece->corner[next++], apex);
            area = glms_vec2_cross(from, to);
        }
        const float turn = (float)i * 0.618034f + .5f;
        const vec2s rim = glms_vec2_lerp(from, to, clamp_float((share - passed) / area, 0, 1));
        const vec2s at = glms_vec2_muladds(rim, sqrtf(turn - (float)floor_int(turn)), apex);
        study->probes[i] =
            (Probe){surface_lit(surface_colour(surface, at.x, at.y), 1),
                    {{piece_value(study->columns, at), piece_value(study->rows, at)}}};
        study->sum += study->probes[i].colour;
    }
}

static void study_piece(Study *study, const Cutting *cutting, const Piece *piece,
                        float triangle_area)
{
    const Surface surface = surface_of(&cutting->draft->mesh, piece->triangle);
    const vec2s second = surface.texture ? surface.texel_to_second : (vec2s){{TINT_TEXELS, 0}};
    const vec2s third = surface.texture ? surface.texel_to_third : (vec2s){{0, TINT_TEXELS}};
    const float texels = fabsf(glms_vec2_cross(second, third)) / 2;
    study->columns = glms_vec3_adds((vec3s){{0, second.x, third.x}}, surface.texel.x);
    study->rows = glms_vec3_adds((vec3s){{0, second.y, third.y}}, surface.texel.y);
    study->slopes = !surface.texture || triangle_area < texels * SMALL_TEXEL * SMALL_TEXEL;
    study->count = (int)clamp_float(triangle_area * piece_area(piece), FEWEST_PROBES, MOST_PROBES);
    probe(study, &surface, piece);
}

static float variance(const Study *study)
{
    float sum = 0;
    for (int i = 0; i < study->count; i++)
        sum += page_distance(study->probes[i].colour, study->sum / (float)study->count);
    return sum / (float)study->count;
}

/* A cut-out's piece is there or not; only real translucency is averaged. */
static Float4 mean_colour(const Study *study)
{
    int clear = 0, solid = 0;
    for (int i = 0; i < study->count; i++) {
        clear += study->probes[i].colour[3] < 16;
        solid += study->probes[i].colour[3] > 239;
    }
    Float4 colour = study->sum * (255 / max_float(study->sum[3], 1e-3f));
    colour[3] = 4 * (clear + solid) > 3 * study->count ? (solid > clear ? 255 : 0)
                                                       : study->sum[3] / (float)study->count;
    return colour;
}

/* The best cut across one direction, among lines a whole number of texels apart. */
static Cut best_cut_across(const Study *study, const Piece *piece, vec2s direction, bool is_axis)
{
    const vec3s values = glms_vec3_add(glms_vec3_scale(study->columns, direction.x),
                                       glms_vec3_scale(study->rows, direction.y));
    const vec2s range = piece_range(piece, values);
    const float length = range.y - range.x;
    if (!(length > 1e-3f && fabsf(range.x) + length < 1e7f))
        return (Cut){};
    const float width = max_float(exp2f(ceilf(log2f(length / (BINS - 2)))), is_axis ? 1 : .25f);
    const int first = floor_int(range.x / width);
    Float4 sums[BINS] = {};
    int counts[BINS] = {};
    for (int i = 0; i < study->count; i++) {
        const float at = glms_vec2_dot(study->probes[i].texel, direction) / width;
        const int bin = clamp_int(floor_int(at) - first, 0, BINS - 1);
        sums[bin] += study->probes[i].colour;
        counts[bin]++;
    }

    Cut best = {};
    Float4 sum = {};
    for (int bin = 1, before = 0; bin < BINS; bin++) {
        sum += sums[bin - 1];
        before += counts[bin - 1];
        const int after = study->count - before;
        if (!before || !after)
            continue;
        /* Adding one makes the middle best where no cut gains, as on a chessboard. */
        const float apart =
            page_distance(sum / (float)before, (study->sum - sum) / (float)after) + 1;
        const int roundness = is_axis ? 1 + __builtin_ctz((unsigned)(first + bin) | BINS) : 0;
        const float gain = apart * (float)(before * after) * (1 + ROUND_BONUS * (float)roundness);
        if (gain > best.gain)
            best = (Cut){glms_vec3_subs(values, (float)(first + bin) * width), gain};
    }
    return best;
}

static Cut best_cut(const Study *study, const Piece *piece)
{
    static const vec2s directions[DIRECTIONS] = {
        {{1, 0}},         {{0, 1}},          {{.707f, .707f}}, {{.707f, -.707f}},
        {{.924f, .383f}}, {{.924f, -.383f}}, {{.383f, .924f}}, {{.383f, -.924f}}};
    Cut best = {};
    for (int i = 0; i < (study->slopes ? DIRECTIONS : AXES); i++) {
        const Cut cut = best_cut_across(study, piece, directions[i], i < AXES);
        if (cut.gain > best.gain)
            best = cut;
    }
    return best;
}

typedef struct {
    vec3s line;
    uint32_t piece;
    float error;
} Flaw;

typedef struct {
    Cutting *cutting;
    Arena *arena;
    float *areas; /* for each triangle, once known */
    float tolerance;
    ARRAY(Flaw) flaws;
    bool rough;
} Colouring;

/* Colours a piece, and notes where to cut it if one colour is not enough. */
static void colour_piece(Colouring *colouring, size_t index)
{
    Piece *piece = &colouring->cutting->pieces.items[index];
    const Surface surface = surface_of(&colouring->cutting->draft->mesh, piece->triangle);
    piece->colour = surface.colour;
    if (surface.plain)
        return;
    float *triangle_area = &colouring->areas[piece->triangle];
    if (*triangle_area == 0)
        *triangle_area = mean_screen_area(colouring->cutting, piece->triangle);
    Study study;
    study_piece(&study, colouring->cutting, piece, *triangle_area);
    piece->colour = mean_colour(&study);

    const float area = *triangle_area * piece_area(piece);
    const float error = variance(&study) * area * SEEN_SHARE;
    colouring->rough |= error > area;
    if (error > colouring->tolerance && area > 2 * SMALLEST_AREA)
        ARRAY_PUSH(colouring->arena, &colouring->flaws,
                   (Flaw){best_cut(&study, piece).values, (uint32_t)index, error});
}

bool cut_colours(Cutting *cutting, float tolerance)
{
    Arena *scratch = arena_create(cutting->arena);
    Colouring colouring = {.cutting = cutting,
                           .arena = scratch,
                           .areas = ARENA_NEW(scratch, float, cutting->draft->mesh.triangle_count),
                           .tolerance = tolerance};
    for (size_t i = 0; i < cutting->pieces.count; i++)
        colour_piece(&colouring, i);

    /* Each round mends the flaws within half of the worst. */
    while (colouring.flaws.count && cutting->pieces.count < cutting->most) {
        float worst = 0;
        for (size_t i = 0; i < colouring.flaws.count; i++)
            worst = max_float(worst, colouring.flaws.items[i].error);
        size_t left = 0;
        for (size_t i = 0; i < colouring.flaws.count; i++) {
            const Flaw flaw = colouring.flaws.items[i];
            if (flaw.error < worst / 2) {
                colouring.flaws.items[left++] = flaw;
            } else if (piece_cut(cutting, flaw.piece, flaw.line, 1e-3f)) {
                colour_piece(&colouring, flaw.piece);
                colour_piece(&colouring, cutting->pieces.count - 1);
            }
        }
        colouring.flaws.count = left;
    }
    arena_destroy(scratch);
    return colouring.rough;
}
