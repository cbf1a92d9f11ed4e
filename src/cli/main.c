#include "cli/arguments.h"
#include "cli/help.h"

#include <errno.h>
#include <string.h>

static ExitStatus run(char **words)
{
    Settings settings = {.program = *words};
    const Command *command = arguments_parse(words + 1, &settings);
    if (!command)
        return EXIT_MISUSE;
    if (settings.version) {
        printf("svgopt %s\n", svgopt_version());
    } else if (settings.help_all || (settings.help && *command->name)) {
        help_print_all(stdout, command);
    } else if (settings.help) {
        help_print_brief(stdout);
    } else {
        terminal_attach(&settings.options, settings.quiet);
        return command->run(&settings);
    }
    return EXIT_DONE;
}

int main(int count, char **words)
{
    if (count < 2) {
        help_print_brief(stderr);
        return EXIT_MISUSE;
    }
    const ExitStatus status = run(words);
    if (fflush(stdout) || ferror(stdout))
        return terminal_fail("standard output: %s", strerror(errno));
    return status;
}
