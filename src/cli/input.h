/* The input that a command's operands name. */
#ifndef SVGOPT_CLI_INPUT_H
#define SVGOPT_CLI_INPUT_H

#include "cli/settings.h"
#include "cli/terminal.h"

/* "-" reads standard input, which is kept until the program ends. */
ExitStatus input_open(const char *operand, SvgoptInput *input);

/* Opens the first operand, after checking that just one follows it. `last` says what that is. */
ExitStatus input_open_first(const Settings *settings, const char *last, SvgoptInput *input);

#endif
