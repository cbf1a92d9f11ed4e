#include "toy.h"

#include "base/rank.h"
#include "prepare/boxtree.h"

static const Detail generous = {
    .triangles = 1000, .pixels = 1, .colour_error = 1, .most_faces = 1000};

static Model prepare(Fixture *fixture, const Scene *scene, Detail detail)
{
    Arena *arena = fixture->job.arena;
    const Groundwork groundwork = prepare_groundwork(arena, scene, detail.most_faces);
    bool lossy;
    return prepare_model(arena, &groundwork, &detail, &lossy);
}

/* In pixels from the top left. */
static vec2s corner_at(const Scene *scene, const Model *model, const Face *face, uint32_t corner)
{
    const uint32_t vertex = model->corners[face->first_corner + corner % face->corner_count].vertex;
    const vec3s at = anchor_position(&model->vertices[vertex], scene->mesh.positions);
    return (vec2s){{(at.x + .5f) * TOY_SIDE, (.5f - at.y) * TOY_SIDE}};
}

static float total_area(const Scene *scene, const Model *model)
{
    float twice = 0;
    for (const Face *face = model->faces; face < model->faces + model->face_count; face++)
        for (uint32_t i = 0; i < face->corner_count; i++)
            twice -= glms_vec2_cross(corner_at(scene, model, face, i),
                                     corner_at(scene, model, face, i + 1));
    return twice / 2;
}

/* -1 or 1 for a face that is wholly left or right of `x`, and 0 for one that lies across it. */
static int side_of_line(const Scene *scene, const Model *model, const Face *face, float x)
{
    bool left = false, right = false;
    for (uint32_t i = 0; i < face->corner_count; i++) {
        left |= corner_at(scene, model, face, i).x < x - .01f;
        right |= corner_at(scene, model, face, i).x > x + .01f;
    }
    return right - left;
}

/* In pixels: of the edges that only one face has. */
static float open_length(const Model *model)
{
    float length = 0;
    for (uint32_t i = 0; i < model->edge_count; i++)
        if (model->edge_corners.start[i + 1] - model->edge_corners.start[i] == 1)
            length += fabsf(model->edges[i].length);
    return length;
}

static void cards_that_cross_are_cut_where_they_do(void **state)
{
    const Scene *scene =
        TOY(*state, {10, 10, 22, 20, RED, -1, {{3, 0}}}, {10, 10, 22, 20, BLUE, 1, {{-3, 0}}});
    const Model model = prepare(*state, scene, generous);
    for (uint32_t i = 0; i < model.face_count; i++)
        assert_int_not_equal(side_of_line(scene, &model, &model.faces[i], 14), 0);
    assert_float_equal(total_area(scene, &model), 240, .01);
}

static void small_cards_that_only_overlap_are_left_whole(void **state)
{
    const Scene *scene = TOY(*state, {10, 10, 22, 20, RED}, {15, 12, 25, 22, BLUE, 1, {{3, 0}}});
    assert_int_equal(prepare(*state, scene, generous).face_count, 4);
}

static void a_texture_is_cut_between_its_colours_and_its_holes_are_dropped(void **state)
{
    Scene *scene = TOY(*state, {10, 10, 25, 25, {255, 255, 255, 255}});
    scene->mesh.materials[0].texture = &(Image){3, 1, (Rgba[]){RED, BLUE, CLEAR}};
    scene->mesh.uv = (vec2s[]){{{0, 1}}, {{0, 0}}, {{1, 0}}, {{0, 1}}, {{1, 0}}, {{1, 1}}};
    const Model model = prepare(*state, scene, generous);
    for (const Face *face = model.faces; face < model.faces + model.face_count; face++) {
        const int side = side_of_line(scene, &model, face, 15);
        assert_int_not_equal(side, 0);
        assert_in_range(colour_gap(lanes_to_rgba(face->colour), side < 0 ? RED : BLUE), 0, 1);
    }
    assert_float_equal(total_area(scene, &model), 150, .01);
}

static void a_large_card_is_cut_into_families_that_still_meet(void **state)
{
    const Scene *scene = TOY(*state, {2, 2, 62, 52, RED});
    const Model model = prepare(*state, scene, generous);
    assert_true(model.face_count > 2);
    for (const Face *face = model.faces; face < model.faces + model.face_count; face++)
        assert_int_equal(face->family, face->triangle);
    assert_float_equal(total_area(scene, &model), 3000, .1);
    assert_float_equal(open_length(&model), 220, .1);
}

static void a_corner_that_lies_on_an_edge_is_welded_into_it(void **state)
{
    const Scene *scene = TOY(*state, {0, 0, 10, 20, RED}, {10, 5, 20, 15, BLUE});
    const Model model = prepare_uncut(((Fixture *)*state)->job.arena, scene);
    assert_float_equal(open_length(&model), 60 + 40 - 2 * 10, .01);
}

static void cards_are_welded_only_if_they_stay_together(void **state)
{
    Arena *arena = ((Fixture *)*state)->job.arena;
    const Card moving = {10, 0, 20, 10, BLUE, .offset = toy_slide};
    const Scene *together = TOY(*state, {0, 0, 10, 10, RED, .offset = toy_slide}, moving);
    assert_int_equal(prepare_uncut(arena, together).vertex_count, 6);
    assert_int_equal(prepare_uncut(arena, TOY(*state, {0, 0, 10, 10, RED}, moving)).vertex_count,
                     8);
}

static void a_dense_sheet_is_simplified_and_keeps_its_shape(void **state)
{
    enum {
        ACROSS = 16
    };
    Card tiles[ACROSS * ACROSS];
    for (int y = 0; y < ACROSS; y++)
        for (int x = 0; x < ACROSS; x++)
            tiles[y * ACROSS + x] = (Card){x, y, x + 1, y + 1, RED};
    const Scene *scene = toy_scene(*state, tiles, COUNT_OF(tiles));
    for (size_t i = 0; i < scene->mesh.triangle_count; i++)
        scene->mesh.triangles[i].material = 0;
    Detail detail = generous;
    detail.triangles = 50;
    detail.pixels = .1f;
    const Model model = prepare(*state, scene, detail);
    assert_in_range(model.face_count, 2, 50);
    assert_float_equal(total_area(scene, &model), ACROSS * ACROSS, .01);
}

static void the_box_tree_finds_just_the_boxes_that_touch(void **state)
{
    Arena *arena = ((Fixture *)*state)->job.arena;
    Box boxes[100];
    for (uint32_t i = 0; i < COUNT_OF(boxes); i++) {
        const vec3s at = {{rank_scatter(3 * i), rank_scatter(3 * i + 1), rank_scatter(3 * i + 2)}};
        boxes[i] = box_around(&at, 1, .15f);
    }
    const BoxTree tree = boxtree_build(arena, boxes, COUNT_OF(boxes));
    Indices found = {};
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        int times_found[COUNT_OF(boxes)] = {};
        boxtree_find(arena, &tree, boxes[i], &found);
        for (size_t j = 0; j < found.count; j++)
            times_found[found.items[j]]++;
        for (size_t j = 0; j < COUNT_OF(boxes); j++) {
            const Int4 apart = (boxes[i].low > boxes[j].high) | (boxes[j].low > boxes[i].high);
            assert_int_equal(times_found[j], !(apart[0] | apart[1] | apart[2]));
        }
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(cards_that_cross_are_cut_where_they_do),
        FIXTURE_TEST(small_cards_that_only_overlap_are_left_whole),
        FIXTURE_TEST(a_texture_is_cut_between_its_colours_and_its_holes_are_dropped),
        FIXTURE_TEST(a_large_card_is_cut_into_families_that_still_meet),
        FIXTURE_TEST(a_corner_that_lies_on_an_edge_is_welded_into_it),
        FIXTURE_TEST(cards_are_welded_only_if_they_stay_together),
        FIXTURE_TEST(a_dense_sheet_is_simplified_and_keeps_its_shape),
        FIXTURE_TEST(the_box_tree_finds_just_the_boxes_that_touch),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
