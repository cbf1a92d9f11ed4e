#include "svg/path.h"

#include "base/number.h"
#include "base/scan.h"

enum {
    MAX_ARITY = 7,
    ARC_LARGE = 3,
    ARC_SWEEP = 4,
    ARC_END = 5,
    LOWER_CASE = 'a' - 'A',
    NO_AXIS = -1,
};

int path_arity(char command)
{
    switch (command) {
    case 'Z':
        return 0;
    case 'H':
    case 'V':
        return 1;
    case 'M':
    case 'L':
    case 'T':
        return 2;
    case 'S':
    case 'Q':
        return 4;
    case 'C':
        return 6;
    case 'A':
        return MAX_ARITY;
    default:
        return -1;
    }
}

/* 0 if a command's number `i` is an x, and 1 if it is a y. */
static int axis_of(char command, int i)
{
    if (command == 'A')
        return i < ARC_END ? NO_AXIS : i - ARC_END;
    return command == 'V' ? 1 : i % 2;
}

static bool is_flag(char command, int i)
{
    return command == 'A' && (i == ARC_LARGE || i == ARC_SWEEP);
}

bool path_next(PathCursor *cursor)
{
    const char command = cursor->path->form[cursor->next_command];
    if (!command)
        return false;
    const int arity = path_arity(command);
    cursor->command = command;
    cursor->numbers = cursor->path->numbers + cursor->next_number;
    cursor->next_command++;
    cursor->next_number += (size_t)arity;
    memcpy(cursor->from, cursor->to, sizeof cursor->from);
    if (arity == 1)
        cursor->to[command == 'V'] = cursor->numbers[0];
    else
        memcpy(cursor->to, arity ? cursor->numbers + arity - 2 : cursor->start, sizeof cursor->to);
    if (command == 'M')
        memcpy(cursor->start, cursor->to, sizeof cursor->start);
    return true;
}

static bool scan_arguments(const char **cursor, const char *end, char command, const double *origin,
                           double *numbers)
{
    const char *at = *cursor;
    for (int i = 0, arity = path_arity(command); i < arity; i++) {
        if (i)
            at = skip_separator(at);
        if (is_flag(command, i)) {
            if (*at != '0' && *at != '1')
                return false;
            numbers[i] = *at++ - '0';
        } else if (!scan_number(&at, end, &numbers[i])) {
            return false;
        }
        if (origin && axis_of(command, i) != NO_AXIS)
            numbers[i] += origin[axis_of(command, i)];
    }
    *cursor = at;
    return true;
}

/* No more numbers than this are in the text: each starts a run of digits, or is an arc's flag. */
static size_t most_numbers(const char *text, size_t length)
{
    if (strpbrk(text, "aA"))
        return length;
    size_t runs = 0;
    for (size_t i = 0; i < length; i++)
        runs += is_digit(text[i]) && !is_digit(text[i + 1]);
    return runs;
}

bool path_parse(Pool *pool, const char *text, Value *path)
{
    const size_t length = strlen(text);
    char *form = pool_alloc(pool, length + 1, 1);
    *path = (Value){form, POOL_NEW(pool, double, most_numbers(text, length) + 1), 0};
    PathCursor cursor = {.path = path};
    char command = 0;
    bool relative = false;
    for (const char *at = skip_spaces(text); *at; at = skip_spaces(at)) {
        if (is_letter(*at)) {
            relative = *at >= 'a';
            command = (char)(*at - (relative ? LOWER_CASE : 0));
            at = skip_spaces(at + 1);
        } else if (path_arity(command) > 0) {
            command = (char)(command == 'M' ? 'L' : command);
            at = skip_separator(at);
        } else {
            return false;
        }
        if (path_arity(command) < 0 || (form == path->form && command != 'M') ||
            !scan_arguments(&at, text + length, command, relative ? cursor.to : nullptr,
                            path->numbers + path->count))
            return false;
        *form++ = command;
        path->count += (size_t)path_arity(command);
        path_next(&cursor);
    }
    return true;
}

typedef struct {
    int places;
    bool after_number, after_point;
} NumberRun;

/* Writes the number with any separator that it needs, and returns the length. */
static size_t spell_number(NumberRun *run, double number, char out[NUMBER_MAX_LENGTH + 1])
{
    char digits[NUMBER_MAX_LENGTH];
    const size_t length = number_format(digits, number, run->places);
    const bool space = run->after_number && *digits != '-' && !(*digits == '.' && run->after_point);
    *out = ' ';
    memcpy(out + space, digits, length);
    run->after_number = true;
    run->after_point = memchr(digits, '.', length);
    return length + space;
}

/* One command as text, and the state in which it leaves the writer. */
typedef struct {
    NumberRun run;
    char implied; /* the letter that the next command may leave out */
    size_t length;
    char text[1 + MAX_ARITY * (NUMBER_MAX_LENGTH + 1)];
} Spelling;

static void spell_command(const Spelling *before, const PathCursor *cursor, bool relative,
                          Spelling *out)
{
    const char command = cursor->command, letter = (char)(command + (relative ? LOWER_CASE : 0));
    const int places = before->run.places;
    out->run = before->run;
    out->implied = (char)(command == 'M' ? letter - 'M' + 'L' : command == 'Z' ? 0 : letter);
    out->length = 0;
    if (letter != before->implied) {
        out->text[out->length++] = letter;
        out->run.after_number = false;
    }
    for (int i = 0, arity = path_arity(command); i < arity; i++) {
        const int axis = axis_of(command, i);
        double number = round_to(cursor->numbers[i], places);
        if (is_flag(command, i))
            number = cursor->numbers[i] != 0;
        else if (relative && axis != NO_AXIS)
            number -= round_to(cursor->from[axis], places);
        out->length += spell_number(&out->run, number, out->text + out->length);
    }
}

void path_write(Text *out, const Value *path, int places, PathStyle style)
{
    Spelling spellings[3] = {{.run = {.places = places}}};
    size_t last = 0;
    text_add(out, "");
    for (PathCursor cursor = {.path = path}; path_next(&cursor);) {
        const size_t first = (last + 1) % 3, second = (last + 2) % 3;
        spell_command(&spellings[last], &cursor, style != PATH_ABSOLUTE, &spellings[first]);
        if (style == PATH_SHORTEST)
            spell_command(&spellings[last], &cursor, false, &spellings[second]);
        last = style == PATH_SHORTEST && spellings[second].length < spellings[first].length ? second
                                                                                            : first;
        text_append(out, spellings[last].text, spellings[last].length);
    }
}
