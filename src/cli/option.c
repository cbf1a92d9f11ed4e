#include "cli/option.h"

#include <glib.h>
#include <math.h>
#include <string.h>

const char *option_switch(const Option *option, const char *text, void *field)
{
    (void)option, (void)text;
    *(bool *)field = true;
    return nullptr;
}

const char *option_text(const Option *, const char *text, void *field)
{
    *(const char **)field = text;
    return *text ? nullptr : "some text";
}

static const char *expected_range(const Option *option, const char *kind)
{
    g_autofree char *range = g_strdup_printf("%s from %g to %g", kind, option->low, option->high);
    return g_intern_string(range);
}

const char *option_number(const Option *option, const char *text, void *field)
{
    char *end;
    const double value = g_ascii_strtod(text, &end);
    if (end == text || *end || !(value >= option->low && value <= option->high))
        return expected_range(option, "a number");
    *(double *)field = value;
    return nullptr;
}

const char *option_integer(const Option *option, const char *text, void *field)
{
    double value = 0;
    if (option_number(option, text, &value) || value != floor(value))
        return expected_range(option, "a whole number");
    *(int *)field = (int)value;
    return nullptr;
}

const char *option_choice(const Option *option, const char *text, void *field)
{
    g_auto(GStrv) words = g_strsplit(option->value, "|", 0);
    for (int i = 0; words[i]; i++)
        if (g_ascii_strcasecmp(text, words[i]) == 0) {
            *(int *)field = i;
            return nullptr;
        }
    return option->value;
}

const char *option_bytes(const Option *, const char *text, void *field)
{
    static const struct {
        const char *name;
        double bytes;
    } units[] = {{"", 1},          {"B", 1},    {"K", 1e3},      {"KB", 1e3},
                 {"KiB", 1 << 10}, {"M", 1e6},  {"MB", 1e6},     {"MiB", 1 << 20},
                 {"G", 1e9},       {"GB", 1e9}, {"GiB", 1 << 30}};
    static const double largest = 4e9;
    static const double slack = 1e-6; /* 1.001KB is 1001 bytes, though the product falls short */

    char *unit;
    const double count = g_ascii_strtod(text, &unit);
    unit += strspn(unit, " ");
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        const double bytes = count * units[i].bytes + slack;
        if (g_ascii_strcasecmp(unit, units[i].name) == 0 && bytes >= 1 && bytes < INFINITY) {
            *(size_t *)field = (size_t)fmin(bytes, largest);
            return nullptr;
        }
    }
    return "a size such as 500KB, 1.5MB or 64KiB";
}
