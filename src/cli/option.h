/* Command-line options as table rows. Parsing, --help, the man page and the shell completions all
 * read the same rows. */
#ifndef SVGOPT_CLI_OPTION_H
#define SVGOPT_CLI_OPTION_H

#include <stddef.h>

typedef struct Option Option;

/* Stores `text` in `field`. Returns nullptr, or what was expected, such as "a size such as
 * 640x480". A switch gets nullptr for its text. The text lasts as long as the program. */
typedef const char *OptionParser(const Option *option, const char *text, void *field);

struct Option {
    const char *name;  /* without its dashes; nullptr ends a table */
    const char *value; /* as help shows it, such as "N" or "raw|gzip|zstd"; nullptr for a switch */
    const char *help;
    OptionParser *parse;
    size_t offset;    /* of the field, in the struct that the table fills */
    double low, high; /* inclusive bounds, for the parsers of numbers */
};

/* A bool. */
OptionParser option_switch;
/* A const char *. */
OptionParser option_text;
/* An int, within the bounds. */
OptionParser option_integer;
/* A double, within the bounds. */
OptionParser option_number;
/* An enum whose constants count from 0 in the order of the words in `value`. */
OptionParser option_choice;
/* A size_t, from 500KB, 1.5MiB or 2048. */
OptionParser option_bytes;

#endif
