/* Each rewrite alone: what it gives, and that a second run changes nothing. */
#include "common.h"

#include <fnmatch.h>

#define DOT "<circle r='9'>"
#define ROW(y)                                                                                     \
    "<rect x='10' y='" y "' width='8' height='8' fill='tan'/><rect x='20' y='" y                   \
    "' width='8' height='8' fill='red'/><rect x='30' y='" y "' width='9' height='8' fill='blue'/>"
#define PULSE "<animate attributeName='fill' values='red;blue'" LOOP "/>"

/* `after` is a pattern, in which ? stands for a letter of a new name. */
static const struct {
    const char *pass, *before, *after;
} cases[] = {
    {"metadata",
     "\n<!-- layer --><!-- Licence: MIT --><g "
     "xmlns:i='http://www.inkscape.org/namespaces/inkscape' i:label='a' "
     "data-b='c'>\n<i:grid/><text> a </text></g>",
     "<!-- Licence: MIT --><g><text> a </text></g>"},
    {"metadata",
     "<g xmlns:x='http://www.w3.org/1999/xlink'><use x:href='#a'/><metadata>saved</metadata></g>",
     "<g><use href='#a'/></g>"},
    {"prefixes",
     "<style>g{-webkit-animation:k 1s;animation:k 1s}@-webkit-keyframes k{to{fill:red}}@keyframes "
     "k{to{fill:red}}</style>",
     "<style>g{animation:k 1s}@keyframes k{to{fill:red}}</style>"},
    {"styles",
     "<style> .a , .b { fill : rgb(255, 0, 0) ; } .c { fill: tan }</style><rect class='a' "
     "style='stroke: blue; fill: blue'/>",
     "<style>.a,.b{fill:red}</style><rect class='a' style='fill:blue' stroke='blue'/>"},
    {"unseen",
     DOT "<animate attributeName='opacity' values='0;1;1;0' calcMode='discrete'" LOOP
         "/><animate attributeName='cx' values='100;2;3;400' calcMode='discrete'" LOOP
         "/></circle>",
     "*'cx' values='2;2;3;3'*"},
    {"keys", DOT "<animate attributeName='cx' values='0;10.00001;20;30;40'" LOOP "/></circle>",
     "*values='0;40' dur*"},
    {"keys",
     DOT
     "<animate attributeName='cx' values='10;10;10;10;10;10;10;10;10;20' calcMode='discrete'" LOOP
     "/></circle>",
     "*values='10;20'*keyTimes='0;.9'*"},
    {"keys",
     "<path><animate attributeName='d' from='M 50 50 L 55 55 L 50 55' to='M 60 60 L 66 66 L 60 "
     "69'" LOOP "/></path>",
     "*values='m50 50 5 5-5 0;m60 60 6 6-6 3'*"},
    {"constants",
     DOT "<animate attributeName='cx' values='7'" LOOP
         "/><animateTransform attributeName='transform' type='scale' values='2' additive='sum'" LOOP
         "/><set href='#gone' attributeName='r' to='1'/></circle>",
     "<circle r='9' cx='7' transform='scale(2)'/>"},
    {"constants", DOT "<animate attributeName='cx' values='7' begin='1' dur='1'/></circle>",
     DOT "<set attributeName='cx' begin='1' dur='1' to='7'/></circle>"},
    {"timing",
     DOT "<animate attributeName='cx' to='7' begin='0s' dur='1500ms' calcMode='linear' "
         "repeatCount='1' fill='remove'/></circle>",
     DOT "<animate attributeName='cx' to='7' dur='1.5'/></circle>"},
    {"keyframes",
     "<style>circle{animation:k 2s linear}@keyframes "
     "k{0%{opacity:0.0}25%{opacity:.5}50%{opacity:1}100%{opacity:0}}@keyframes "
     "j{to{fill:red}}</style>" DOT "</circle>",
     "<style>circle{animation:k 2s linear}@keyframes "
     "k{0%,to{opacity:0}50%{opacity:1}}</style><circle r='9'/>"},
    {"twins",
     "<style>circle{animation:j 2s}@keyframes k{to{fill:red}}@keyframes j{to{fill:red}}</style>" DOT
     "</circle>",
     "<style>circle{animation:k 2s}@keyframes k{to{fill:red}}</style><circle r='9'/>"},
    {"hidden",
     "<defs><mask id='m'/></defs><circle r='9'/><circle r='9' opacity='0'/><g "
     "display='none'><text>a</text></g><circle r='9' cx='900'><animate attributeName='cy' "
     "values='0;90'" LOOP "/></circle>",
     "<circle r='9'/>"},
    {"values",
     "<path d='M 10.0001 10 L 20 10 L 30 10 L 30 30 L 10 10 Z' fill='rgb(255,255,255)' "
     "transform='translate(1,0) translate(2, 0)'/>",
     "<path d='m10 10h20v20z' fill='#fff' transform='translate(3)'/>"},
    {"values", "<g transform='scale(1000)'><circle r='.012345678'/></g>",
     "<g transform='scale(1000)'><circle r='.012346'/></g>"},
    {"defaults",
     "<g fill='red'><rect x='0' width='9' height='9' fill='red' opacity='1' stroke-width='3'/></g>",
     "<g fill='red'><rect width='9' height='9'/></g>"},
    {"names",
     "<style>.colourful{fill:red}</style><circle id='the-dot' class='colourful idle' r='9'/><use "
     "id='unused' href='#the-dot'/>",
     "<style>.???{fill:red}</style><circle id='?\?\?' class='?\?\?' r='9'/><use href='#?\?\?'/>"},
    {"tracks", DOT PULSE "</circle><circle r='5'>" PULSE "</circle>",
     "<g><circle r='9'/><circle r='5'/>" PULSE "</g>"},
    {"repeats", ROW("10") "<g/>" ROW("30") "<g/>" ROW("50"),
     "<use href='#?\?\?' x='10' y='10'/><g/><use href='#?\?\?' x='10' y='30'/><g/><use "
     "href='#?\?\?' x='10' y='50'/><defs><g id='?\?\?'><rect width='8' *</g></defs>"},
    {"shapes",
     "<rect x='1' y='2' width='3' height='4'/><polygon><animate attributeName='points' "
     "values='50,50 55,50 55,55;60,60 66,60 66,66'" LOOP "/></polygon>",
     "<rect x='1' y='2' width='3' height='4'/><path><animate attributeName='d' values='m50 50 5 0 "
     "0 5z;m60 60 6 0 "
     "0 6z'*"},
    {"hoist",
     "<circle r='9' fill='none' stroke='tan' stroke-width='2'/><circle r='5' fill='none' "
     "stroke='tan' stroke-width='2'/>",
     "<g fill='none' stroke='tan' stroke-width='2'><circle r='9'/><circle r='5'/></g>"},
    {"groups",
     "<g><g fill='red' transform='scale(2)'><circle r='9' transform='rotate(9)'/></g></g>",
     "<circle r='9' transform='scale(2)rotate(9)' fill='red'/>"},
    {"order", "<circle r='9' fill='red' /><circle fill='red' r='5' />",
     "<circle fill='red' r='9'/><circle fill='red' r='5'/>"},
};

static void check_case(Fixture *fixture, size_t pass, const char *before, const char *after)
{
    const PassSet alone = (PassSet)1 << pass;
    const char *once = rewrite_unguarded(fixture, svg_of(fixture, before), alone);
    const char *pattern = single_quoted(fixture, svg_of(fixture, after).data);
    if (fnmatch(pattern, single_quoted(fixture, once), 0))
        fail_msg("%s gives\n%s\nand not\n%s", passes[pass].name, single_quoted(fixture, once),
                 pattern);

    Document document;
    assert_true(
        document_read(&fixture->job, fixture->job.arena, "once.svg", bytes_of(once), &document));
    assert_true(passes_run(&fixture->job, &document, alone, CAUTIOUS_TOLERANCE));
    assert_string_equal(document_write(fixture->job.arena, &document).data, once);
}

static void every_rewrite_works_alone_and_is_idempotent(void **state)
{
    Fixture *fixture = *state;
    fixture->options.fast = true;
    for (size_t pass = 0; pass < pass_count; pass++) {
        bool tested = false;
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            if (equal(cases[i].pass, passes[pass].name)) {
                check_case(fixture, pass, cases[i].before, cases[i].after);
                tested = true;
            }
        }
        if (!tested)
            fail_msg("%s has no case", passes[pass].name);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {FIXTURE_TEST(every_rewrite_works_alone_and_is_idempotent)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
