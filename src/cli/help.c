#include "cli/help.h"

#include <glib.h>

enum {
    HELP_COLUMN = 28,
};

static const char examples[] =
    "  svgopt --budget 500KB car.obj car.svg   a model turning, within a budget\n"
    "  svgopt spinner.svg small.svg            the same animation in fewer bytes\n"
    "  svgopt cube \"R U R' U'\" moves.svg       a Rubik's cube algorithm\n";

static const char *const main_options[] = {"budget", "quality",  "fast",       "out",  "motion",
                                           "size",   "duration", "background", "json", nullptr};

static void print_entry(FILE *stream, const char *term, const char *meaning)
{
    const int used = fprintf(stream, "  %s", term);
    if (used >= HELP_COLUMN - 1)
        (void)fprintf(stream, "\n%*s%s\n", HELP_COLUMN, "", meaning);
    else
        (void)fprintf(stream, "%*s%s\n", HELP_COLUMN - used, "", meaning);
}

static void print_option(FILE *stream, const Option *option)
{
    g_autofree char *term = g_strconcat("--", option->name, " ", option->value, nullptr);
    print_entry(stream, g_strchomp(term), option->help);
}

static void print_command(FILE *stream, const Command *command)
{
    g_autofree char *term = g_strconcat(command->name, " ", command->operands, nullptr);
    print_entry(stream, g_strchug(term), command->summary);
}

void help_print_brief(FILE *stream)
{
    (void)fprintf(stream, "Examples:\n%sUsage: svgopt [options] ...\n", examples);
    for (const Command *command = commands; command->name; command++)
        print_command(stream, command);
    (void)fputs("Main options (--help-all shows the rest):\n", stream);
    for (const OptionGroup *group = option_groups; group->title; group++)
        for (const Option *option = group->options; option->name; option++)
            if (g_strv_contains(main_options, option->name))
                print_option(stream, option);
}

void help_print_all(FILE *stream, const Command *command)
{
    const bool everything = command == commands;
    (void)fputs("Usage: svgopt [options] ...\n", stream);
    for (const Command *other = commands; other->name; other++)
        if (everything || other == command)
            print_command(stream, other);
    for (const OptionGroup *group = option_groups; group->title; group++) {
        if (!everything && !(group->roles & (command->roles | ALWAYS)))
            continue;
        (void)fprintf(stream, "\n%s:\n", group->title);
        for (const Option *option = group->options; option->name; option++)
            print_option(stream, option);
    }
}
