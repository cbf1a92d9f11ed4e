/* The ways in which optimisers that know nothing of time break animations. */
#include "svg/player.h"

#include "common.h"

/* Spaces that can always go, so that the result is a rewrite and never the input itself. */
static const char *rewrite_body(Fixture *fixture, const char *body)
{
    Pool pool = {.arena = fixture->job.arena};
    const Bytes file = svg_of(fixture, pool_printf(&pool, "<g%200s></g>%s", "", body));
    return single_quoted(fixture, rewrite_unguarded(fixture, file, ALL_PASSES));
}

/* Each of the bar-separated `parts` must be in the result. */
static void assert_keeps(Fixture *fixture, const char *body, const char *parts)
{
    Pool pool = {.arena = fixture->job.arena};
    const char *result = rewrite_body(fixture, body);
    const Strings list = split(&pool, parts, '|');
    for (size_t i = 0; i < list.count; i++)
        assert_contains(result, list.items[i]);
}

static void a_shape_with_animated_geometry_keeps_its_type(void **state)
{
    assert_keeps(*state,
                 "<rect x='10' y='10' width='30' height='30'><animate attributeName='height' "
                 "values='30;60'" LOOP "/></rect>",
                 "<rect");
    assert_keeps(*state, "<circle r='9'><animate attributeName='r' to='60'" LOOP "/></circle>",
                 "<circle|r='9'");
    assert_keeps(*state,
                 "<polygon points='50,50 55,50 55,55'><animate attributeName='points' to='0,0 90,0 "
                 "90,90'" LOOP "/></polygon>",
                 "<polygon|'points'");
}

static void what_starts_at_nothing_is_kept(void **state)
{
    assert_keeps(*state,
                 "<circle r='40' opacity='0'><animate attributeName='opacity' to='1' begin='1' "
                 "dur='1'/></circle>",
                 "opacity='0'");
    assert_keeps(*state, "<circle r='0'><set attributeName='r' to='40' begin='1'/></circle>",
                 "<set");
    assert_keeps(*state,
                 "<g display='none'><circle r='40'/><set attributeName='display' to='inline' "
                 "begin='1'/></g>",
                 "<circle");
    assert_keeps(*state,
                 "<style>circle{opacity:0;animation:k 2s}@keyframes "
                 "k{to{opacity:1}}</style><circle r='40'/>",
                 "<circle");
    assert_keeps(
        *state, "<g fill='none'><circle r='40'/><set attributeName='fill' to='red' begin='1'/></g>",
        "<circle");
    assert_keeps(*state,
                 "<g><circle cx='900' r='40'/><animateTransform attributeName='transform' "
                 "values='0;-900'" LOOP "/></g>",
                 "<circle");
}

static void a_transform_over_animation_is_left_alone(void **state)
{
    assert_keeps(*state,
                 "<g transform='translate(50 50)'><circle cx='20' r='9'><animateTransform "
                 "attributeName='transform' type='rotate' values='0;360'" LOOP "/></circle></g>",
                 "<g transform='translate(50 50)'>");
    assert_keeps(*state,
                 "<g transform='scale(2)'><circle r='9'><animateMotion path='M0 0 40 40'" LOOP
                 "/></circle></g>",
                 "<g transform='scale(2)'>");
    assert_keeps(*state,
                 "<path transform='scale(9)' d='M0 0 9 0 0 9'><animate attributeName='d' "
                 "values='M0 0 9 0 0 9;M5 5 9 0 0 9'" LOOP "/></path>",
                 "scale(9)");
}

static void animations_aimed_by_href_are_kept(void **state)
{
    assert_keeps(*state,
                 "<defs><animate href='#g' attributeName='opacity' values='0;1'" LOOP
                 "/></defs><g id='g'><circle r='40'/></g>",
                 "href='#g'|<g id='g'>");
}

static void ids_in_timing_are_renamed_everywhere_or_nowhere(void **state)
{
    const char *result = rewrite_body(
        *state, "<circle r='9'><animate id='first_step' attributeName='cx' to='90' dur='1s' "
                "repeatCount='2' begin='0s; second_step.end - 0.5s'/>"
                "<animate id='second_step' attributeName='cy' to='90' dur='2s' "
                "begin='first_step.repeat(1) + 1.5s' end='first_step.begin+4s'/></circle>");
    assert_null(strstr(result, "_step"));
    assert_contains(result, ".repeat(1)+1.5'");
    assert_keeps(*state,
                 "<circle r='9'><set id='1' attributeName='cx' to='9' dur='1s'/><set "
                 "attributeName='cy' to='9' begin='1.5s;1.end'/></circle>",
                 "id='1'|begin='1.5;1.end'");
    assert_keeps(
        *state,
        "<circle id='the_button' r='9'/><circle r='5'><set attributeName='cx' to='9.00' "
        "begin='the_button.click + 1s'/></circle>",
        "id='the_button'|<set attributeName='cx' to='9.00' begin='the_button.click + 1s'/>");
    assert_keeps(*state,
                 "<circle r='9'><set id='first-step' attributeName='cx' to='9' dur='1'/><set "
                 "attributeName='cy' to='9' begin='first-step.end'/></circle>",
                 "id='first-step'|'first-step.end'");
}

static void keyframes_in_a_shorthand_are_kept(void **state)
{
    assert_keeps(*state,
                 "<style>circle{opacity:1;animation:2s infinite fading}@keyframes "
                 "fading{from{opacity:1}50%{opacity:0}to{opacity:1}}</style><circle r='40'/>",
                 "0%,to{opacity:1}|@keyframes");
    assert_keeps(*state,
                 "<style>circle{--n:fading;animation:2s var(--n)}@keyframes "
                 "fading{to{opacity:0}}</style><circle r='40'/>",
                 "@keyframes fading");
}

static void a_shorthand_that_is_not_understood_may_play_anything(void **state)
{
    assert_keeps(*state,
                 "<style>circle{opacity:0;animation:fading 2s INFINITE}@keyframes "
                 "fading{to{opacity:1}}</style><circle r='40'/>",
                 "@keyframes fading|<circle");
}

static void a_poster_and_a_sliver_are_kept(void **state)
{
    assert_keeps(*state,
                 "<g><circle r='9'/><set attributeName='display' to='none'/></g><circle r='5'/>",
                 "r='9'|<set");
    assert_keeps(*state, "<rect width='50' height='.00001' stroke='red'/>", "height='.00001'");
}

static void the_cascade_is_unchanged(void **state)
{
    assert_keeps(*state,
                 "<style>g:hover{fill:red}</style><g><circle r='40' fill='#000'/><circle r='9' "
                 "opacity='0'/></g>",
                 "g:hover{fill:red}|<g>|fill='#000'|opacity='0'");
    assert_keeps(
        *state,
        "<style>@media (prefers-color-scheme:dark){.a{display:inline;fill:#fff}}</style><circle "
        "r='9'/><circle class='a' r='40' display='none' style='fill:red'/>",
        "{.a{display:inline;fill:#fff}}|display='none'|style='fill:red'");
    assert_keeps(*state,
                 "<style>circle:nth-child(4){fill:red}</style><circle r='0'/><circle r='40'/>",
                 "<circle r='0'/>");
    assert_keeps(*state, "<style>[r='40.0']{fill:red}</style><circle r='40.0'/>",
                 "<circle r='40.0'/>");
}

static void rounded_times_and_splines_stay_valid(void **state)
{
    assert_keeps(*state,
                 "<circle r='9'><animate attributeName='cx' values='0; 90; 10; 50' "
                 "calcMode='spline' keyTimes='0.0; 0.49999999999; 0.5; 1.0' "
                 "keySplines='0.99999999999, 0, 0, 1; 0 0 1 1; 0.00000000001 0 .5 1'" LOOP
                 "/></circle>",
                 "keyTimes='0;.5;.5;1'|keySplines='1 0 0 1;0 0 1 1;0 0 .5 1'");
}

static void an_invalid_animation_still_has_no_effect(void **state)
{
    assert_keeps(*state,
                 "<circle r='9'><animate attributeName='cx' values='50;50' keyTimes='0;.5;1'" LOOP
                 "/></circle>",
                 "values='50;50'|keyTimes='0;.5;1'");
    assert_keeps(*state,
                 "<circle r='9'><animate attributeName='cx' values='0;50' calcMode='spline' "
                 "keySplines='0 0 1 1.0000001'" LOOP "/></circle>",
                 "1.0000001");
    assert_keeps(
        *state,
        "<circle r='9'><animateTransform attributeName='transform' type='skew' values='20'" LOOP
        "/></circle>",
        "type='skew'");
    assert_keeps(*state, "<circle r='9' transform='translate(9px)'/>", "translate(9px)");
}

static void what_people_and_scripts_need_stays(void **state)
{
    assert_keeps(*state,
                 "<title id='the-title'>A  dot</title><desc>Round</desc><!-- © A. Author "
                 "--><metadata>License: CC0</metadata>"
                 "<a href='#the-place'><circle id='the-place' r='9' opacity='0' role='img' "
                 "aria-labelledby='the-title'/></a>",
                 "<title id='the-title'>A  dot</title>|<desc>Round</desc>|© A. Author|License: "
                 "CC0|href='#the-place'|role='img'|aria-labelledby='the-title'");
    assert_keeps(*state,
                 "<script>show(1)</script><g id='unused' display='none'><rect x='0.0'/></g>",
                 "<g id='unused' display='none'><rect x='0.0'/></g>");
    assert_keeps(*state,
                 "<script>get('values')</script><circle r='9'><animate attributeName='cx' "
                 "values='0;1;2'" LOOP "/></circle>",
                 "values='0;1;2'");
    assert_keeps(*state, "<symbol id='for-others'><circle r='9'/></symbol><circle r='9'/>",
                 "id='for-others'");
}

static void a_fragment_keeps_its_names(void **state)
{
    const char *file = "<svg viewBox='0 0 9 9'> <desc><p></p></desc> <circle id='the-dot' "
                       "class='for-the-page' r='4.00' fill='#000'/> </svg>";
    assert_string_equal(single_quoted(*state, rewritten(*state, bytes_of(file)).svg.data),
                        "<svg viewBox='0 0 9 9'><desc><p></p></desc><circle class='for-the-page' "
                        "fill='#000' id='the-dot' r='4'/></svg>");
}

/* Frames in a strip, each with one row more than the last. */
static Bytes recording(Fixture *fixture, int frames)
{
    Text body = {.arena = fixture->job.arena};
    text_add(&body, "<g><animateTransform attributeName='transform' calcMode='discrete'" LOOP
                    " values='0");
    for (int frame = 1; frame < frames; frame++)
        text_printf(&body, ";0 -%d00", frame);
    text_add(&body, "'/>");
    for (int frame = 0; frame < frames; frame++) {
        text_add(&body, "<g>");
        for (int cell = 0; cell < 100; cell++)
            text_printf(&body, "<rect x='%d0' y='%d%d0' width='9' height='9' fill='#%06x'/>",
                        cell % 10, frame, cell / 10, (frame * 10 + cell) * 991 % 0xffffff);
        text_add(&body, "</g>");
    }
    text_add(&body, "</g>");
    return svg_of(fixture, body.data);
}

static void a_long_recording_shrinks_and_has_no_more_to_animate(void **state)
{
    Fixture *fixture = *state;
    fixture->options.fast = true;
    const Bytes file = recording(fixture, 200);
    const Rewritten result = rewritten(fixture, file);
    assert_true(result.svg.size < file.size / 4);
    assert_true(result.fidelity.worst >= 40);
    Footage footage;
    assert_true(player_open(&fixture->job, fixture->job.arena, "out.svg", result.svg, &footage));
    assert_int_equal(player_timeline(&footage)->animation_count, 1);
    /* Each frame is still one group, which a browser can skip when it is out of view. */
    size_t frames = 0;
    for (const Node *node = player_timeline(&footage)->animations->target->first; node;
         node = node->next)
        frames += node_is_drawn(node);
    assert_int_equal(frames, 200);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_shape_with_animated_geometry_keeps_its_type),
        FIXTURE_TEST(what_starts_at_nothing_is_kept),
        FIXTURE_TEST(a_transform_over_animation_is_left_alone),
        FIXTURE_TEST(animations_aimed_by_href_are_kept),
        FIXTURE_TEST(ids_in_timing_are_renamed_everywhere_or_nowhere),
        FIXTURE_TEST(keyframes_in_a_shorthand_are_kept),
        FIXTURE_TEST(a_shorthand_that_is_not_understood_may_play_anything),
        FIXTURE_TEST(a_poster_and_a_sliver_are_kept),
        FIXTURE_TEST(the_cascade_is_unchanged),
        FIXTURE_TEST(rounded_times_and_splines_stay_valid),
        FIXTURE_TEST(an_invalid_animation_still_has_no_effect),
        FIXTURE_TEST(what_people_and_scripts_need_stays),
        FIXTURE_TEST(a_fragment_keeps_its_names),
        FIXTURE_TEST(a_long_recording_shrinks_and_has_no_more_to_animate),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
