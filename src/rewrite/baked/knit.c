#include "rewrite/baked/knit.h"

enum {
    SHORTEST_MEAN_LIFE = 4,        /* in frames */
    MOST_CORNER_FRAMES = 24000000, /* all strands' corners times all frames */
    MOST_VERTICES_TRIED = 8,       /* at one point */
};

/* Each corner of each strand starts as a vertex of its own. */
typedef struct {
    Arena *arena;
    const Reel *reel;
    const Links *links;
    uint32_t **vertex_of; /* for each frame and corner */
    uint32_t *parent;
    uint32_t *points; /* for each vertex and frame, or NONE; kept up to date for the roots */
    uint32_t count;
} Knitting;

static Strand trace(Knitting *k, Pool *pool, int first_frame, uint32_t patch, uint32_t *trail)
{
    const Reel *reel = k->reel;
    const uint32_t corner_count = reel->drawings[first_frame].patches.items[patch].corner_count;
    Strand strand = {.first_frame = first_frame, .patches = trail};
    while (patch != NONE && strand.length < reel->count) {
        const int frame = strand_frame(reel, &strand, strand.length);
        uint32_t *vertex =
            k->vertex_of[frame] + reel->drawings[frame].patches.items[patch].first_corner;
        if (*vertex != NONE)
            break;
        for (uint32_t i = 0; i < corner_count; i++)
            vertex[i] = k->count + i;
        trail[strand.length++] = patch;
        patch = k->links[frame].next[patch];
    }
    strand.patches = memcpy(POOL_NEW(pool, uint32_t, (size_t)strand.length), trail,
                            (size_t)strand.length * sizeof *trail);
    strand.vertices = POOL_NEW(pool, uint32_t, corner_count);
    for (uint32_t i = 0; i < corner_count; i++)
        strand.vertices[i] = k->count++;
    return strand;
}

/* First from where patches appear; what is left goes right round the loop. */
static void find_strands(Arena *arena, Knitting *k, Fabric *fabric)
{
    Pool pool = {.arena = arena};
    uint32_t *trail = ARENA_NEW(k->arena, uint32_t, (size_t)k->reel->count);
    for (int turn = 0; turn < 2 * k->reel->count; turn++) {
        const int frame = turn % k->reel->count;
        const Drawing *drawing = &k->reel->drawings[frame];
        for (uint32_t i = 0; i < drawing->patches.count; i++) {
            if (k->vertex_of[frame][drawing->patches.items[i].first_corner] == NONE &&
                (turn > frame || k->links[frame].previous[i] == NONE))
                ARRAY_PUSH(arena, &fabric->strands, trace(k, &pool, frame, i, trail));
        }
    }
}

static uint32_t *points_of(const Knitting *k, uint32_t vertex)
{
    return k->points + (size_t)vertex * (size_t)k->reel->count;
}

/* Two vertices are one if they are never seen apart. */
static bool unite(Knitting *k, uint32_t kept, uint32_t absorbed)
{
    uint32_t *a = points_of(k, kept);
    const uint32_t *b = points_of(k, absorbed);
    for (int i = 0; i < k->reel->count; i++)
        if (a[i] != b[i] && a[i] != NONE && b[i] != NONE)
            return false;
    for (int i = 0; i < k->reel->count; i++)
        a[i] = a[i] == NONE ? b[i] : a[i];
    k->parent[absorbed] = kept;
    return true;
}

static void unite_at_point(Knitting *k, int frame, uint32_t point)
{
    const Buckets *at = &k->links[frame].lookup.at_point;
    uint32_t distinct[MOST_VERTICES_TRIED];
    size_t count = 0;
    for (uint32_t i = at->start[point]; i < at->start[point + 1]; i++) {
        const uint32_t vertex = sets_root(k->parent, k->vertex_of[frame][at->members[i]]);
        size_t j = 0;
        while (j < count && distinct[j] != vertex && !unite(k, distinct[j], vertex))
            j++;
        if (j == count && count < MOST_VERTICES_TRIED)
            distinct[count++] = vertex;
    }
}

static void share_vertices(Knitting *k)
{
    const Reel *reel = k->reel;
    k->parent = sets_create(k->arena, k->count);
    k->points = sets_none(k->arena, (size_t)k->count * (size_t)reel->count);
    for (int frame = 0; frame < reel->count; frame++)
        for (size_t i = 0; i < reel->drawings[frame].corners.count; i++)
            points_of(k, k->vertex_of[frame][i])[frame] = k->links[frame].lookup.point_of[i];
    for (int frame = 0; frame < reel->count; frame++)
        for (uint32_t point = 0; point < reel->drawings[frame].corners.count; point++)
            unite_at_point(k, frame, point);
}

static void number_vertices(Arena *arena, const Knitting *k, Fabric *fabric)
{
    const Reel *reel = k->reel;
    uint32_t *number = sets_none(k->arena, k->count);
    for (uint32_t i = 0; i < k->count; i++)
        if (k->parent[i] == i)
            number[i] = (uint32_t)fabric->vertex_count++;
    for (size_t i = 0; i < fabric->strands.count; i++) {
        const Strand *strand = &fabric->strands.items[i];
        for (uint32_t j = 0; j < strand_patch(reel, strand, 0)->corner_count; j++)
            strand->vertices[j] = number[sets_root(k->parent, strand->vertices[j])];
    }
    fabric->positions = ARENA_NEW(arena, vec2s, fabric->vertex_count * (size_t)reel->count);
    for (uint32_t i = 0; i < k->count; i++) {
        for (size_t frame = 0; number[i] != NONE && frame < (size_t)reel->count; frame++) {
            const uint32_t point = points_of(k, i)[frame];
            fabric->positions[frame * fabric->vertex_count + number[i]] =
                point == NONE ? (vec2s){{NAN, NAN}} : reel->drawings[frame].corners.items[point];
        }
    }
}

bool knit(Arena *arena, const Reel *reel, const Links *links, Fabric *fabric)
{
    Knitting k = {.arena = arena_create(arena), .reel = reel, .links = links};
    k.vertex_of = ARENA_NEW(k.arena, uint32_t *, (size_t)reel->count);
    size_t patch_count = 0;
    for (int frame = 0; frame < reel->count; frame++) {
        k.vertex_of[frame] = sets_none(k.arena, reel->drawings[frame].corners.count);
        patch_count += reel->drawings[frame].patches.count;
    }
    *fabric = (Fabric){};
    find_strands(arena, &k, fabric);
    const bool worth_it = patch_count &&
                          patch_count >= SHORTEST_MEAN_LIFE * fabric->strands.count &&
                          k.count <= MOST_CORNER_FRAMES / (uint32_t)reel->count;
    if (worth_it) {
        share_vertices(&k);
        number_vertices(arena, &k, fabric);
    }
    arena_destroy(k.arena);
    return worth_it;
}
