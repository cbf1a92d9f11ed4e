/* A build tool: prints a template with its @COMMANDS@ and @OPTIONS@ lines filled in from the
 * command's own tables. usage: fill man|bash|zsh|fish TEMPLATE */
#include "cli/command.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name;
    void (*command)(const Command *command);
    void (*group)(const OptionGroup *group); /* or nullptr */
    void (*option)(const Option *option);
} Format;

static void print_escaped(const char *text, const char *special)
{
    for (; *text; text++)
        printf(strchr(special, *text) ? "\\%c" : "%c", *text);
}

/* The words that an option's value may be, parted by spaces, or nullptr. The caller frees them. */
static char *choices(const Option *option)
{
    return option->parse == option_choice ? g_strdelimit(g_strdup(option->value), "|", ' ')
                                          : nullptr;
}

static void man_entry(const char *bold, const char *italic, const char *meaning)
{
    printf(".TP\n\\fB");
    print_escaped(bold, "-\\");
    printf("\\fR \\fI");
    print_escaped(italic ? italic : "", "-\\");
    printf("\\fR\n\\&");
    print_escaped(meaning, "-\\");
    printf(".\n");
}

static void man_command(const Command *command)
{
    g_autofree char *words = g_strconcat("svgopt ", command->name, nullptr);
    man_entry(g_strchomp(words), command->operands, command->summary);
}

static void man_group(const OptionGroup *group)
{
    printf(".SS %s\n", group->title);
}

static void man_option(const Option *option)
{
    g_autofree char *name = g_strconcat("--", option->name, nullptr);
    man_entry(name, option->value, option->help);
}

static void plain_command(const Command *command)
{
    if (*command->name)
        printf("        %s\n", command->name);
}

static void bash_option(const Option *option)
{
    g_autofree char *words = choices(option);
    printf("        [--%s]='%s'\n", option->name, words ? words : "");
}

static void zsh_option(const Option *option)
{
    g_autofree char *words = choices(option);
    printf("    \"--%s%s[", option->name, option->value ? "=" : "");
    print_escaped(option->help, "[]\"$`\\");
    if (words)
        printf("]:value:(%s)\"\n", words);
    else
        printf("]%s\"\n", option->value ? ":value:_files" : "");
}

static void fish_description(const char *text)
{
    printf(" -d '");
    print_escaped(text, "'\\");
    printf("'\n");
}

static void fish_command(const Command *command)
{
    if (!*command->name)
        return;
    printf("complete -c svgopt -n __fish_use_subcommand -a %s", command->name);
    fish_description(command->summary);
}

static void fish_option(const Option *option)
{
    g_autofree char *words = choices(option);
    printf("complete -c svgopt -l %s", option->name);
    if (words)
        printf(" -x -a '%s'", words);
    else if (option->value)
        printf(" -r");
    fish_description(option->help);
}

static const Format formats[] = {
    {"man", man_command, man_group, man_option},
    {"bash", plain_command, nullptr, bash_option},
    {"zsh", plain_command, nullptr, zsh_option},
    {"fish", fish_command, nullptr, fish_option},
};

static void print_options(const Format *format)
{
    for (const OptionGroup *group = option_groups; group->title; group++) {
        if (format->group)
            format->group(group);
        for (const Option *option = group->options; option->name; option++)
            format->option(option);
    }
}

static void fill(const Format *format, char *template)
{
    g_auto(GStrv) lines = g_strsplit(g_strchomp(template), "\n", 0);
    for (char **line = lines; *line; line++)
        if (strcmp(*line, "@COMMANDS@") == 0)
            for (const Command *command = commands; command->name; command++)
                format->command(command);
        else if (strcmp(*line, "@OPTIONS@") == 0)
            print_options(format);
        else
            puts(*line);
}

int main(int count, char **words)
{
    g_autofree char *template = nullptr;
    if (count == 3 && g_file_get_contents(words[2], &template, nullptr, nullptr))
        for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
            if (strcmp(formats[i].name, words[1]) == 0) {
                fill(&formats[i], template);
                return fflush(stdout) ? EXIT_FAILED : EXIT_DONE;
            }
    return terminal_fail("usage: fill man|bash|zsh|fish TEMPLATE");
}
