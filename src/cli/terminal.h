/* Standard error and the user at it: progress, messages and Ctrl-C. */
#ifndef SVGOPT_CLI_TERMINAL_H
#define SVGOPT_CLI_TERMINAL_H

#include "svgopt/svgopt.h"

typedef enum {
    EXIT_DONE,
    EXIT_FAILED, /* bad input, or a failed write */
    EXIT_MISUSE,
    EXIT_UNREACHABLE,
} ExitStatus;

/* Sends the library's warnings here, and its progress if this is a terminal. */
void terminal_attach(SvgoptOptions *options, bool quiet);

/* Text from files must not drive the terminal, so this replaces its control characters. */
char *terminal_make_safe(char *text);

/* Each prints one line, in place of any progress. */
[[gnu::format(printf, 1, 2)]]
void terminal_print(const char *format, ...);
[[gnu::format(printf, 1, 2)]]
ExitStatus terminal_fail(const char *format, ...);
[[gnu::format(printf, 1, 2)]]
ExitStatus terminal_misuse(const char *format, ...);

/* Ends the progress of a library call, and prints the cause if it failed. */
ExitStatus terminal_outcome(SvgoptStatus status, const SvgoptDiagnostic *diagnostic);

/* Ctrl-C ends the program at once, but between these it waits, so as to leave no half-made file. */
void terminal_defer_interrupts();
void terminal_allow_interrupts();

#endif
