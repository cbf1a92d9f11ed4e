#include "cli/input.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>

enum {
    /* The library refuses anything larger, so reading may stop there. */
    MAX_INPUT_SIZE = 1000000000,
};

ExitStatus input_open(const char *operand, SvgoptInput *input)
{
    static GString *piped;
    *input = (SvgoptInput){.path = operand};
    if (strcmp(operand, "-") != 0)
        return EXIT_DONE;
    if (piped)
        return terminal_misuse("standard input can be read only once");

    piped = g_string_new(nullptr);
    char chunk[BUFSIZ];
    for (size_t length; piped->len <= MAX_INPUT_SIZE && (length = fread(chunk, 1, BUFSIZ, stdin));)
        g_string_append_len(piped, chunk, (gssize)length);
    *input = (SvgoptInput){.path = "standard input", .data = piped->str, .size = piped->len};
    return ferror(stdin) ? terminal_fail("standard input: %s", strerror(errno)) : EXIT_DONE;
}

bool input_is_generated(const Settings *settings)
{
    return settings->options.scene.cube.moves || settings->options.scene.terrain.noise.given;
}

ExitStatus input_open_first(const Settings *settings, const char *last, SvgoptInput *input)
{
    *input = (SvgoptInput){};
    const bool generated = input_is_generated(settings);
    if (settings->operand_count == !generated + (last != nullptr))
        return generated ? EXIT_DONE : input_open(settings->operands[0], input);
    if (generated)
        return terminal_misuse("a cube or noise terrain has no input file: expected just %s",
                               last ? last : "options");
    return terminal_misuse("expected an input%s%s", last ? " and " : "", last ? last : "");
}
