#include "scene/cube/notation.h"

#include "base/number.h"
#include "base/text.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_DEPTH = 32,
    MAX_AMOUNT = 4,
    NO_NUMBER = -1,
    SHOWN_AROUND = 30, /* characters on each side of a mistake */
};

/* In each of these, letter i turns about axis i % 3. */
static const char FACES[] = "RUFLDB", SLICES[] = "MES", ROTATIONS[] = "XYZ";

typedef struct {
    Job *job;
    const char *what, *text, *at;
    int size, depth;
    Moves *moves;
} Parser;

/* Shows the text around `where`, with a mark under it. */
static bool fail(const Parser *parser, const char *where, const char *problem)
{
    const char *start = where, *end = where;
    int before = 0;
    for (; start > parser->text && start[-1] != '\n' && before < SHOWN_AROUND; before++)
        start = g_utf8_prev_char(start);
    for (int after = 0; *end && *end != '\n' && *end != '\r' && after < SHOWN_AROUND; after++)
        end = g_utf8_next_char(end);
    char *shown =
        g_strdelimit(arena_string(parser->job->arena, start, (size_t)(end - start)), "\t\r", ' ');
    return job_fail(parser->job, SVGOPT_BAD_INPUT, "%s, at character %ld: %s\n  %s\n  %*s^",
                    parser->what, g_utf8_pointer_to_offset(parser->text, where) + 1, problem, shown,
                    before, "");
}

static bool accept(Parser *parser, const char *text)
{
    const size_t length = strlen(text);
    const bool found = !strncmp(parser->at, text, length);
    parser->at += found ? length : 0;
    return found;
}

/* Word processors and phones replace the typed one with any of the others. */
static bool accept_prime(Parser *parser)
{
    static const char *const primes[] = {"'", "’", "‘", "′", "ʼ", "´", "`"};
    for (size_t i = 0; i < COUNT_OF(primes); i++)
        if (accept(parser, primes[i]))
            return true;
    return false;
}

static void skip_spaces(Parser *parser)
{
    for (;;) {
        const gunichar character = g_utf8_get_char(parser->at);
        if (g_unichar_isspace(character) || g_unichar_type(character) == G_UNICODE_FORMAT)
            parser->at = g_utf8_next_char(parser->at);
        else if (accept(parser, "//"))
            parser->at += strcspn(parser->at, "\r\n");
        else
            return;
    }
}

static int read_number(Parser *parser)
{
    int value = NO_NUMBER;
    for (; g_ascii_isdigit(*parser->at); parser->at++)
        value = min_int(max_int(value, 0) * 10 + (*parser->at - '0'), CUBE_MAX_MOVES + 1);
    return value;
}

/* A count and a prime, each optional, in either order. */
static int read_amount(Parser *parser)
{
    bool prime = accept_prime(parser);
    const int count = read_number(parser);
    prime = prime || accept_prime(parser);
    return (count == NO_NUMBER ? 1 : count) * (prime ? -1 : 1);
}

static bool add(Parser *parser, const char *where, Move move)
{
    if (parser->moves->count == CUBE_MAX_MOVES)
        return fail(parser, where, "more than the limit of 1000 moves");
    ARRAY_PUSH(parser->job->arena, parser->moves, move);
    return true;
}

/* Adds moves `first` up to `end` again. */
static bool repeat(Parser *parser, const char *where, size_t first, size_t end, bool inverted)
{
    const size_t start = parser->moves->count;
    for (size_t i = first; i < end; i++)
        if (!add(parser, where, parser->moves->items[i]))
            return false;
    if (inverted && end > first)
        moves_invert(parser->moves->items + start, end - first);
    return true;
}

static int index_in(const char *letters, char letter)
{
    const char *found = letter ? strchr(letters, g_ascii_toupper(letter)) : nullptr;
    return found ? (int)(found - letters) : -1;
}

/* R, r or Rw, and with layers counted from that face: 2R, 3r, 3Rw or 2-3Rw. */
static const char *read_face_turn(Parser *parser, Move *move)
{
    int from = read_number(parser);
    const bool is_range = from != NO_NUMBER && accept(parser, "-");
    int to = is_range ? read_number(parser) : from;
    const char letter = *parser->at;
    const int face = index_in(FACES, letter);
    if (face < 0)
        return "not a move; the moves are U D L R F B, u d l r f b, M E S and x y z";
    parser->at++;
    const bool wide = accept(parser, "w") || g_ascii_islower(letter);
    if (!is_range) {
        to = to != NO_NUMBER ? to : wide ? 2 : 1;
        from = wide ? 1 : to;
    }
    if (from < 1 || to < from || to > parser->size)
        return "this cube has no such layer; see --cube-size";
    const bool near = face < 3;
    *move = (Move){.axis = face % 3,
                   .sign = near ? 1 : -1,
                   .first = near ? parser->size - to : from - 1,
                   .last = near ? parser->size - from : to - 1};
    return nullptr;
}

static const char *read_layers(Parser *parser, Move *move)
{
    const int slice = index_in(SLICES, *parser->at), rotation = index_in(ROTATIONS, *parser->at);
    if (slice < 0 && rotation < 0)
        return read_face_turn(parser, move);
    parser->at++;
    if (rotation >= 0) {
        *move = (Move){.axis = rotation, .sign = 1, .last = parser->size - 1};
        return nullptr;
    }
    /* M turns like L, E like D, and S like F. */
    *move =
        (Move){.axis = slice, .sign = slice == 2 ? 1 : -1, .first = 1, .last = parser->size - 2};
    return parser->size > 2 ? nullptr : "this cube has no middle layer; see --cube-size";
}

static bool read_move(Parser *parser)
{
    const char *start = parser->at;
    Move move;
    const char *problem = read_layers(parser, &move);
    if (problem)
        return fail(parser, start, problem);
    memcpy(move.name, start, MIN((size_t)(parser->at - start), sizeof move.name - 1));
    move.amount = read_amount(parser);
    if (!move.amount || abs(move.amount) > MAX_AMOUNT)
        return fail(parser, start, "a move makes from 1 to 4 quarter turns");
    return add(parser, start, move);
}

static bool read_sequence(Parser *parser);

/* What follows the `[` of a commutator [A, B], which is A B A' B', or of a conjugate [A: B], which
 * is A B A'. */
static bool read_bracket(Parser *parser, const char *opening)
{
    const size_t a = parser->moves->count;
    if (!read_sequence(parser))
        return false;
    const size_t b = parser->moves->count;
    const bool is_commutator = accept(parser, ",");
    if (!is_commutator && !accept(parser, ":"))
        return fail(parser, parser->at, "expected , or : as in [A, B] or [A: B]");
    if (!read_sequence(parser))
        return false;
    const size_t end = parser->moves->count;
    return repeat(parser, opening, a, b, true) &&
           (!is_commutator || repeat(parser, opening, b, end, true));
}

static bool read_group(Parser *parser)
{
    const char *opening = parser->at++;
    const bool round = *opening == '(';
    const size_t first = parser->moves->count;
    if (++parser->depth > MAX_DEPTH)
        return fail(parser, opening, "brackets are nested more than 32 deep");
    if (!(round ? read_sequence(parser) : read_bracket(parser, opening)))
        return false;
    parser->depth--;
    if (!accept(parser, round ? ")" : "]"))
        return *parser->at ? fail(parser, parser->at, round ? "expected )" : "expected ]")
                           : fail(parser, opening, "this bracket is never closed");

    /* People write (R U)3, (R U)*3 and (R U)x3 alike. */
    if ((*parser->at == '*' || *parser->at == 'x') && g_ascii_isdigit(parser->at[1])) {
        if (*parser->at == 'x' && parser->at[1] == '2')
            return fail(parser, parser->at, "write )2 to repeat, or ) x2 to turn the cube");
        parser->at++;
    }
    const int amount = read_amount(parser);
    const size_t end = parser->moves->count;
    if (amount < 0 && end > first)
        moves_invert(parser->moves->items + first, end - first);
    parser->moves->count = amount ? end : first;
    for (int i = 1; i < abs(amount); i++)
        if (!repeat(parser, opening, first, end, false))
            return false;
    return true;
}

/* Up to the end, or to a mark that only a group can take. */
static bool read_sequence(Parser *parser)
{
    for (skip_spaces(parser); !strchr(")],:", *parser->at); skip_spaces(parser))
        if (!(strchr("([", *parser->at) ? read_group(parser) : read_move(parser)))
            return false;
    return true;
}

bool notation_read(Job *job, const char *what, const char *text, int size, Moves *moves)
{
    if (!g_utf8_validate(text, -1, nullptr))
        return job_fail(job, SVGOPT_BAD_INPUT, "%s must be UTF-8", what);
    Parser parser = {job, what, text, text, size, 0, moves};
    return read_sequence(&parser) &&
           (!*parser.at || fail(&parser, parser.at, "this is outside any brackets"));
}

void moves_invert(Move *moves, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        const Move other = moves[count - 1 - i];
        moves[count - 1 - i] = moves[i];
        moves[i] = other;
    }
    for (size_t i = 0; i < count; i++)
        moves[i].amount = -moves[i].amount;
}

const char *move_spell(Arena *arena, const Move *move)
{
    Text text = {.arena = arena};
    text_add(&text, move->name);
    if (abs(move->amount) > 1)
        text_printf(&text, "%d", abs(move->amount));
    if (move->amount < 0)
        text_add_char(&text, '\'');
    return text.data;
}
