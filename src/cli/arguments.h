/* From the words of a command line to a command and its settings. */
#ifndef SVGOPT_CLI_ARGUMENTS_H
#define SVGOPT_CLI_ARGUMENTS_H

#include "cli/command.h"

/* `words` ends with NULL, and is reused for the operands. Returns NULL after saying what is wrong.
 */
const Command *arguments_parse(char **words, Settings *settings);

#endif
