/* Style sheets and `style` attributes, read far enough to play them and to write them back. */
#ifndef SVGOPT_SVG_CSS_H
#define SVGOPT_SVG_CSS_H

#include "base/scan.h"
#include "base/text.h"
#include "svg/vocabulary.h"

typedef struct {
    Attr attr; /* ATTR_OTHER unless CSS can set the attribute of that name */
    const char *name, *value;
    bool important;
} Declaration;

typedef struct {
    Declaration *items;
    size_t count;
} Declarations;

typedef enum {
    RULE_STYLE,
    RULE_CONDITION, /* @media or @supports */
    RULE_KEYFRAMES,
    RULE_FRAME,
    RULE_FONT_FACE,
} RuleKind;

typedef struct Rule Rule;
struct Rule {
    RuleKind kind;
    const char *keyword; /* such as @media; empty if there is none */
    const char *prelude; /* selectors, a condition, a name or offsets */
    Declarations declarations;
    double *offsets; /* of a frame, from 0 to 1 */
    size_t offset_count;
    const bool *sets; /* of @keyframes: for each Attr, whether any frame sets it */
    Rule *children, *next;
};

typedef struct {
    Rule *rules;
    Strings comments;
    bool understood; /* if not, the rules are only a part of what the text does */
} Sheet;

Sheet css_parse_sheet(Pool *pool, const char *text);
/* Returns whether all of the text is understood. */
bool css_parse_declarations(Pool *pool, const char *text, Declarations *declarations);

/* Splits at separators outside brackets and strings, and leaves out empty parts. */
Strings css_split(Pool *pool, const char *text, char separator);
/* The first of `stops` outside brackets and strings, or the end of the text. */
const char *css_find(const char *text, const char *stops);

void css_write_rules(Text *out, const Rule *rules);
void css_write_declarations(Text *out, Declarations declarations);

#endif
