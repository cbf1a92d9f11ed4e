/* Keyed values, interpolated as in appendix C of the glTF 2.0 specification. */
#ifndef SVGOPT_SCENE_IMPORT_TRACK_H
#define SVGOPT_SCENE_IMPORT_TRACK_H

#include <stddef.h>
#include <stdint.h>

typedef enum {
    INTERPOLATION_LINEAR,
    INTERPOLATION_STEP,
    INTERPOLATION_CUBIC, /* each key has an incoming tangent, a value and an outgoing tangent */
} Interpolation;

typedef struct {
    uint32_t node;
    uint32_t slot, width; /* the numbers of the rig's state that it sets */
    Interpolation interpolation;
    int is_rotation;
    uint32_t key_count, first_time, first_value; /* among the rig's keys */
} Track;

size_t track_value_count(const Track *track);

/* Writes `width` numbers. Before the first key and after the last, the value holds. */
void track_sample(const Track *track, const float *keys, float seconds, float *value);

/* Whether the value ever changes by more than rounding would explain. */
bool track_moves(const Track *track, const float *keys);

#endif
