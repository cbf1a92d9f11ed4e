#include "prepare/piece.h"

#include "base/number.h"

vec2s piece_range(const Piece *piece, vec3s values)
{
    vec2s range = {{INFINITY, -INFINITY}};
    for (int i = 0; i < piece->count; i++) {
        const float value = piece_value(values, piece->corner[i]);
        range = (vec2s){{min_float(range.x, value), max_float(range.y, value)}};
    }
    return range;
}

static void add_corner(Piece *piece, vec2s corner)
{
    if (piece->count < PIECE_MAX_CORNERS)
        piece->corner[piece->count++] = corner;
}

bool piece_cut(Cutting *cutting, size_t index, vec3s values, float margin)
{
    const Piece whole = cutting->pieces.items[index];
    const vec2s range = piece_range(&whole, values);
    if (!(range.x < -margin && range.y > margin) || whole.count == PIECE_MAX_CORNERS ||
        cutting->pieces.count >= cutting->most)
        return false;

    const float on_line = (range.y - range.x) * 1e-4f;
    Piece negative = whole, positive = whole;
    negative.count = positive.count = 0;
    for (int i = 0; i < whole.count; i++) {
        const vec2s here = whole.corner[i], next = whole.corner[(i + 1) % whole.count];
        const float from = piece_value(values, here), to = piece_value(values, next);
        if (from <= on_line)
            add_corner(&negative, here);
        if (from >= -on_line)
            add_corner(&positive, here);
        if (min_float(from, to) < -on_line && max_float(from, to) > on_line) {
            const vec2s crossing = glms_vec2_lerp(here, next, from / (from - to));
            add_corner(&negative, crossing);
            add_corner(&positive, crossing);
        }
    }
    if (negative.count < 3 || positive.count < 3)
        return false;
    cutting->pieces.items[index] = negative;
    ARRAY_PUSH(cutting->arena, &cutting->pieces, positive);
    return true;
}

float piece_area(const Piece *piece)
{
    float area = 0;
    for (int i = 2; i < piece->count; i++)
        area += glms_vec2_cross(glms_vec2_sub(piece->corner[i - 1], piece->corner[0]),
                                glms_vec2_sub(piece->corner[i], piece->corner[0]));
    return area;
}

Anchor piece_anchor(const Cutting *cutting, const Piece *piece, int corner)
{
    const uint32_t *vertex = cutting->draft->mesh.triangles[piece->triangle].vertex;
    return (Anchor){{vertex[0], vertex[1], vertex[2]}, piece->corner[corner]};
}
