/* Animated values at given times, worked out from the SMIL and CSS specifications. */
#include "svg/extent.h"
#include "svg/moment.h"

#include "common.h"

typedef struct {
    const char *body;     /* holds an element with the id `it` */
    const char *expected; /* "time=value", parted by bars */
} Case;

#define X(attributes) "<rect id='it' x='5'><animate attributeName='x' " attributes "/></rect>"
#define CSS(animation, frames)                                                                     \
    "<style>#it{animation:" animation "}@keyframes k{" frames "}</style><rect id='it' x='5'/>"

static const Timeline *timeline_of(Fixture *fixture, const char *body)
{
    Arena *arena = fixture->job.arena;
    Document *document = ARENA_NEW(arena, Document, 1);
    Timeline *timeline = ARENA_NEW(arena, Timeline, 1);
    assert_true(document_read(&fixture->job, arena, "in.svg", svg_of(fixture, body), document));
    timeline_build(arena, document, timeline);
    return timeline;
}

/* For a transform, where it takes the point 1, 0. */
static const char *value_of(Moment *moment, const Node *element, Attr attr)
{
    if (attr != ATTR_TRANSFORM)
        return moment_computed(moment, element, attr);
    const Matrix matrix = moment_transform(moment, element);
    Text out = {.arena = moment->pool.arena};
    value_write(&out, KIND_POINTS,
                &(Value){"", (double[]){matrix.a + matrix.e, matrix.b + matrix.f}, 2}, 2);
    return out.data;
}

static void check(Fixture *fixture, Attr attr, const Case *cases, size_t count)
{
    Pool pool = {.arena = fixture->job.arena};
    for (const Case *row = cases; row < cases + count; row++) {
        const Timeline *timeline = timeline_of(fixture, row->body);
        Moment moment = moment_create(pool.arena, timeline);
        const Strings samples = split(&pool, row->expected, '|');
        for (size_t i = 0; i < samples.count; i++) {
            const Strings pair = split(&pool, samples.items[i], '=');
            double seconds;
            assert_true(parse_number(pair.items[0], &seconds));
            moment_seek(&moment, seconds);
            const char *value = value_of(&moment, timeline_find(timeline, "it"), attr);
            if (!equal(value, pair.items[1]))
                fail_msg("%s\ngives %s, not %s", row->body, value, samples.items[i]);
        }
    }
}

static void keys_and_modes(void **state)
{
    static const Case cases[] = {
        {X("values='0;10;30' dur='2'"), "0=0|.5=5|1.5=20|2=5"},
        {X("values='0;10;30' dur='3' calcMode='discrete'"), ".9=0|1=10|2.5=30"},
        {X("values='0;10;30' dur='3' calcMode='paced'"), "1=10|2=20"},
        {X("values='0;10;20;30' keyTimes='0;.5;.5;1' dur='2'"), ".5=5|1=20"},
        {X("values='0;16' dur='1' calcMode='spline' keySplines='0 1 0 1'"), ".125=14"},
        {X("from='1' to='3' dur='2'"), "1=2"},
        {X("from='1' by='4' dur='2'"), "1=3"},
        {X("by='4' dur='2'"), "1=7"},
        {X("to='9' dur='2'"), "1=7"},
        {X("values='0;4' dur='2' additive='sum'"), "1=7"},
        {X("values='0;4' dur='2' accumulate='sum' repeatCount='3' fill='freeze'"), "3=6|9=12"},
        {X("values='0;4' dur='2' keyTimes='0;.5'"), ".5=5"},
        {"<animate href='#it' attributeName='x' values='0;4' dur='2'/><rect id='it'/>", "1=2"},
    };
    check(*state, ATTR_X, cases, COUNT_OF(cases));
}

static void intervals(void **state)
{
    static const Case cases[] = {
        {X("values='0;4' dur='2' begin='-1;00:05'"), "0=2|2=5|6=2"},
        {X("values='0;4' dur='2' repeatCount='1.5' fill='freeze'"), "2.5=1|9=2"},
        {X("values='0;4' dur='2' repeatDur='2500ms' fill='freeze'"), "9=1"},
        {X("values='0;4' dur='2' end='1' fill='freeze'"), "9=2"},
        {X("values='0;4' dur='2' max='1'"), "1.5=5"},
        {X("values='0;4' dur='2' begin='0;1'"), "1.5=1"},
        {X("values='0;4' dur='2' begin='0;1' restart='whenNotActive'"), "1.5=3"},
        {X("values='0;4' dur='2' begin='0;3' restart='never'"), "4=5"},
        {X("values='0;4' dur='2' begin='click'"), "1=5"},
        {X("id='a' values='0;4' dur='2' begin='0;a.end+1'"), "2.5=5|3001=2"},
        {"<set id='t' attributeName='opacity' to='1' begin='-.1;t.end' dur='4'/>" X(
             "values='0;8' dur='.8' begin='-.4;t.begin+3.7'"),
         "0=4|1=5|3.6=0|8=4"},
        {"<set id='1' attributeName='y' to='1' dur='1' repeatCount='9'/>" X(
             "values='0;4' dur='2' begin='1.repeat(2)-.5s' end='1.begin+3'"),
         "1=5|2=1|3.2=5"},
        {"<rect id='it'><set attributeName='x' to='1' begin='2'/><set attributeName='x' to='2' "
         "begin='1'/></rect>",
         "1=2|2=1"},
    };
    check(*state, ATTR_X, cases, COUNT_OF(cases));
}

static void kinds_of_value(void **state)
{
    static const Case fills[] = {
        {"<g fill='#f00'><rect id='it'><animate attributeName='fill' to='blue' "
         "dur='5'/></rect></g>",
         "1=#c03"},
        {"<rect id='it'><animate attributeName='fill' values='none;red' dur='2'/></rect>",
         ".9=none|1=red"},
        {"<style>rect{fill:var(--a)}:root{--a:tan}#it:hover{fill:red}</style><rect id='it' "
         "fill='blue'/>",
         "0=tan"},
        {"<style>g>:nth-child(2n){fill:tan!important}</style><g><a/><a id='it' "
         "style='fill:red'/></g>",
         "0=tan"},
        {"<style>@media (prefers-reduced-motion){#it{fill:red}}</style><rect id='it' fill='tan'/>",
         "0=tan"},
    };
    check(*state, ATTR_FILL, fills, COUNT_OF(fills));
    static const Case paths[] = {
        {"<path id='it'><animate attributeName='d' values='m0 0 2 2;M2 2L8 8' dur='2'/></path>",
         "1=M1 1 5 5"},
    };
    check(*state, ATTR_D, paths, COUNT_OF(paths));
}

static void transforms_and_motion(void **state)
{
    static const Case cases[] = {
        {"<g id='it' transform='scale(2)'><animateTransform attributeName='transform' "
         "type='rotate' to='180' dur='2'/></g>",
         "1=0 1|3=2 0"},
        {"<g id='it' transform='scale(2)'><animateTransform attributeName='transform' values='0;4 "
         "8' dur='2' additive='sum'/></g>",
         "1=6 8"},
        {"<g id='it'><animateMotion path='M0 0h10v30' dur='4' rotate='auto'/></g>",
         ".5=6 0|2=10 11"},
        {"<path id='p' d='M0 0h10'/><g id='it'><animateMotion keyPoints='1;0' keyTimes='0;1' "
         "calcMode='linear' dur='5'><mpath href='#p'/></animateMotion></g>",
         "1=9 0"},
        {"<g id='it'><animateMotion values='0,0;10,0;10,30' dur='4'/></g>", "2=11 10"},
        {CSS("k 2s linear;transform-origin:center", "to{transform:rotate(.5turn)}"), "1=100 1"},
        {CSS("k 2s linear", "to{transform:translate(10%,20%)}"), "1=6 10"},
    };
    check(*state, ATTR_TRANSFORM, cases, COUNT_OF(cases));
}

static void css_animations(void **state)
{
    static const Case cases[] = {
        {CSS("k 2s linear 1s", "from{x:0}to{x:4px}"), ".5=5|2=2|4=5"},
        {CSS("k 2s linear 1s both", "from{x:0}to{x:4px}"), ".5=0|4=4"},
        {CSS("2s linear infinite alternate k", "from{x:0}to{x:4px}"), ".5=1|2.5=3"},
        {CSS("k 2s linear reverse", "from{x:0}to{x:4px}"), ".5=3"},
        {CSS("k 2s linear", "50%{x:9px}"), ".5=7|1.5=7"},
        {CSS("k 2s steps(2,start)", "0%{x:0}100%{x:4px}"), ".1=2|1.1=4"},
        {CSS("k 2s linear", "0%{x:0;animation-timing-function:step-end}50%{x:2px}to{x:4px}"),
         ".9=0|1.5=3"},
        {CSS("k 2s linear;animation-delay:-1s;animation-play-state:paused", "from{x:0}to{x:4px}"),
         "7=2"},
    };
    check(*state, ATTR_X, cases, COUNT_OF(cases));
}

static void length_and_rate(void **state)
{
    static const struct {
        const char *body;
        double seconds, fps;
    } cases[] = {
        {"<rect/>", 0, 0},
        {X("values='0;4' begin='1' dur='2' repeatCount='2'"), 5, 0},
        {X("id='a' values='0;4' dur='2' begin='0;a.end+1'"), 3, 0},
        {X("values='1;2;3;4;5' calcMode='discrete' dur='.1' repeatCount='indefinite'"), .1, 50},
        {CSS("k 2s infinite alternate", "to{x:0}"), 4, 0},
    };
    Fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Extent extent =
            timeline_extent(fixture->job.arena, timeline_of(fixture, cases[i].body));
        assert_float_equal(extent.seconds, cases[i].seconds, 1e-6);
        assert_float_equal(extent.fps, cases[i].fps, 1e-6);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(keys_and_modes), FIXTURE_TEST(intervals),
        FIXTURE_TEST(kinds_of_value), FIXTURE_TEST(transforms_and_motion),
        FIXTURE_TEST(css_animations), FIXTURE_TEST(length_and_rate),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
