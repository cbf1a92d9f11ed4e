#include "cli/command.h"

const Command commands[] = {
    {"", "INPUT OUTPUT.svg", "Encode a model or a heightmap, or shrink an SVG",
     ENCODES | STAGES | FILLS_FOLDER, command_encode},
    {"cube", "MOVES OUTPUT.svg", "Animate a Rubik's cube algorithm", ENCODES | STAGES,
     command_cube},
    {"info", "INPUT", "List a model's contents and animation clips", STAGES, command_info},
    {"frames", "INPUT FOLDER", "Write the reference frames as PNG files", STAGES, command_frames},
    {"compare", "INPUT OUTPUT.svg", "Measure the fidelity of an existing file", STAGES | COMPARES,
     command_compare},
    {"bench", "PATH... --out DIR", "Plot size against fidelity across a corpus",
     ENCODES | STAGES | FILLS_FOLDER | BENCHES, command_bench},
    {0},
};
