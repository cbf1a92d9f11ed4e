#include "cli/command.h"

const Command commands[] = {
    {"", "INPUT OUTPUT.svg", "Encode a model or a heightmap, or shrink an SVG", ENCODES | STAGES,
     command_encode},
    {"frames", "INPUT FOLDER", "Write the reference frames as PNG files", STAGES, command_frames},
    {"compare", "INPUT OUTPUT.svg", "Measure the fidelity of an existing file", STAGES | COMPARES,
     command_compare},
    {0},
};
