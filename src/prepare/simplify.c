#include "prepare/simplify.h"

#include "base/sets.h"

#include <float.h>
#include <meshoptimizer.h>

/* A corner with all that it looks like. meshoptimizer keeps the seams where wedges differ. */
typedef struct {
    vec3s position;
    vec2s uv;
    Rgba tint;
    uint32_t material;
} Wedge;

typedef struct {
    Wedge *wedges;
    uint32_t *corner; /* for each wedge: a corner of the draft that has it */
    unsigned *indices;
    size_t wedge_count, index_count;
} Wedges;

Draft simplify_nothing(Arena *arena, const Scene *scene)
{
    return (Draft){scene->mesh, sets_create(arena, scene->mesh.triangle_count)};
}

static bool is_lifted(const Survey *survey, const Draft *draft, size_t triangle)
{
    return survey->lifted[draft->origin[triangle]];
}

static Wedge wedge_at(const Survey *survey, const Mesh *mesh, size_t corner)
{
    const Triangle *triangle = &mesh->triangles[corner / 3];
    const bool textured = mesh->uv && mesh->materials[triangle->material].texture;
    /* Adding zero turns -0 into 0, since wedges are compared as bytes. */
    return (Wedge){glms_vec3_adds(survey->blend[triangle->vertex[corner % 3]], 0),
                   textured ? mesh->uv[corner] : GLMS_VEC2_ZERO,
                   mesh->tints ? mesh->tints[corner] : (Rgba){}, triangle->material};
}

/* Lifted triangles are lines and flat drawings, not surfaces, and are left out. */
static Wedges find_wedges(Arena *arena, const Survey *survey, const Draft *draft)
{
    const size_t corner_count = 3 * draft->mesh.triangle_count;
    Wedges found = {.wedges = ARENA_NEW(arena, Wedge, corner_count),
                    .corner = ARENA_NEW(arena, uint32_t, corner_count),
                    .indices = ARENA_NEW(arena, unsigned, corner_count)};
    for (uint32_t corner = 0; corner < corner_count; corner++) {
        if (!is_lifted(survey, draft, corner / 3)) {
            found.corner[found.index_count] = corner;
            found.wedges[found.index_count++] = wedge_at(survey, &draft->mesh, corner);
        }
    }
    meshopt_generateVertexRemap(found.indices, nullptr, found.index_count, found.wedges,
                                found.index_count, sizeof(Wedge));
    for (size_t i = 0; i < found.index_count; i++) {
        if (found.indices[i] == found.wedge_count) {
            found.wedges[found.wedge_count] = found.wedges[i];
            found.corner[found.wedge_count++] = found.corner[i];
        }
    }
    return found;
}

static void collapse(Wedges *w, size_t triangles, float error)
{
    if (w->index_count > 3 * triangles)
        w->index_count =
            meshopt_simplify(w->indices, w->indices, w->index_count, w->wedges->position.raw,
                             w->wedge_count, sizeof(Wedge), 3 * triangles, error, 0, nullptr);
}

/* For meshes whose seams or loose parts stop edges from collapsing. */
static void cluster(Arena *arena, Wedges *w, size_t triangles)
{
    const unsigned *indices = ARENA_COPY(arena, w->indices, w->index_count);
    w->index_count = meshopt_simplifySloppy(w->indices, indices, w->index_count,
                                            w->wedges->position.raw, w->wedge_count, sizeof(Wedge),
#if MESHOPTIMIZER_VERSION >= 250
                                            nullptr, /* no locked vertices */
#endif
                                            3 * triangles, FLT_MAX, nullptr);
}

static void add_triangle(Draft *result, uint32_t *origin, const Draft *draft,
                         const uint32_t corner[3])
{
    const Mesh *from = &draft->mesh;
    Mesh *to = &result->mesh;
    const size_t triangle = to->triangle_count++;
    origin[triangle] = draft->origin[corner[0] / 3];
    to->triangles[triangle].material = from->triangles[corner[0] / 3].material;
    for (size_t i = 0; i < 3; i++) {
        to->triangles[triangle].vertex[i] = from->triangles[corner[i] / 3].vertex[corner[i] % 3];
        if (from->uv)
            to->uv[3 * triangle + i] = from->uv[corner[i]];
        if (from->tints)
            to->tints[3 * triangle + i] = from->tints[corner[i]];
    }
}

/* Clustering joins corners from distant parts of a texture, so such a triangle keeps one texel. */
static void forget_mapping(Mesh *mesh, size_t first_triangle)
{
    for (size_t corner = 3 * first_triangle; mesh->uv && corner < 3 * mesh->triangle_count;
         corner++)
        mesh->uv[corner] = mesh->uv[corner - corner % 3];
}

Draft simplify(Arena *arena, const Survey *survey, const Draft *draft, size_t wanted, float pixels,
               size_t most)
{
    if (draft->mesh.triangle_count <= wanted)
        return *draft;
    Arena *scratch = arena_create(arena);
    Wedges wedges = find_wedges(scratch, survey, draft);
    const size_t lifted_count = draft->mesh.triangle_count - wedges.index_count / 3;
    const float size =
        meshopt_simplifyScale(wedges.wedges->position.raw, wedges.wedge_count, sizeof(Wedge));
    collapse(&wedges, most, FLT_MAX);
    collapse(&wedges, wanted, pixels / (size * survey->pixels_per_unit));
    const bool stuck = wedges.index_count / 3 > 2 * most;
    if (stuck)
        cluster(scratch, &wedges, most);

    const size_t count = lifted_count + wedges.index_count / 3;
    uint32_t *origin = ARENA_NEW(arena, uint32_t, count);
    Draft result = {draft->mesh, origin};
    result.mesh.triangle_count = 0;
    result.mesh.triangles = ARENA_NEW(arena, Triangle, count);
    result.mesh.uv = draft->mesh.uv ? ARENA_NEW(arena, vec2s, 3 * count) : nullptr;
    result.mesh.tints = draft->mesh.tints ? ARENA_NEW(arena, Rgba, 3 * count) : nullptr;
    for (uint32_t i = 0; i < draft->mesh.triangle_count; i++)
        if (is_lifted(survey, draft, i))
            add_triangle(&result, origin, draft, (uint32_t[]){3 * i, 3 * i + 1, 3 * i + 2});
    for (const unsigned *i = wedges.indices; i < wedges.indices + wedges.index_count; i += 3)
        add_triangle(&result, origin, draft,
                     (uint32_t[]){wedges.corner[i[0]], wedges.corner[i[1]], wedges.corner[i[2]]});
    if (stuck)
        forget_mapping(&result.mesh, lifted_count);
    arena_destroy(scratch);
    return result;
}
