/* CSS selectors. */
#ifndef SVGOPT_SVG_SELECTOR_H
#define SVGOPT_SVG_SELECTOR_H

#include "svg/document.h"

typedef enum {
    TEST_ANY,
    TEST_TYPE,
    TEST_CLASS,
    TEST_ID,
    TEST_ROOT,
    TEST_NTH_CHILD,
    TEST_NTH_OF_TYPE,
    TEST_STATE,      /* such as :hover, which may or may not hold */
    TEST_COMBINATOR, /* the name is one of " >+~" */
} TestKind;

typedef struct {
    TestKind kind;
    const char *name;
    bool negated;
    int step, first; /* an+b */
} SelectorTest;

typedef struct {
    SelectorTest *tests;
    size_t count;
    unsigned specificity;
    bool conditional; /* it has a TEST_STATE */
    bool structural;  /* it looks at the element's neighbours or ancestors */
} Selector;

/* One selector, not a list. Fails for what it does not know, such as [attribute] and :has(). */
bool selector_parse(Pool *pool, const char *text, Selector *selector);

/* Takes every TEST_STATE to hold. Gives up, and returns false, once `*effort` is used up. */
bool selector_matches(const Selector *selector, const Node *element, size_t *effort);

#endif
