#include "toy.h"

#include "base/scan.h"
#include "film/reference.h"
#include "plan/search.h"
#include "scene/load.h"
#include "svg/document.h"

typedef struct {
    Scene scene;
    Footage reference;
    Encoding encoding;
} Result;

static Result *encode(Fixture *fixture, SvgoptPoster poster)
{
    Job *job = &fixture->job;
    fixture->options = (SvgoptOptions){
        .budget = 20000,
        .fast = true,
        .poster = poster,
        .scene = {.width = TOY_SIDE, .height = TOY_SIDE, .duration = 1, .fps = TOY_FRAMES}};
    SvgoptInput input = {.path = "corpora/models/car.obj"};
    Bytes file;
    assert_true(file_read(job, job->arena, input.path, &file));
    input.data = file.data;
    input.size = file.size;
    Result *result = ARENA_NEW(job->arena, Result, 1);
    assert_true(scene_load(job, &input, &result->scene));
    result->reference = reference_footage(job, &result->scene);
    assert_true(search_encode(job, &result->scene, &result->reference, &result->encoding));
    assert_true(result->encoding.svg.size <= fixture->options.budget);
    return result;
}

/* The file as a viewer that plays no animation has it. */
static Bytes without_animation(Fixture *fixture, Bytes svg)
{
    Document document;
    assert_true(document_read(&fixture->job, fixture->job.arena, "test", svg, &document));
    for (Node *node = document.root, *next; node; node = next) {
        next = node_following(node, document.root);
        if (node_role(node) == ROLE_ANIMATION)
            node_detach(node);
    }
    return document_write(fixture->job.arena, &document);
}

/* The group that the hiding <set> is in. */
static Bytes poster_in(Bytes svg)
{
    const char *start = strstr(svg.data, "<set attributeName=\"display\" to=\"none\"/>");
    assert_non_null(start);
    while (!starts_with(start, "<g"))
        start--;
    return (Bytes){start, (size_t)(strstr(start, "</g>") - start) + strlen("</g>")};
}

static double decibels(Fixture *fixture, Footage reference, Footage result, int frames)
{
    const FidelitySetup setup = {TOY_SIDE, TOY_SIDE, TOY_FRAMES, frames, frames};
    Fidelity fidelity;
    assert_true(fidelity_measure(&fixture->job, &setup, &reference, &result, &fidelity));
    return fidelity.psnr;
}

static double still_decibels(Fixture *fixture, const Result *result)
{
    return decibels(fixture, result->reference,
                    fixture_play(fixture, without_animation(fixture, result->encoding.svg)), 1);
}

static void assert_hidden_while_playing(Fixture *fixture, Bytes svg)
{
    const Bytes poster = poster_in(svg);
    Text rest = {.arena = fixture->job.arena};
    text_append(&rest, svg.data, (size_t)(poster.data - svg.data));
    text_add(&rest, poster.data + poster.size);
    assert_float_equal(decibels(fixture, fixture_play(fixture, svg),
                                fixture_play(fixture, bytes_of(rest.data)), TOY_FRAMES),
                       FIDELITY_MAX_DB, 0);
}

static void the_rough_poster_is_a_likeness_within_4_percent(void **state)
{
    const Result *result = encode(*state, SVGOPT_POSTER_ROUGH);
    assert_true(25 * poster_in(result->encoding.svg).size <= result->encoding.svg.size);
    assert_true(still_decibels(*state, result) > 15);
    assert_hidden_while_playing(*state, result->encoding.svg);
}

static void the_full_poster_is_the_first_frame_and_stands_in_for_reduced_motion(void **state)
{
    const Result *result = encode(*state, SVGOPT_POSTER_FULL);
    const Bytes svg = result->encoding.svg;
    assert_float_equal(still_decibels(*state, result),
                       decibels(*state, result->reference, fixture_play(*state, svg), 1), 1);
    assert_contains(svg.data, "@media(prefers-reduced-motion)");
    assert_hidden_while_playing(*state, svg);
}

static void with_no_poster_there_is_nothing_to_hide(void **state)
{
    assert_null(strstr(encode(*state, SVGOPT_POSTER_NONE)->encoding.svg.data, "display"));
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(the_rough_poster_is_a_likeness_within_4_percent),
        FIXTURE_TEST(the_full_poster_is_the_first_frame_and_stands_in_for_reduced_motion),
        FIXTURE_TEST(with_no_poster_there_is_nothing_to_hide),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
