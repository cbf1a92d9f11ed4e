#include "svg/selector.h"

#include "base/scan.h"

#include <stdlib.h>

enum {
    TYPE_WEIGHT = 1,
    CLASS_WEIGHT = 1 << 8,
    ID_WEIGHT = 1 << 16,
    MAX_TESTS = 200,
    MAX_DIGITS = 6,
};

static int scan_integer(const char **at, int absent)
{
    const int sign = scan_word(at, "-") ? -1 : 1;
    scan_word(at, "+");
    *at = skip_spaces(*at);
    const size_t digits = strspn(*at, "0123456789");
    if (!digits || digits > MAX_DIGITS)
        return sign * absent;
    *at += digits;
    return sign * (int)strtol(*at - digits, nullptr, 10);
}

static bool scan_nth(const char **at, SelectorTest *test)
{
    if (!scan_word(at, "("))
        return false;
    const bool odd = scan_word(at, "odd");
    if (odd || scan_word(at, "even")) {
        test->step = 2;
        test->first = odd;
    } else {
        test->first = scan_integer(at, 1);
        if (scan_word(at, "n")) {
            *at = skip_spaces(*at);
            test->step = test->first;
            test->first = scan_integer(at, 0);
        }
    }
    return scan_word(at, ")");
}

static bool scan_pseudo_class(const char **at, SelectorTest *test)
{
    test->first = 1;
    if (equal(test->name, "root"))
        test->kind = TEST_ROOT;
    else if (is_one_of(test->name, "nth-child first-child"))
        test->kind = TEST_NTH_CHILD;
    else if (is_one_of(test->name, "nth-of-type first-of-type"))
        test->kind = TEST_NTH_OF_TYPE;
    else if (!is_one_of(test->name, "hover active focus focus-visible focus-within link visited"))
        return false;
    return !starts_with(test->name, "nth") || scan_nth(at, test);
}

static bool scan_test(Pool *pool, const char **at, SelectorTest *test)
{
    const char *symbol = skip_spaces(*at);
    if (*symbol && strchr(">+~", *symbol)) {
        *test = (SelectorTest){.kind = TEST_COMBINATOR, .name = pool_string(pool, symbol, 1)};
        *at = skip_spaces(symbol + 1);
        return true;
    }
    if (symbol > *at) {
        *test = (SelectorTest){.kind = TEST_COMBINATOR, .name = " "};
        *at = symbol;
        return true;
    }
    if (scan_word(at, "*"))
        return true;
    test->kind = TEST_TYPE;
    if (scan_word(at, "."))
        test->kind = TEST_CLASS;
    else if (scan_word(at, "#"))
        test->kind = TEST_ID;
    else if (scan_word(at, ":"))
        test->kind = TEST_STATE;
    const char *name = *at;
    *at = skip_name(name);
    test->name = pool_string(pool, name, (size_t)(*at - name));
    return *at > name && !is_digit(name[*name == '-']) && !equal(test->name, "-") &&
           (test->kind != TEST_STATE || scan_pseudo_class(at, test));
}

static bool scan_negatable_test(Pool *pool, const char **at, SelectorTest *test)
{
    if (!scan_word(at, ":not("))
        return scan_test(pool, at, test);
    test->negated = true;
    return scan_test(pool, at, test) && test->kind > TEST_ANY && test->kind < TEST_STATE &&
           scan_word(at, ")");
}

static unsigned weight_of(TestKind kind)
{
    if (kind == TEST_ANY || kind == TEST_COMBINATOR)
        return 0;
    if (kind == TEST_TYPE)
        return TYPE_WEIGHT;
    return kind == TEST_ID ? ID_WEIGHT : CLASS_WEIGHT;
}

bool selector_parse(Pool *pool, const char *text, Selector *selector)
{
    SelectorTest tests[MAX_TESTS];
    *selector = (Selector){};
    bool starts_compound = true;
    while (*text) {
        SelectorTest test = {};
        if (selector->count == MAX_TESTS || !scan_negatable_test(pool, &text, &test) ||
            (starts_compound ? test.kind == TEST_COMBINATOR
                             : test.kind <= TEST_TYPE && !test.negated))
            return false;
        tests[selector->count++] = test;
        starts_compound = test.kind == TEST_COMBINATOR;
        selector->specificity += weight_of(test.kind);
        selector->conditional |= test.kind == TEST_STATE;
        selector->structural |=
            starts_compound || test.kind == TEST_NTH_CHILD || test.kind == TEST_NTH_OF_TYPE;
    }
    selector->tests = memcpy(POOL_NEW(pool, SelectorTest, selector->count), tests,
                             selector->count * sizeof *tests);
    return !starts_compound;
}

static bool spend(size_t *effort)
{
    return *effort && --*effort;
}

static const Node *previous_element(const Node *node)
{
    do
        node = node->previous;
    while (node && !node_is_element(node));
    return node;
}

static bool is_nth(const SelectorTest *test, const Node *element, size_t *effort)
{
    int beyond = 1 - test->first;
    for (const Node *other = element; (other = previous_element(other)) && spend(effort);)
        beyond += test->kind == TEST_NTH_CHILD || equal(other->text, element->text);
    return test->step ? beyond % test->step == 0 && beyond / test->step >= 0 : beyond == 0;
}

static bool passes(const SelectorTest *test, const Node *element, size_t *effort)
{
    const char *classes = node_get(element, ATTR_CLASS), *colon = strchr(element->text, ':');
    switch (test->kind) {
    case TEST_TYPE:
        return equal(test->name, colon ? colon + 1 : element->text);
    case TEST_CLASS:
        return classes && is_one_of(test->name, classes);
    case TEST_ID:
        return equal(test->name, node_get(element, ATTR_ID));
    case TEST_ROOT:
        return element->parent->tag == TAG_DOCUMENT;
    case TEST_NTH_CHILD:
    case TEST_NTH_OF_TYPE:
        return is_nth(test, element, effort);
    default:
        return true;
    }
}

static bool matches(const SelectorTest *tests, size_t count, const Node *element, size_t *effort)
{
    if (!spend(effort))
        return false;
    for (; count && tests[count - 1].kind != TEST_COMBINATOR; count--) {
        if (passes(&tests[count - 1], element, effort) == tests[count - 1].negated)
            return false;
    }
    if (!count)
        return true;
    const char combinator = *tests[count - 1].name;
    do {
        element =
            combinator == ' ' || combinator == '>' ? element->parent : previous_element(element);
        if (!element || !node_is_element(element))
            return false;
        if (matches(tests, count - 1, element, effort))
            return true;
    } while (*effort && (combinator == ' ' || combinator == '~'));
    return false;
}

bool selector_matches(const Selector *selector, const Node *element, size_t *effort)
{
    return matches(selector->tests, selector->count, element, effort);
}
