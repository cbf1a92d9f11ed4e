/* The commands. Each has a file of its own, and a row in `commands`. */
#ifndef SVGOPT_CLI_COMMAND_H
#define SVGOPT_CLI_COMMAND_H

#include "cli/settings.h"
#include "cli/terminal.h"

typedef struct {
    const char *name;     /* empty for the main job, which comes first; nullptr ends the table */
    const char *operands; /* as help shows them */
    const char *summary;
    unsigned roles;
    ExitStatus (*run)(const Settings *settings);
} Command;

extern const Command commands[];

ExitStatus command_encode(const Settings *settings);
ExitStatus command_cube(const Settings *settings);
ExitStatus command_info(const Settings *settings);
ExitStatus command_frames(const Settings *settings);
ExitStatus command_compare(const Settings *settings);
ExitStatus command_bench(const Settings *settings);

#endif
