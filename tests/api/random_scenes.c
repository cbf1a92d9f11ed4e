/* Any scene, at any budget, gives a well-formed file that fits, or says that none does. */
#include "support.h"

#include "base/text.h"

#include <glib.h>
#include <libxml/parser.h>

enum {
    SEEDS = 60,
    AMPLE_BUDGET = 30000,
};

/* On a coarse lattice, so that many faces are flat, repeated, coplanar or crossing. */
static Bytes random_model(Arena *arena, GRand *random)
{
    Text obj = {.arena = arena};
    text_add(&obj, "v 0 0 0\nv 3 0 1\nv 0 3 2\nf 1 2 3\n");
    const int vertices = g_rand_int_range(random, 4, 24);
    for (int i = 3; i < vertices; i++) {
        text_add(&obj, "v");
        for (int axis = 0; axis < 3; axis++)
            text_printf(&obj, " %d", g_rand_int_range(random, 0, 4));
        text_add(&obj, "\n");
    }
    for (int faces = g_rand_int_range(random, 0, 16); faces; faces--) {
        const int corners = g_rand_int_range(random, 2, 6);
        text_add(&obj, corners == 2 ? "l" : "f");
        for (int i = 0; i < corners; i++)
            text_printf(&obj, " %d", g_rand_int_range(random, 1, vertices + 1));
        text_add(&obj, "\n");
    }
    return (Bytes){obj.data, obj.length};
}

static SvgoptOptions random_options(GRand *random)
{
    SvgoptOptions options = {};
    options.budget = (size_t)100 << g_rand_int_range(random, 0, 10);
    options.budget_of = (SvgoptSizeKind)g_rand_int_range(random, 0, 3);
    options.poster = (SvgoptPoster)g_rand_int_range(random, 0, 3);
    options.fast = g_rand_boolean(random);
    SvgoptSceneOptions *scene = &options.scene;
    scene->width = g_rand_int_range(random, 16, 80);
    scene->height = g_rand_int_range(random, 16, 80);
    scene->duration = g_rand_int_range(random, 20, 900) / 1000.0;
    scene->motion = (SvgoptMotion)g_rand_int_range(random, 0, 5);
    scene->view = (SvgoptView)g_rand_int_range(random, 0, 3);
    scene->once = g_rand_boolean(random);
    scene->distance = g_rand_int_range(random, 0, 4) ? 1 : 0.3;
    scene->background = g_rand_int_range(random, 0, 4) ? nullptr : "teal";
    scene->title = g_rand_int_range(random, 0, 4) ? nullptr : "<&\"]]>";
    return options;
}

static void check_result(guint32 seed, const SvgoptOptions *options, const SvgoptResult *result)
{
    const SvgoptReport *report = &result->report;
    const size_t sizes[] = {strlen(result->svg), report->gzip, report->zstd};
    if (sizes[options->budget_of] > options->budget || !(report->psnr >= 15))
        fail_msg("seed %u: %zu of %zu bytes, %g dB", seed, sizes[options->budget_of],
                 options->budget, report->psnr);
    xmlDoc *document =
        xmlReadMemory(result->svg, (int)report->bytes, nullptr, nullptr, XML_PARSE_NONET);
    if (!document || strstr(result->svg, "nan"))
        fail_msg("seed %u: %s", seed, result->svg);
    xmlFreeDoc(document);
}

static void every_result_is_well_formed_and_fits(void **state)
{
    Arena *arena = ((Fixture *)*state)->job.arena;
    int encoded = 0;
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const Bytes obj = random_model(arena, random);
        const SvgoptOptions options = random_options(random);
        SvgoptResult result;
        SvgoptDiagnostic diagnostic;
        const SvgoptStatus status = svgopt_encode(&(SvgoptInput){"a.obj", obj.data, obj.size},
                                                  &options, &result, &diagnostic);
        if (status == SVGOPT_OK)
            check_result(seed, &options, &result);
        else if (status != SVGOPT_UNREACHABLE || options.budget >= AMPLE_BUDGET)
            fail_msg("seed %u: %s", seed, diagnostic.message);
        encoded += status == SVGOPT_OK;
        svgopt_result_free(&result);
    }
    assert_true(encoded > SEEDS / 3);
}

int main()
{
    const struct CMUnitTest tests[] = {FIXTURE_TEST(every_result_is_well_formed_and_fits)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
