#include "cli/arguments.h"

#include "cli/spelling.h"

#include <glib.h>
#include <string.h>

typedef struct {
    const OptionGroup *group;
    const Option *option;
    const char *text;
} Match;

static Match find_option(const char *name)
{
    for (const OptionGroup *group = option_groups; group->title; group++)
        for (const Option *option = group->options; option->name; option++)
            if (strcmp(option->name, name) == 0)
                return (Match){group, option, nullptr};
    return (Match){};
}

static void reject_option(const char *word, const char *name)
{
    Spelling spelling = {.typed = name};
    for (const OptionGroup *group = option_groups; group->title; group++)
        for (const Option *option = group->options; option->name; option++)
            spelling_consider(&spelling, option->name);
    if (spelling.best)
        terminal_misuse("unknown option %s; did you mean --%s?", word, spelling.best);
    else
        terminal_misuse("unknown option %s", word);
}

/* Applies the option at `**cursor`, and moves on to its value if that is a word of its own. */
static Match apply_option(char ***cursor, Settings *settings)
{
    const char *word = strcmp(**cursor, "-h") == 0 ? "--help" : **cursor;
    const size_t dashes = strspn(word, "-"), length = strcspn(word, "=");
    g_autofree char *name = g_strndup(word + dashes, length - dashes);
    const Match match = find_option(name);
    const Option *option = match.option;
    if (!option || dashes != 2) {
        reject_option(word, name);
        return (Match){};
    }

    const char *text = word[length] ? word + length + 1 : nullptr;
    if (option->value && !text && (*cursor)[1])
        text = *++*cursor;
    if (!option->value != !text) {
        terminal_misuse("--%s takes %s", name, option->value ? option->value : "no value");
        return (Match){};
    }
    const char *expected =
        option->parse(option, text, (char *)settings + match.group->offset + option->offset);
    if (expected) {
        terminal_misuse("--%s takes %s, not \"%s\"", name, expected, text);
        return (Match){};
    }
    return (Match){match.group, option, text};
}

/* Takes the command's name, if any, off the operands. */
static const Command *take_command(Settings *settings)
{
    const char *word = settings->operand_count ? settings->operands[0] : nullptr;
    if (!word)
        return commands;
    Spelling spelling = {.typed = word};
    for (const Command *command = commands + 1; command->name; command++) {
        if (strcmp(command->name, word) == 0) {
            settings->operands++;
            settings->operand_count--;
            return command;
        }
        spelling_consider(&spelling, command->name);
    }
    if (!spelling.best || strpbrk(word, "./") || g_file_test(word, G_FILE_TEST_EXISTS))
        return commands;
    terminal_misuse("there is no command or file \"%s\"; did you mean %s?", word, spelling.best);
    return nullptr;
}

static bool takes_options(const Command *command, const GArray *matches)
{
    /* The options of an encoding may be repeated to any command that stages the same scene. */
    const unsigned roles = command->roles | ALWAYS | (command->roles & STAGES ? ENCODES : 0);
    for (guint i = 0; i < matches->len; i++) {
        const Match match = g_array_index(matches, Match, i);
        if (!(match.group->roles & roles)) {
            terminal_misuse("--%s does not apply to %s", match.option->name,
                            *command->name ? command->name : "encoding");
            return false;
        }
    }
    return true;
}

static const char *make_recipe(const GArray *matches)
{
    g_autoptr(GString) recipe = g_string_new(nullptr);
    for (guint i = 0; i < matches->len; i++) {
        const Match match = g_array_index(matches, Match, i);
        if (match.group->roles & (ENCODES | STAGES))
            g_string_append_printf(recipe, match.text ? " --%s %s" : " --%s", match.option->name,
                                   match.text);
    }
    return g_intern_string(g_strchug(recipe->str));
}

const Command *arguments_parse(char **words, Settings *settings)
{
    g_autoptr(GArray) matches = g_array_new(false, false, sizeof(Match));
    bool only_operands = false;
    settings->operands = words;
    for (char **cursor = words; *cursor; cursor++) {
        if (only_operands || **cursor != '-' || strcmp(*cursor, "-") == 0) {
            settings->operands[settings->operand_count++] = *cursor;
        } else if (strcmp(*cursor, "--") == 0) {
            only_operands = true;
        } else {
            const Match match = apply_option(&cursor, settings);
            if (!match.option)
                return nullptr;
            g_array_append_val(matches, match);
        }
    }
    settings->recipe = make_recipe(matches);
    const Command *command = take_command(settings);
    return command && takes_options(command, matches) ? command : nullptr;
}
