/* From the words of a command line to a command and its settings. */
#ifndef SVGOPT_CLI_ARGUMENTS_H
#define SVGOPT_CLI_ARGUMENTS_H

#include "cli/command.h"

/* `words` ends with nullptr, and is reused for the operands. Returns nullptr after saying what is
 * wrong.
 */
const Command *arguments_parse(char **words, Settings *settings);

#endif
