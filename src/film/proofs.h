/* Rows of the reference pictures, kept for the optimiser to check its work against. */
#ifndef SVGOPT_FILM_PROOFS_H
#define SVGOPT_FILM_PROOFS_H

#include "base/footage.h"
#include "scene/scene.h"

/* The pixels from `first` up to `end`; the rest of the row is transparent. */
typedef struct {
    const Rgba *pixels;
    int first, end;
} ProofRow;

typedef struct {
    float ms;
    Rows rows; /* which were kept; they differ from frame to frame */
    ProofRow *kept;
    float area;     /* that the model touches */
    float contrast; /* the squared error of moving every edge by one pixel */
} Proof;

typedef struct {
    Proof *frames; /* of the first take, then of the second */
    int frame_count;
    int takes; /* 1, or 2 for a second half-way between the frames */
    int step;  /* between kept rows */
    float mean_area, mean_contrast;
} Proofs;

Proofs proofs_take(Job *job, Arena *arena, const Scene *scene, const Footage *reference, int step,
                   int takes);

/* A number below `count` for each turn. Turns that are near each other get distant ones. */
int proofs_phase(int turn, int count);

#endif
