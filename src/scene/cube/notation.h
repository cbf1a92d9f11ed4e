/* Reads algorithms in the usual notation for cubes. */
#ifndef SVGOPT_SCENE_CUBE_NOTATION_H
#define SVGOPT_SCENE_CUBE_NOTATION_H

#include "base/array.h"
#include "base/job.h"

enum {
    CUBE_MAX_MOVES = 1000,
    MOVE_NAME_SIZE = 8,
};

typedef struct {
    char name[MOVE_NAME_SIZE]; /* without its amount: "R", "3Rw", "x" */
    int amount;                /* in quarter turns, negative for a prime */
    int axis;                  /* 0 towards R, 1 towards U, 2 towards F */
    int sign;                  /* 1 if it turns like that face, and -1 if like the opposite one */
    int first, last;           /* the layers that turn, counted from 0 along the axis */
} Move;

typedef ARRAY(Move) Moves;

/* Appends the moves, with groups and commutators written out. `what` names the text in messages. */
bool notation_read(Job *job, const char *what, const char *text, int size, Moves *moves);

/* Turns a sequence into the one that undoes it. */
void moves_invert(Move *moves, size_t count);

/* Such as "Rw2'". */
const char *move_spell(Arena *arena, const Move *move);

#endif
