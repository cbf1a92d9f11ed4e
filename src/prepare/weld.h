/* From loose pieces to faces that share their vertices and edges. */
#ifndef SVGOPT_PREPARE_WELD_H
#define SVGOPT_PREPARE_WELD_H

#include "prepare/piece.h"

/* Pieces that are wholly transparent or have no area are left out. */
Model weld_pieces(Arena *arena, const Cutting *cutting);

#endif
