#include "toy.h"

#include "base/rank.h"
#include "rewrite/baked/puppet.h"
#include "rewrite/baked/unseen.h"
#include "rewrite/baked/vet.h"
#include "rewrite/rewrite.h"
#include "svg/player.h"

enum {
    SIDE = 256,
    FRAMES = 72,
    SECONDS = 3,
    WALLS = 9,
    SLOTS = WALLS / 2 + 2, /* the most that show at once, and the lid */
};

typedef enum {
    AS_SLOTS,
    AS_DISPLAY_FLIPBOOK,
    AS_CHAINED_SETS,
    AS_CSS_FLIPBOOK,
    AS_FILM_STRIP,
} Form;

/* A turning tub with its back faces culled, as other tools bake one. */
typedef struct {
    Form form;
    bool shaded, once;
    float turns;         /* 0 for 1 */
    int cut;             /* the frame from which it is small and elsewhere; 0 for none */
    const char *root;    /* attributes, or nullptr */
    const char *prelude; /* the root's first children, or nullptr */
} Bake;

static float tub_angle(const Bake *bake, int frame, float wall)
{
    return 2 * GLM_PIf * (wall / WALLS + (bake->turns ? bake->turns : 1) * (float)frame / FRAMES);
}

static vec2s tub_corner(const Bake *bake, int frame, int wall, bool top)
{
    const float angle = tub_angle(bake, frame, (float)(wall % WALLS)), radius = top ? 60 : 80;
    const vec2s at = {{radius * sinf(angle), radius * cosf(angle) * .4f + (top ? -50.f : 50.f)}};
    return bake->cut && frame >= bake->cut ? (vec2s){{50 + at.y / 2, 60 + at.x / 2}}
                                           : glms_vec2_adds(at, SIDE / 2.f);
}

/* The wall in a slot; WALLS for the lid, and -1 for none. */
static int wall_in(const Bake *bake, int frame, int slot)
{
    for (int wall = 0; wall <= WALLS; wall++)
        if ((wall == WALLS || cosf(tub_angle(bake, frame, (float)wall + .5f)) > -.1f) && !slot--)
            return wall;
    return -1;
}

static void write_points(Text *out, const Bake *bake, int frame, int wall)
{
    for (int i = 0; i < (wall == WALLS ? WALLS : 4); i++) {
        const vec2s at = wall < 0        ? GLMS_VEC2_ZERO
                         : wall == WALLS ? tub_corner(bake, frame, i, true)
                                         : tub_corner(bake, frame, wall + i / 2, i % 3 == 0);
        text_printf(out, "%s%.1f,%.1f", i ? " " : "", at.x, at.y);
    }
}

static void write_fill(Text *out, const Bake *bake, int frame, int wall)
{
    const float light = bake->shaded && wall < WALLS
                            ? .6f + .4f * sinf(tub_angle(bake, frame, (float)wall))
                            : (float)(wall + 4) / (WALLS + 4);
    text_printf(out, "#%02x%02x40", (int)(250 * light), (int)(120 * light));
}

static void write_slots(Text *out, const Bake *bake)
{
    for (int slot = 0; slot < SLOTS; slot++) {
        text_add(out, "<polygon>");
        for (int fill = 0; fill < 2; fill++) {
            text_printf(out,
                        "<animate attributeName='%s' dur='%ds' calcMode='discrete' %s values='",
                        fill ? "fill" : "points", SECONDS,
                        bake->once ? "fill='freeze'" : "repeatCount='indefinite'");
            for (int frame = 0; frame < FRAMES; frame++) {
                (fill ? write_fill : write_points)(out, bake, frame, wall_in(bake, frame, slot));
                text_add(out, frame + 1 < FRAMES ? ";" : "'/>");
            }
        }
        text_add(out, "</polygon>");
    }
}

static void open_frame(Text *out, Form form, int frame)
{
    const double length = (double)SECONDS / FRAMES;
    if (form == AS_DISPLAY_FLIPBOOK)
        text_printf(
            out,
            "<g display='none'><animate attributeName='display' values='none;inline;none' "
            "keyTimes='0;%.3f;%.3f' calcMode='discrete' dur='%d' repeatCount='indefinite'/>",
            (double)frame / FRAMES, (frame + 1.0) / FRAMES, SECONDS);
    else if (form == AS_CHAINED_SETS)
        text_printf(out,
                    "<g visibility='hidden'><set id='f%d' attributeName='visibility' to='visible' "
                    "begin='%sf%d.end' dur='%.6f'/>",
                    frame, frame ? "" : "0;", (frame + FRAMES - 1) % FRAMES, length);
    else if (form == AS_CSS_FLIPBOOK)
        text_printf(out, "<g class='f' style='animation-delay:%.3fs'>", frame * length);
    else
        text_printf(out, "<g transform='translate(%d)'>", frame * SIDE);
}

static void write_drawings(Text *out, const Bake *bake)
{
    text_printf(out,
                "<style>.f{opacity:0;animation:f %ds step-end infinite}"
                "@keyframes f{0%%{opacity:1}%.2f%%{opacity:0}}"
                ".s{animation:s %ds steps(%d) infinite}"
                "@keyframes s{to{transform:translate(-%dpx)}}</style><g class='%s'>",
                SECONDS, 100.0 / FRAMES, SECONDS, FRAMES, FRAMES * SIDE,
                bake->form == AS_FILM_STRIP ? "s" : "");
    for (int frame = 0; frame < FRAMES; frame++) {
        open_frame(out, bake->form, frame);
        for (int slot = 0; wall_in(bake, frame, slot) >= 0; slot++) {
            text_add(out, "<path d='M");
            write_points(out, bake, frame, wall_in(bake, frame, slot));
            text_add(out, "Z' fill='");
            write_fill(out, bake, frame, wall_in(bake, frame, slot));
            text_add(out, "'/>");
        }
        text_add(out, "</g>");
    }
    text_add(out, "</g>");
}

static Bytes baked(Fixture *fixture, Bake bake)
{
    Text out = {.arena = fixture->job.arena};
    text_printf(&out, "<svg xmlns='" SVG_NAMESPACE "' viewBox='0 0 %d %d' %s>%s", SIDE, SIDE,
                bake.root ? bake.root : "", bake.prelude ? bake.prelude : "");
    (bake.form == AS_SLOTS ? write_slots : write_drawings)(&out, &bake);
    text_add(&out, "</svg>");
    return (Bytes){out.data, out.length};
}

static bool qualifies(Fixture *fixture, Bake bake)
{
    Reel reel;
    const Footage footage = fixture_play(fixture, baked(fixture, bake));
    return vet_only_shapes(player_timeline(&footage)) &&
           reel_read(&fixture->job, fixture->job.arena, player_timeline(&footage), &reel);
}

static Reel reel_of(Fixture *fixture, Bake bake)
{
    const Footage footage = fixture_play(fixture, baked(fixture, bake));
    Reel reel;
    assert_true(vet_only_shapes(player_timeline(&footage)));
    assert_true(reel_read(&fixture->job, fixture->job.arena, player_timeline(&footage), &reel));
    return reel;
}

static Rewritten shrink(Fixture *fixture, Bake bake, size_t budget)
{
    fixture->options.budget = budget;
    fixture->options.fast = true;
    Rewritten result;
    if (!rewrite_svg(&fixture->job, "tub", baked(fixture, bake), &result))
        fail_msg("%s", fixture->job.diagnostic.message);
    assert_true(!budget || result.svg.size <= budget);
    return result;
}

/* Only the optimiser centres the viewBox. */
static bool was_encoded_anew(const Rewritten *result)
{
    return strstr(result->svg.data, "viewBox=\"-") != nullptr;
}

static void every_way_of_showing_frames_reads_as_the_same_drawings(void **state)
{
    const Reel slots = reel_of(*state, (Bake){AS_SLOTS});
    for (Form form = AS_SLOTS; form <= AS_FILM_STRIP; form++) {
        const Reel reel = reel_of(*state, (Bake){form});
        assert_int_equal(reel.count, FRAMES);
        assert_float_equal(reel.seconds, SECONDS, 1e-3);
        assert_true(reel.loops);
        for (int frame = 0; frame < reel.count; frame++)
            assert_true(drawing_equals(&reel.drawings[frame], &slots.drawings[frame]));
    }
}

static void each_face_is_followed_and_its_hidden_corners_carry_on(void **state)
{
    Arena *arena = ((Fixture *)*state)->job.arena;
    const Bake bake = {.shaded = true};
    const Reel reel = reel_of(*state, bake);
    const Links *links = follow_patches(arena, &reel);
    Fabric fabric;
    assert_true(knit(arena, &reel, links, &fabric));
    assert_int_equal(fabric.strands.count, WALLS + 1);
    assert_int_equal(fabric.vertex_count, 2 * WALLS);

    unseen_fill(arena, &reel, links, &fabric);
    for (size_t i = 0; i < fabric.vertex_count * FRAMES; i++) {
        float miss = INFINITY;
        for (int corner = 0; corner < 2 * WALLS; corner++) {
            const vec2s at =
                tub_corner(&bake, (int)(i / fabric.vertex_count), corner / 2, corner % 2);
            miss = fminf(miss, glms_vec2_distance(at, fabric.positions[i]));
        }
        assert_true(miss < 2);
    }
}

static void cuts_are_found_and_so_is_a_loop_that_ends_elsewhere(void **state)
{
    Arena *arena = ((Fixture *)*state)->job.arena;
    const Bake bakes[] = {{.cut = 20}, {.once = true}, {.shaded = true, .turns = 4.f / WALLS}};
    for (size_t i = 0; i < COUNT_OF(bakes); i++) {
        const Reel reel = reel_of(*state, bakes[i]);
        const Links *links = follow_patches(arena, &reel);
        for (int frame = 0; frame < FRAMES; frame++)
            assert_int_equal(links[frame].after_cut, !frame || frame == bakes[i].cut);
    }
}

static void the_result_is_a_fraction_of_the_size_and_looks_alike(void **state)
{
    const Bake bakes[] = {
        {AS_SLOTS},
        {.shaded = true},
        {.cut = 20},
        {.root = "style='background:#135'"},
        {AS_CSS_FLIPBOOK, .prelude = "<rect width='100%' height='100%' fill='tan'/>"},
    };
    for (size_t i = 0; i < COUNT_OF(bakes); i++) {
        const Rewritten result = shrink(*state, bakes[i], baked(*state, (Bake){}).size / 3);
        assert_true(was_encoded_anew(&result));
        assert_true(result.fidelity.psnr > 26);
    }
}

static void a_quality_is_measured_against_the_input(void **state)
{
    Fixture *fixture = *state;
    fixture->options.quality = 27;
    const Rewritten result = shrink(fixture, (Bake){AS_SLOTS}, 0);
    assert_true(was_encoded_anew(&result));
    assert_true(result.fidelity.psnr >= 27);
}

static void a_film_that_plays_once_holds_its_end(void **state)
{
    const Bake bake = {.once = true, .turns = .25f};
    const Rewritten result = shrink(*state, bake, 3000);
    assert_true(was_encoded_anew(&result));
    const Image wanted =
        picture_at(*state, fixture_play(*state, baked(*state, bake)), 1.5 * SECONDS);
    const Image held = picture_at(*state, fixture_play(*state, result.svg), 1.5 * SECONDS);
    assert_in_range(colour_gap(held.pixels[40 * TOY_SIDE + 31], wanted.pixels[40 * TOY_SIDE + 31]),
                    0, 9);
}

static void a_budget_that_the_same_picture_fits_changes_nothing(void **state)
{
    const Rewritten result = shrink(*state, (Bake){AS_SLOTS}, 1000000);
    assert_false(was_encoded_anew(&result));
}

static void names_notices_and_the_size_are_kept(void **state)
{
    const Rewritten result = shrink(
        *state,
        (Bake){.root =
                   "width='100%' role='img' aria-labelledby='name' xmlns:dc='urn:dc' fill='red'",
               .prelude = "<title id='name'>A &amp; B</title><desc>It turns.</desc>"
                          "<!-- Licence: CC0 --><!-- frame 1 --><style>/* (c) Tubs --*/</style>"
                          "<metadata><dc:creator>Tubs</dc:creator></metadata>"},
        5000);
    assert_true(was_encoded_anew(&result));
    fixture_play(*state, result.svg);
    const char *kept[] = {" width=\"100%\" role=\"img\" aria-labelledby=\"name\"",
                          "<title id=\"name\">A &amp; B</title><desc>It turns.</desc>",
                          "Licence: CC0", "(c) Tubs", "<dc:creator>Tubs</dc:creator>"};
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        assert_contains(result.svg.data, kept[i]);
    assert_null(strstr(result.svg.data, "height="));
    assert_null(strstr(result.svg.data, "frame 1"));
}

static void what_cannot_be_carried_over_rules_it_out(void **state)
{
    const char *extras[] = {
        "<script>go()</script>",
        "<text>Tub</text>",
        "<a href='page.html'><path d='M0 0h9v9'/></a>",
        "<circle r='9'/>",
        "<path d='M0 0q9 0 9 9'/>",
        "<path d='M0 0h30v30h-30zM9 9v9h9v-9z'/>",
        "<path d='M0 0h9v9' stroke='red'/>",
        "<path d='M0 0h9v9' stroke='#000' stroke-width='8'/>",
        "<path d='M0 0h9v9' fill='url(#shine)'/>",
        "<path d='M0 0h9v9' filter='blur(2px)'/>",
        "<path d='M0 0h9v9' style='mix-blend-mode:screen'/>",
        "<path d='M0 0h9v9' onclick='go()'/>",
        "<path d='M0 0h9v9' aria-label='Corner'/>",
        "<path d='M0 0h9v9'><title>Corner</title></path>",
        "<path d='M0 0h9v9'><set attributeName='fill' to='red' begin='click'/></path>",
        "<path><animate attributeName='d' values='M0 0h9v9;M0 0h99v9' dur='3'/></path>",
        "<g opacity='.5'><path d='M0 0h9v9'/></g>",
        "<style>polygon:hover{fill:red}</style>",
        "<style>@media(prefers-color-scheme:dark){polygon{opacity:.5}}</style>",
    };
    assert_true(qualifies(*state, (Bake){.prelude = "<path d='M0 0h9v9'/>"}));
    for (size_t i = 0; i < COUNT_OF(extras); i++)
        if (qualifies(*state, (Bake){.prelude = extras[i]}))
            fail_msg("%s would be lost", extras[i]);
    assert_false(qualifies(*state, (Bake){.root = "onload='go()'"}));
}

static void a_thin_stroke_of_the_fills_colour_is_only_a_cover_for_seams(void **state)
{
    const Reel reel = reel_of(
        *state, (Bake){.prelude = "<defs><path id='p' d='M0 0h9v9' stroke-width='.5'/></defs>"
                                  "<use href='#p' x='5' fill='red' stroke='#f00'/>"});
    assert_true(reel.drawings[0].stroked);
    assert_float_equal(reel.drawings[0].corners.items[1].x, 14, 0);
    assert_int_equal(colour_gap(reel.drawings[0].patches.items[0].colour, RED), 0);
}

static void polygons_that_never_last_are_not_a_film(void **state)
{
    Reel reel = reel_of(*state, (Bake){AS_SLOTS});
    uint32_t seed = 0;
    for (Drawing *drawing = reel.drawings; drawing < reel.drawings + reel.count; drawing++)
        for (size_t i = 0; i < drawing->corners.count; i++, seed += 2)
            drawing->corners.items[i] =
                (vec2s){{SIDE * rank_scatter(seed), SIDE * rank_scatter(seed + 1)}};
    Scene scene;
    assert_false(puppet_make(((Fixture *)*state)->job.arena, &reel, &scene));
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(every_way_of_showing_frames_reads_as_the_same_drawings),
        FIXTURE_TEST(each_face_is_followed_and_its_hidden_corners_carry_on),
        FIXTURE_TEST(cuts_are_found_and_so_is_a_loop_that_ends_elsewhere),
        FIXTURE_TEST(the_result_is_a_fraction_of_the_size_and_looks_alike),
        FIXTURE_TEST(a_quality_is_measured_against_the_input),
        FIXTURE_TEST(a_film_that_plays_once_holds_its_end),
        FIXTURE_TEST(a_budget_that_the_same_picture_fits_changes_nothing),
        FIXTURE_TEST(names_notices_and_the_size_are_kept),
        FIXTURE_TEST(what_cannot_be_carried_over_rules_it_out),
        FIXTURE_TEST(a_thin_stroke_of_the_fills_colour_is_only_a_cover_for_seams),
        FIXTURE_TEST(polygons_that_never_last_are_not_a_film),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
