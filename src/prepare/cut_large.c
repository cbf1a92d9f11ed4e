#include "base/number.h"
#include "prepare/cuts.h"

/* In picture sizes. */
constexpr float LONGEST = 0.3f;
/* In pixels at the usual distance: where cutting ends beside the camera. */
constexpr float SHORTEST = 4.f;

static bool is_large_in(const Cutting *cutting, const Piece *piece, int pose)
{
    const Survey *survey = cutting->survey;
    const double half_width = survey->scene->width / 2.0, half_height = survey->scene->height / 2.0;
    unsigned beyond = ~0U; /* the sides of the view that every corner is outside of */
    bool behind = false;
    vec2s low = {{INFINITY, INFINITY}}, high = {{-INFINITY, -INFINITY}};
    for (int i = 0; i < piece->count; i++) {
        const Anchor anchor = piece_anchor(cutting, piece, i);
        const Projected p =
            survey_project(survey, pose, anchor_position(&anchor, survey->poses[pose]));
        const bool clipped = p.depth < survey->cameras[pose].near;
        /* Twice the view, for what comes into it between the poses. */
        beyond &= (p.x < -2 * half_width * p.w) | (p.x > 2 * half_width * p.w) << 1 |
                  (p.y < -2 * half_height * p.w) << 2 | (p.y > 2 * half_height * p.w) << 3 |
                  clipped << 4;
        behind |= clipped;
        const vec2s point = {{(float)(p.x / p.w), (float)(p.y / p.w)}};
        low = glms_vec2_minv(low, point);
        high = glms_vec2_maxv(high, point);
    }
    const bool in_view =
        low.x > -half_width && high.x < half_width && low.y > -half_height && high.y < half_height;
    const double longest = 2 * fmax(half_width, half_height) * (in_view ? LONGEST : 3 * LONGEST);
    return !beyond && (behind || max_float(high.x - low.x, high.y - low.y) > longest);
}

static bool is_large(const Cutting *cutting, const Piece *piece)
{
    for (int pose = 0; pose < SURVEY_POSES; pose++)
        if (is_large_in(cutting, piece, pose))
            return true;
    return false;
}

/* Cuts across the longest axis at a round coordinate, where the neighbours are cut too. */
static bool halve(Cutting *cutting, size_t index)
{
    const Piece *piece = &cutting->pieces.items[index];
    const uint32_t *vertex = cutting->draft->mesh.triangles[piece->triangle].vertex;
    const vec3s *positions = cutting->survey->poses[0];
    vec3s longest = GLMS_VEC3_ZERO;
    vec2s range = GLMS_VEC2_ZERO;
    for (int axis = 0; axis < 3; axis++) {
        const vec3s values = {{positions[vertex[0]].raw[axis], positions[vertex[1]].raw[axis],
                               positions[vertex[2]].raw[axis]}};
        const vec2s extent = piece_range(piece, values);
        if (extent.y - extent.x > range.y - range.x) {
            range = extent;
            longest = values;
        }
    }
    const float length = range.y - range.x;
    if (length * cutting->survey->pixels_per_unit < SHORTEST)
        return false;
    const float step = exp2f(floorf(log2f(length * .6f)));
    const float place = roundf((range.x + range.y) / 2 / step) * step;
    return piece_cut(cutting, index, glms_vec3_subs(longest, place), 0);
}

void cut_large(Cutting *cutting)
{
    for (uint32_t i = 0; i < cutting->pieces.count; i++)
        cutting->pieces.items[i].family = i;
    for (size_t i = 0; i < cutting->pieces.count; i++)
        while (is_large(cutting, &cutting->pieces.items[i]) && halve(cutting, i))
            continue;
}
