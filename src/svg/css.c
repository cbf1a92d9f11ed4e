#include "svg/css.h"

#include "base/array.h"

enum {
    MAX_NESTING = 16,
};

typedef struct {
    Pool *pool;
    const char *at;
    bool understood;
} Parser;

/* Past the string that starts at `at`; nullptr if it is not closed. */
static const char *skip_string(const char *at)
{
    const char quote = *at++;
    for (; *at != quote; at++) {
        at += *at == '\\';
        if (!*at || *at == '\n')
            return nullptr;
    }
    return at + 1;
}

/* Past a string or an unquoted url(), inside which nothing is syntax; else past one character. */
static const char *skip_atom(const char *at)
{
    const char *end = at + 1;
    if (*at == '"' || *at == '\'') {
        end = skip_string(at);
    } else if (*at == 'u' && starts_with(at, "url(") && !strchr("\"'", *skip_spaces(at + 4))) {
        end = strchr(at, ')');
        end = end ? end + 1 : nullptr;
    }
    return end ? end : at + strlen(at);
}

const char *css_find(const char *text, const char *stops)
{
    for (int depth = 0; *text && (depth > 0 || !strchr(stops, *text)); text = skip_atom(text))
        depth += (*text == '(' || *text == '[') - (*text == ')' || *text == ']');
    return text;
}

Strings css_split(Pool *pool, const char *text, char separator)
{
    const char stops[] = {separator, '\0'};
    size_t most = 1;
    for (const char *at = text; *at; at++)
        most += *at == separator;
    Strings parts = {POOL_NEW(pool, const char *, most), 0};
    while (*text) {
        const char *end = css_find(text, stops), *part = trimmed(pool, text, end);
        if (*part)
            parts.items[parts.count++] = part;
        text = *end ? end + 1 : end;
    }
    return parts;
}

static bool is_boundary(char c)
{
    return !c || is_space(c) || strchr("{};,", c);
}

/* Takes out the comments, and makes each run of spaces one. Escapes, unbalanced brackets and
 * comments that part two tokens are left to browsers. */
static Parser start_parser(Pool *pool, const char *text, Strings *comments)
{
    ARRAY(const char *) found = {};
    char *const clean = pool_alloc(pool, strlen(text) + 1, 1), *out = clean;
    Parser parser = {pool, clean, true};
    int depth = 0;
    for (const char *at = text, *end; *at; at = end) {
        end = skip_atom(at);
        if (starts_with(at, "/*")) {
            const char *close = strstr(at + 2, "*/");
            end = close ? close + 2 : at + strlen(at);
            ARRAY_PUSH(pool->arena, &found, pool_string(pool, at, (size_t)(end - at)));
            parser.understood &=
                close && (out == clean || is_boundary(out[-1]) || is_boundary(*end));
        } else if (!is_space(*at)) {
            depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
            parser.understood &=
                *at != '\\' && depth >= 0 && !(strchr("\"'", *at) && !skip_string(at));
            memcpy(out, at, (size_t)(end - at));
            out += end - at;
        } else if (out > clean && out[-1] != ' ') {
            *out++ = ' ';
        }
    }
    parser.understood &= depth == 0;
    *comments = (Strings){found.items, found.count};
    return parser;
}

static bool parse_declaration(Pool *pool, const char *text, Declaration *declaration)
{
    const char *name_end = skip_name(text), *colon = skip_spaces(name_end);
    if (name_end == text || *colon != ':' || *css_find(colon, "{}"))
        return false;
    char *name = pool_string(pool, text, (size_t)(name_end - text));
    for (char *letter = name; *letter && !starts_with(name, "--"); letter++)
        *letter = (char)(is_letter(*letter) ? *letter | ' ' : *letter);
    const char *mark = css_find(colon, "!");
    const Attr attr = attr_named(name);
    *declaration = (Declaration){attr_info[attr].scope == SCOPE_PLAIN ? ATTR_OTHER : attr, name,
                                 trimmed(pool, colon + 1, mark), *mark == '!'};
    return *declaration->value && (!*mark || equal(skip_spaces(mark + 1), "important"));
}

static Declarations parse_declarations(Parser *parser, const char *end)
{
    const Strings parts = css_split(parser->pool, trimmed(parser->pool, parser->at, end), ';');
    Declarations list = {POOL_NEW(parser->pool, Declaration, parts.count), 0};
    for (size_t i = 0; i < parts.count; i++) {
        const bool parsed =
            parse_declaration(parser->pool, parts.items[i], &list.items[list.count]);
        list.count += parsed;
        parser->understood &= parsed;
    }
    parser->at = end;
    return list;
}

bool css_parse_declarations(Pool *pool, const char *text, Declarations *declarations)
{
    Strings comments;
    Parser parser = start_parser(pool, text, &comments);
    *declarations = parse_declarations(&parser, parser.at + strlen(parser.at));
    return parser.understood;
}

static bool parse_offsets(Pool *pool, Rule *frame)
{
    const Strings parts = split(pool, frame->prelude, ',');
    frame->offsets = POOL_NEW(pool, double, parts.count);
    for (size_t i = 0; i < parts.count; i++) {
        const char *at = parts.items[i];
        double percent = equal(at, "to") ? 100 : 0;
        if (!is_one_of(at, "from to") && !(scan_number(&at, at + strlen(at), &percent) &&
                                           equal(at, "%") && percent >= 0 && percent <= 100))
            return false;
        frame->offsets[i] = percent / 100;
    }
    frame->offset_count = parts.count;
    return parts.count > 0;
}

static bool classify(Pool *pool, Rule *rule, bool in_keyframes)
{
    if (in_keyframes) {
        rule->kind = RULE_FRAME;
        return !*rule->keyword && parse_offsets(pool, rule);
    }
    if (is_one_of(rule->keyword, "@media @supports")) {
        rule->kind = RULE_CONDITION;
    } else if (is_one_of(
                   rule->keyword,
                   "@keyframes @-webkit-keyframes @-moz-keyframes @-o-keyframes @-ms-keyframes")) {
        rule->kind = RULE_KEYFRAMES;
        return *rule->prelude && !*skip_name(rule->prelude);
    } else if (equal(rule->keyword, "@font-face")) {
        rule->kind = RULE_FONT_FACE;
    } else {
        return !*rule->keyword && *rule->prelude;
    }
    return true;
}

/* Stops at the brace that closes the block that the parser is in. */
static const char *block_end(const char *at)
{
    for (int depth = 0; *(at = css_find(at, "{}")); at++) {
        depth += *at == '{' ? 1 : -1;
        if (depth < 0)
            break;
    }
    return at;
}

static const bool *find_properties(Pool *pool, const Rule *frames)
{
    bool *sets = POOL_NEW(pool, bool, ATTR_COUNT);
    for (const Rule *frame = frames; frame; frame = frame->next) {
        for (size_t i = 0; i < frame->declarations.count; i++)
            sets[frame->declarations.items[i].attr] = true;
    }
    return sets;
}

static Rule *parse_rules(Parser *parser, bool in_keyframes, int depth);

/* nullptr for one that is not understood. */
static Rule *parse_rule(Parser *parser, bool in_keyframes, int depth)
{
    const char *start = parser->at, *open = css_find(start, "{;}");
    parser->at = *open ? open + 1 : open;
    if (*open != '{')
        return nullptr;
    Rule *rule = POOL_NEW(parser->pool, Rule, 1);
    const char *keyword_end = *start == '@' ? skip_name(start + 1) : start;
    rule->keyword = trimmed(parser->pool, start, keyword_end);
    rule->prelude = trimmed(parser->pool, keyword_end, open);
    const bool known = classify(parser->pool, rule, in_keyframes) && depth < MAX_NESTING;
    if (!known)
        parser->at = block_end(parser->at);
    else if (rule->kind == RULE_CONDITION || rule->kind == RULE_KEYFRAMES)
        rule->children = parse_rules(parser, rule->kind == RULE_KEYFRAMES, depth + 1);
    else
        rule->declarations = parse_declarations(parser, block_end(parser->at));
    if (rule->kind == RULE_KEYFRAMES)
        rule->sets = find_properties(parser->pool, rule->children);
    parser->understood &= scan_word(&parser->at, "}");
    return known ? rule : nullptr;
}

static Rule *parse_rules(Parser *parser, bool in_keyframes, int depth)
{
    Rule *first = nullptr, **link = &first;
    while (*(parser->at = skip_spaces(parser->at)) && !(depth && *parser->at == '}')) {
        *link = parse_rule(parser, in_keyframes, depth);
        if (*link)
            link = &(*link)->next;
        else
            parser->understood = false;
    }
    return first;
}

Sheet css_parse_sheet(Pool *pool, const char *text)
{
    Sheet sheet;
    Parser parser = start_parser(pool, text, &sheet.comments);
    sheet.rules = parse_rules(&parser, false, 0);
    sheet.understood = parser.understood;
    return sheet;
}

/* Leaves out the spaces next to a comma, and those just inside brackets. */
static void write_tight(Text *out, const char *text)
{
    for (const char *at = text, *end; *at; at = end) {
        end = skip_atom(at);
        if (*at != ' ' || at == text || !(strchr(",(", at[-1]) || strchr(",)", at[1])))
            text_append(out, at, (size_t)(end - at));
    }
}

void css_write_declarations(Text *out, Declarations declarations)
{
    text_add(out, "");
    for (size_t i = 0; i < declarations.count; i++) {
        text_add(out, i ? ";" : "");
        text_add(out, declarations.items[i].name);
        text_add_char(out, ':');
        write_tight(out, declarations.items[i].value);
        text_add(out, declarations.items[i].important ? "!important" : "");
    }
}

void css_write_rules(Text *out, const Rule *rules)
{
    text_add(out, "");
    for (const Rule *rule = rules; rule; rule = rule->next) {
        text_add(out, rule->keyword);
        text_add(out, *rule->keyword && *rule->prelude ? " " : "");
        write_tight(out, rule->prelude);
        text_add_char(out, '{');
        css_write_rules(out, rule->children);
        css_write_declarations(out, rule->declarations);
        text_add_char(out, '}');
    }
}
