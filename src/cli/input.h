/* The input that a command's operands name. */
#ifndef SVGOPT_CLI_INPUT_H
#define SVGOPT_CLI_INPUT_H

#include "cli/settings.h"
#include "cli/terminal.h"

/* "-" reads standard input, which is kept until the program ends. */
ExitStatus input_open(const char *operand, SvgoptInput *input);

/* Whether the options describe the whole scene, so that no operand names an input. */
bool input_is_generated(const Settings *settings);

/* Opens the input, and checks what follows it: one operand, which `last` describes, or none. */
ExitStatus input_open_first(const Settings *settings, const char *last, SvgoptInput *input);

#endif
