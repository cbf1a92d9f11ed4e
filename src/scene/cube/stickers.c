#include "scene/cube/stickers.h"

#include "base/number.h"
#include "scene/paint.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Here `centre` is the way that the face looks. */
static const Sticker FACES[CUBE_FACES] = {
    {{0, 1, 0}, {1, 0, 0}, {0, 0, -1}}, {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
    {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}},  {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}},
    {{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}}, {{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}},
};

Sticker sticker_solved(int size, int index)
{
    Sticker sticker = FACES[index / (size * size)];
    const int across = 2 * (index % size) + 1 - size, up = size - 1 - 2 * (index / size % size);
    for (int k = 0; k < 3; k++)
        sticker.centre[k] =
            (int8_t)(size * sticker.centre[k] + across * sticker.right[k] + up * sticker.up[k]);
    return sticker;
}

static int layer_of(const Sticker *sticker, int size, int axis)
{
    return clamp_int((sticker->centre[axis] + size) / 2, 0, size - 1);
}

bool sticker_turns_with(const Sticker *sticker, int size, const Move *move)
{
    const int layer = layer_of(sticker, size, move->axis);
    return layer >= move->first && layer <= move->last;
}

static void quarter_turn(int8_t vector[3], int axis)
{
    const int x = (axis + 1) % 3, y = (axis + 2) % 3;
    const int8_t old = vector[x];
    vector[x] = (int8_t)-vector[y];
    vector[y] = old;
}

Sticker sticker_after(Sticker sticker, int size, const Move *move)
{
    if (!sticker_turns_with(&sticker, size, move))
        return sticker;
    for (int turns = (move_quarter_turns(move) % 4 + 4) % 4; turns > 0; turns--) {
        quarter_turn(sticker.centre, move->axis);
        quarter_turn(sticker.right, move->axis);
        quarter_turn(sticker.up, move->axis);
    }
    return sticker;
}

/* Whether a stage of solving layer by layer, with U last, has no use for a solved sticker. Returns
 * -1 if `stage` is none. */
static int is_ignored_by(const char *stage, const Sticker *sticker, int size)
{
    int faces_of_piece = 0;
    for (int axis = 0; axis < 3; axis++)
        faces_of_piece += abs(sticker->centre[axis]) >= size - 1;
    const int layer = layer_of(sticker, size, 1);
    if (!strcasecmp(stage, "cross"))
        return faces_of_piece == 3 || (faces_of_piece == 2 && layer > 0);
    if (!strcasecmp(stage, "f2l"))
        return layer == size - 1;
    if (!strcasecmp(stage, "oll"))
        return sticker->centre[1] != size;
    if (!strcasecmp(stage, "pll"))
        return layer < size - 1;
    return -1;
}

static bool choose_stage(const char *stage, int size, bool *grey)
{
    for (int i = 0; i < sticker_count(size); i++) {
        const Sticker sticker = sticker_solved(size, i);
        const int ignored = is_ignored_by(stage, &sticker, size);
        if (ignored < 0)
            return false;
        grey[i] |= ignored;
    }
    return true;
}

/* A face such as U, or one sticker such as U5. */
static bool choose_on_face(const char *name, int size, bool *grey)
{
    const char *letters = CUBE_FACE_LETTERS;
    const char *face = *name ? strchr(letters, g_ascii_toupper(*name)) : nullptr;
    const int area = size * size;
    guint64 number = 0;
    if (!face ||
        (name[1] && !g_ascii_string_to_unsigned(name + 1, 10, 1, (guint64)area, &number, nullptr)))
        return false;
    for (int i = 0; i < area; i++)
        grey[(face - letters) * area + i] |= !number || (int)number == i + 1;
    return true;
}

bool stickers_choose(Job *job, const char *list, int size, bool *grey)
{
    for (const char *item; (item = paint_next_in_list(job->arena, &list));)
        if (!choose_stage(item, size, grey) && !choose_on_face(item, size, grey))
            return job_fail(job, SVGOPT_BAD_OPTION,
                            "--grey: \"%s\" is not cross, f2l, oll, pll, a face such as U, or a "
                            "sticker from U1 to B%d",
                            item, size * size);
    return true;
}
