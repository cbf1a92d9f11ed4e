/* The state of a cube, in whole numbers. A piece is 2 wide, so a cube of size n runs from -n to n.
 */
#ifndef SVGOPT_SCENE_CUBE_STICKERS_H
#define SVGOPT_SCENE_CUBE_STICKERS_H

#include "scene/cube/notation.h"

#include <stdint.h>

#define CUBE_FACE_LETTERS "URFDLB"

enum {
    CUBE_FACES = 6,
};

/* `right` and `up` are as seen from outside, so a twisted centre differs from a solved one. */
typedef struct {
    int8_t centre[3], right[3], up[3];
} Sticker;

static inline int sticker_count(int size)
{
    return CUBE_FACES * size * size;
}

/* Stickers are numbered face by face, and row by row within a face, as in the usual net. */
Sticker sticker_solved(int size, int index);

bool sticker_turns_with(const Sticker *sticker, int size, const Move *move);
Sticker sticker_after(Sticker sticker, int size, const Move *move);

/* Anticlockwise, as seen from the positive end of the move's axis. */
static inline int move_quarter_turns(const Move *move)
{
    return -move->sign * move->amount;
}

/* Sets `grey` for each sticker that a list of stages, faces and stickers names. */
bool stickers_choose(Job *job, const char *list, int size, bool *grey);

#endif
