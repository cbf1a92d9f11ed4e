/* Counts, on a grid of samples, how much of each face shows and which faces cover it. */
#ifndef SVGOPT_FILM_CENSUS_H
#define SVGOPT_FILM_CENSUS_H

#include "film/film.h"
#include "film/view.h"

/* Scratch for one thread. */
typedef struct Census Census;

/* The grid has that many cells, over the whole picture. */
Census *census_create(const Job *job, Arena *arena, const Film *film, int columns, int rows);

/* Fills in the frame's visible areas, and its covers in `arena`. The facets of each face come
 * together, and `lift` is the pose's. */
void census_take(Census *c, Arena *arena, const Facets *facets, const float *lift,
                 FilmFrame *frame);

#endif
