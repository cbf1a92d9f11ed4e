#include "base/sizes.h"
#include "svg/player.h"

#include "common.h"

static const char *round_trip(Fixture *fixture, Bytes file)
{
    Document document;
    if (!document_read(&fixture->job, fixture->job.arena, "in.svg", file, &document))
        fail_msg("%s", fixture->job.diagnostic.message);
    return document_write(fixture->job.arena, &document).data;
}

static void assert_refused(Fixture *fixture, Bytes file, const char *cause)
{
    Footage footage;
    fixture->job.status = SVGOPT_OK;
    assert_false(player_open(&fixture->job, fixture->job.arena, "in.svg", file, &footage));
    assert_int_equal(fixture->job.status, SVGOPT_BAD_INPUT);
    assert_contains(fixture->job.diagnostic.message, "in.svg");
    assert_contains(fixture->job.diagnostic.message, cause);
}

static const char *repeated(Fixture *fixture, const char *text, int times)
{
    Text all = {.arena = fixture->job.arena};
    while (times--)
        text_add(&all, text);
    return all.data;
}

static void text_stays_text(void **state)
{
    const Bytes file = svg_of(*state, "<!-- note --><text font-family='\"A\" B' x=\"1&#10;2\">a "
                                      "&lt; b &amp; ]]&gt; é</text><?keep this?>");
    assert_string_equal(round_trip(*state, file), file.data);
}

static void other_encodings_and_gzip_give_the_same_document(void **state)
{
    Fixture *fixture = *state;
    const char *clean = OPENING "<text>é</text></svg>";
    const char *latin =
        "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n" OPENING "<text>\xe9</text></svg>";
    assert_string_equal(round_trip(fixture, bytes_of(latin)), clean);
    assert_string_equal(
        round_trip(fixture, bytes_of("\xef\xbb\xbf" OPENING "<text>é</text></svg>")), clean);
    assert_string_equal(round_trip(fixture, sizes_gzip(fixture->job.arena, bytes_of(clean))),
                        clean);

    Text wide = {.arena = fixture->job.arena};
    text_add(&wide, "\xff\xfe");
    for (const char *at = strchr(latin, '\n') + 1; *at; at++)
        text_append(&wide, (char[]){*at, 0}, 2);
    assert_string_equal(round_trip(fixture, (Bytes){wide.data, wide.length}), clean);
}

static void internal_entities_are_expanded(void **state)
{
    const char *file = "<!DOCTYPE svg [<!ENTITY ns '" SVG_NAMESPACE
                       "'><!ENTITY dot '<circle r=\"1\"/>'>]><svg xmlns='&ns;'>&dot;&dot;</svg>";
    assert_string_equal(round_trip(*state, bytes_of(file)),
                        "<svg xmlns=\"" SVG_NAMESPACE
                        "\"><circle r=\"1\"/><circle r=\"1\"/></svg>");
}

static void no_other_file_is_read(void **state)
{
    Fixture *fixture = *state;
    const char *secret =
        fixture_write(fixture, "secret.txt", bytes_of("<!ATTLIST svg leak CDATA 'yes'>"));
    Pool pool = {.arena = fixture->job.arena};
    const char *subset = pool_printf(&pool, "<!DOCTYPE svg SYSTEM '%s'>" OPENING "</svg>", secret);
    assert_null(strstr(round_trip(fixture, bytes_of(subset)), "leak"));
    const char *entity =
        pool_printf(&pool, "<!DOCTYPE svg [<!ENTITY e SYSTEM '%s'>]>" OPENING "&e;</svg>", secret);
    assert_refused(fixture, bytes_of(entity), "external");
}

static void bad_input_is_refused_with_its_cause(void **state)
{
    Fixture *fixture = *state;
    assert_refused(fixture, bytes_of(OPENING "\n<g>\n</svg>"), "in.svg:3:");
    assert_refused(fixture, bytes_of("<html/>"), "not an <svg>");
    assert_refused(fixture, bytes_of(""), "empty");
    const Bytes packed = sizes_gzip(fixture->job.arena, svg_of(fixture, "<g/>"));
    assert_refused(fixture, (Bytes){packed.data, packed.size - 9}, "cut short");
}

static void expansion_and_depth_are_limited(void **state)
{
    Fixture *fixture = *state;
    assert_refused(fixture, svg_of(fixture, repeated(fixture, "<g>", DOCUMENT_MAX_DEPTH)),
                   "nested");

    Text laughs = {.arena = fixture->job.arena}, uses = {.arena = fixture->job.arena};
    text_add(&laughs, "<!DOCTYPE svg [<!ENTITY e0 'ha'>");
    text_add(&uses, "<rect id='u0'/>");
    for (int i = 1; i <= 40; i++) {
        text_printf(&laughs, "<!ENTITY e%d '&e%d;&e%d;'>", i, i - 1, i - 1);
        text_printf(&uses, "<g id='u%d'><use href='#u%d'/><use href='#u%d'/></g>", i, i - 1, i - 1);
    }
    text_add(&laughs, "]>" OPENING "&e40;</svg>");
    assert_refused(fixture, bytes_of(laughs.data), "entit");
    assert_refused(fixture, svg_of(fixture, uses.data), "<use> expands");
}

static void a_very_long_attribute_is_whole(void **state)
{
    Fixture *fixture = *state;
    Pool pool = {.arena = fixture->job.arena};
    const Bytes file = svg_of(fixture, pool_printf(&pool, "<path d=\"%s\"/>",
                                                   repeated(fixture, "M1 2L3 4 5 6", 1000000)));
    assert_int_equal(strlen(round_trip(fixture, file)), file.size);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(text_stays_text),
        FIXTURE_TEST(other_encodings_and_gzip_give_the_same_document),
        FIXTURE_TEST(internal_entities_are_expanded),
        FIXTURE_TEST(no_other_file_is_read),
        FIXTURE_TEST(bad_input_is_refused_with_its_cause),
        FIXTURE_TEST(expansion_and_depth_are_limited),
        FIXTURE_TEST(a_very_long_attribute_is_whole),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
