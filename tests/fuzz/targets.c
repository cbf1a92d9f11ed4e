#include "targets.h"

#include "scene/load.h"
#include "scene/obj/mtl.h"
#include "svg/css.h"
#include "svg/path.h"
#include "svg/selector.h"
#include "svg/timing.h"
#include "svg/transform.h"

#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition) ((condition) ? (void)0 : fault(#condition))

[[noreturn]] static void fault(const char *condition)
{
    (void)fprintf(stderr, "not true: %s\n", condition);
    abort();
}

static bool is_finite(vec3s point)
{
    return isfinite(point.x) && isfinite(point.y) && isfinite(point.z);
}

static void check_scene(Job *job, const Scene *scene)
{
    const Mesh *mesh = &scene->mesh;
    REQUIRE(scene->width > 0 && scene->height > 0 && scene->duration > 0 && scene->fps > 0);
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        REQUIRE(mesh->triangles[i].material < mesh->material_count);
        for (int corner = 0; corner < 3; corner++)
            REQUIRE(mesh->triangles[i].vertex[corner] < mesh->vertex_count);
    }
    Pose pose = {.positions = ARENA_COPY(job->arena, mesh->positions, mesh->vertex_count),
                 .lift = ARENA_NEW(job->arena, float, mesh->triangle_count)};
    scene->pose(scene, scene->duration / 3, &pose);
    REQUIRE(is_finite(pose.camera.eye) && isfinite(pose.camera.zoom) && pose.camera.near > 0);
    for (size_t i = 0; i < mesh->vertex_count; i++)
        REQUIRE(is_finite(pose.positions[i]));
}

static bool load(Job *job, const char *path, Bytes text)
{
    Scene scene;
    if (!scene_load(job, &(SvgoptInput){path, text.data, text.size}, &scene))
        return false;
    check_scene(job, &scene);
    return true;
}

static bool parse_obj(Job *job, Bytes text)
{
    return load(job, "tests/fuzz/inputs/mtl/model.obj", text);
}

static bool parse_grid(Job *job, Bytes text)
{
    return load(job, "heights.asc", text);
}

static bool parse_scene(Job *job, Bytes text)
{
    return load(job, "tests/fuzz/inputs/obj/scene.json", text);
}

static bool parse_cube(Job *job, Bytes text)
{
    SvgoptOptions *options = ARENA_COPY(job->arena, job->options, 1);
    options->scene.cube = (SvgoptCubeOptions){.moves = text.data, .size = 2 + (int)(text.size % 4)};
    job->options = options;
    return load(job, nullptr, (Bytes){});
}

static bool parse_mtl(Job *job, Bytes text)
{
    MtlMaterials materials = {};
    if (!mtl_read(job, "library.mtl", text, &materials))
        return false;
    for (size_t i = 0; i < materials.count; i++)
        for (int channel = 0; channel < 4; channel++)
            REQUIRE(isfinite(materials.items[i].colour.raw[channel]));
    return true;
}

static bool refuse(Job *job)
{
    return job_fail(job, SVGOPT_BAD_INPUT, "not understood");
}

static Text empty_text(Job *job)
{
    Text text = {.arena = job->arena};
    text_add(&text, "");
    return text;
}

/* Path data and transform lists. Whatever is written back must parse again. */
static bool parse_path(Job *job, Bytes text)
{
    Pool pool = {.arena = job->arena};
    Value value, again;
    if (transform_parse(&pool, text.data, SYNTAX_ATTRIBUTE, &value)) {
        Text out = empty_text(job);
        transform_write(&out, &value, EXACT_PLACES, SYNTAX_ATTRIBUTE);
        REQUIRE(transform_parse(&pool, out.data, SYNTAX_ATTRIBUTE, &again));
        return true;
    }
    const bool whole = path_parse(&pool, text.data, &value);
    path_flatten(&pool, &value);
    for (PathStyle style = PATH_ABSOLUTE; whole && style <= PATH_SHORTEST; style++) {
        Text out = empty_text(job);
        path_write(&out, &value, 3, style);
        REQUIRE(path_parse(&pool, out.data, &again));
    }
    return whole || refuse(job);
}

static bool parse_timing(Job *job, Bytes text)
{
    Pool pool = {.arena = job->arena};
    double seconds;
    REQUIRE(!clock_parse(text.data, &seconds) || isfinite(seconds));
    const Cues cues = cues_parse(&pool, text.data);
    for (size_t i = 0; i < cues.count; i++)
        if (cues.items[i].kind == CUE_INVALID)
            return refuse(job);
    Text out = empty_text(job);
    cues_write(&out, cues);
    const Cues again = cues_parse(&pool, out.data);
    REQUIRE(again.count == cues.count);
    for (size_t i = 0; i < cues.count; i++)
        REQUIRE(again.items[i].kind == cues.items[i].kind);
    return true;
}

static bool parse_css(Job *job, Bytes text)
{
    Pool pool = {.arena = job->arena};
    css_parse_declarations(&pool, text.data, &(Declarations){});
    const Sheet sheet = css_parse_sheet(&pool, text.data);
    for (const Rule *rule = sheet.rules; rule; rule = rule->next) {
        selector_parse(&pool, rule->prelude, &(Selector){});
        for (size_t i = 0; i < rule->declarations.count; i++)
            transform_parse(&pool, rule->declarations.items[i].value, SYNTAX_CSS, &(Value){});
    }
    Text out = empty_text(job);
    if (sheet.understood)
        css_write_rules(&out, sheet.rules);
    return sheet.understood || refuse(job);
}

const FuzzTarget fuzz_targets[] = {
    {"obj", parse_obj},       {"mtl", parse_mtl},   {"grid", parse_grid},
    {"scene", parse_scene},   {"cube", parse_cube}, {"path", parse_path},
    {"timing", parse_timing}, {"css", parse_css},   {0},
};

typedef struct {
    const FuzzTarget *target;
    Bytes text;
} Attempt;

static bool attempt(Job *job, void *context)
{
    const Attempt *given = context;
    const Bytes text = {arena_string(job->arena, given->text.data, given->text.size),
                        given->text.size};
    const bool accepted = given->target->parse(job, text);
    REQUIRE(accepted == (job->status == SVGOPT_OK));
    REQUIRE(accepted || *job->diagnostic.message);
    return accepted;
}

bool fuzz_run(const FuzzTarget *target, Bytes text)
{
    const SvgoptOptions options = {.threads = 1, .scene = {.fps = 2}};
    return job_run(&options, nullptr, attempt, &(Attempt){target, text}) == SVGOPT_OK;
}
