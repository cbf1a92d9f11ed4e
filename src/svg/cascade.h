/* Which CSS declarations reach each element. */
#ifndef SVGOPT_SVG_CASCADE_H
#define SVGOPT_SVG_CASCADE_H

#include "base/array.h"
#include "base/table.h"
#include "svg/css.h"
#include "svg/selector.h"

typedef enum {
    APPLIES_ALWAYS,
    APPLIES_USUALLY, /* on an ordinary screen, so the player follows it */
    APPLIES_SOMETIMES,
} Applies;

/* A selector with its declarations, or a `style` attribute. */
typedef struct {
    Rule *rule;
    Selector selector; /* with no tests for an attribute */
    Applies applies;
    size_t order;
} Styling;

typedef struct {
    const Styling **items; /* from the weakest to the strongest, !important apart */
    size_t count;
} Stylings;

typedef struct {
    Node *element;
    Sheet sheet;
} StyleElement;

typedef struct {
    ARRAY(StyleElement) sheets;
    ARRAY(Styling *) selectors;
    Stylings *of_node; /* by index */
    Table keyframes;   /* from a name to the Rule that plays */
    bool understood;   /* there is no CSS but what is described here */
    bool structural;   /* some selector depends on the shape of the tree */
} Cascade;

void cascade_build(Pool *pool, const Document *document, Cascade *cascade);

/* The declaration that the player follows, or nullptr. */
const Declaration *cascade_get(const Cascade *cascade, const Node *element, const char *name);
/* Replaces each var() in a value. */
const char *cascade_resolve(const Cascade *cascade, Pool *pool, const Node *element,
                            const char *value);

/* A walk over all the declarations that may reach an element, from the weakest. */
typedef struct {
    Stylings stylings;
    size_t next_styling, next_declaration;
    const Declaration *declaration;
    Applies applies;
} DeclarationCursor;

DeclarationCursor cascade_walk(const Cascade *cascade, const Node *element);
bool cascade_next(DeclarationCursor *cursor);

#endif
