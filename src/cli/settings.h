/* Everything that a command line can say, and the tables of options that say it. */
#ifndef SVGOPT_CLI_SETTINGS_H
#define SVGOPT_CLI_SETTINGS_H

#include "cli/option.h"
#include "svgopt/svgopt.h"

typedef struct {
    SvgoptOptions options;
    SvgoptCompareOptions compare;
    const char *out; /* a folder */
    const char *budgets, *peers, *baseline;
    bool explain, json, quiet, help, help_all, version;

    const char *program; /* as it was called */
    const char *recipe;  /* the options that shape a result, as they were typed */
    char **operands;
    int operand_count;
} Settings;

/* What a command does, and so which options it takes. */
typedef enum {
    ALWAYS = 1 << 0,
    ENCODES = 1 << 1,
    STAGES = 1 << 2,
    COMPARES = 1 << 3,
    FILLS_FOLDER = 1 << 4,
    BENCHES = 1 << 5,
} Role;

typedef struct {
    const char *title; /* nullptr ends the table */
    const Option *options;
    size_t offset; /* of the struct that they fill, in Settings */
    unsigned roles;
} OptionGroup;

extern const OptionGroup option_groups[];

#endif
