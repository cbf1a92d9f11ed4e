/* What --help and --help-all print. */
#ifndef SVGOPT_CLI_HELP_H
#define SVGOPT_CLI_HELP_H

#include "cli/command.h"

#include <stdio.h>

/* Examples, the commands and the main options, on one screen. */
void help_print_brief(FILE *stream);

/* Every option of a command, or for the main job, of all commands. */
void help_print_all(FILE *stream, const Command *command);

#endif
