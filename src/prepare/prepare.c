#include "prepare/prepare.h"

#include "prepare/cuts.h"
#include "prepare/weld.h"

Groundwork prepare_groundwork(Arena *arena, const Scene *scene, size_t most_faces)
{
    const Survey survey = survey_scene(arena, scene);
    const Draft whole = simplify_nothing(arena, scene);
    return (Groundwork){survey, simplify(arena, &survey, &whole, most_faces, 0, most_faces)};
}

static Cutting start_cutting(Arena *arena, const Survey *survey, const Draft *draft)
{
    Cutting cutting = {.arena = arena, .survey = survey, .draft = draft};
    for (uint32_t i = 0; i < draft->mesh.triangle_count; i++)
        ARRAY_PUSH(arena, &cutting.pieces, piece_whole(i));
    return cutting;
}

Model prepare_model(Arena *arena, const Groundwork *groundwork, const Detail *detail, bool *lossy)
{
    Arena *scratch = arena_create(arena);
    const Draft draft = simplify(scratch, &groundwork->survey, &groundwork->draft,
                                 detail->triangles, detail->pixels, detail->most_faces);
    Cutting cutting = start_cutting(scratch, &groundwork->survey, &draft);

    /* Each kind of cut has its own allowance, so that none can starve the next. */
    cutting.most = cutting.pieces.count + detail->most_faces / 2;
    cut_crossings(&cutting);
    cutting.most = cutting.pieces.count + detail->most_faces;
    const bool rough = cut_colours(&cutting, detail->colour_error);
    *lossy = rough || draft.mesh.triangle_count < groundwork->draft.mesh.triangle_count;
    cutting.most = cutting.pieces.count + detail->most_faces / 4;
    cut_large(&cutting);

    const Model model = weld_pieces(arena, &cutting);
    arena_destroy(scratch);
    return model;
}

Model prepare_uncut(Arena *arena, const Scene *scene)
{
    Arena *scratch = arena_create(arena);
    const Survey survey = survey_scene(scratch, scene);
    const Draft draft = simplify_nothing(scratch, scene);
    Cutting cutting = start_cutting(scratch, &survey, &draft);
    cut_colours(&cutting, INFINITY);
    const Model model = weld_pieces(arena, &cutting);
    arena_destroy(scratch);
    return model;
}
