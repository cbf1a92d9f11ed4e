#include "rewrite/baked/puppet.h"

#include "base/lanes.h"
#include "base/number.h"
#include "base/rank.h"
#include "rewrite/baked/knit.h"
#include "rewrite/baked/unseen.h"
#include "scene/polygon.h"

/* In picture heights. Each vertex has a depth of its own within this range, or else it would be
 * welded to any edge that it happens to lie on. */
constexpr float THICKNESS = 0.01f;
/* The mean squared error, in levels, that rounding leaves in colours that have only been dimmed. */
constexpr double ROUNDED_COLOUR = 3.0;

typedef struct {
    int frame_count;
    bool wraps, exact;
    const vec2s *positions; /* as a Fabric's, in picture heights from the centre */
    float *lifts;           /* every triangle in one frame, then the next frame */
    float *brightness;      /* likewise */
} Puppet;

static void pose_puppet(const Scene *scene, double seconds, Pose *pose)
{
    const Puppet *puppet = scene->source;
    const Mesh *mesh = &scene->mesh;
    const double frames = seconds * scene->fps, slack = 1e-6;
    const int frame = min_int((int)(frames + slack), puppet->frame_count - 1);
    const int next = (frame + 1) % puppet->frame_count;
    const vec2s *from = puppet->positions + (size_t)frame * mesh->vertex_count;
    const vec2s *to = puppet->positions + (size_t)next * mesh->vertex_count;
    const float share =
        frames - frame > slack && (next || puppet->wraps) ? (float)(frames - frame) : 0;
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const vec2s point = glms_vec2_lerp(from[i], to[i], share);
        pose->positions[i].x = point.x;
        pose->positions[i].y = point.y;
    }
    const size_t first = (size_t)frame * mesh->triangle_count;
    memcpy(pose->lift, puppet->lifts + first, mesh->triangle_count * sizeof *pose->lift);
    pose->brightness = puppet->brightness + first;
    pose->camera = (Camera){.eye = {{0, 0, 1}},
                            .right = {{1, 0, 0}},
                            .up = {{0, 1, 0}},
                            .back = {{0, 0, 1}},
                            .zoom = 1,
                            .near = THICKNESS,
                            .orthographic = true};
}

static float luminosity(Rgba colour)
{
    return (float)(colour.r + colour.g + colour.b);
}

static float brightness_of(Rgba colour, Rgba full)
{
    return luminosity(colour) / max_float(luminosity(full), 1);
}

static Rgba brightest_colour(const Reel *reel, const Strand *strand)
{
    Rgba brightest = strand_patch(reel, strand, 0)->colour;
    for (int age = 1; age < strand->length; age++)
        if (luminosity(strand_patch(reel, strand, age)->colour) > luminosity(brightest))
            brightest = strand_patch(reel, strand, age)->colour;
    return brightest;
}

/* In the frame where the patch is largest, and so plainest to see. */
static bool triangulate(Polygon *polygon, const Reel *reel, const Links *links,
                        const Strand *strand)
{
    const vec2s *corners = nullptr;
    float largest = 0;
    for (int age = 0; age < strand->length; age++) {
        const Lookup *lookup = &links[strand_frame(reel, strand, age)].lookup;
        if (!corners || lookup->areas[strand->patches[age]] > largest) {
            largest = lookup->areas[strand->patches[age]];
            corners = drawing_corners(lookup->drawing, strand->patches[age]);
        }
    }
    polygon->points.count = 0;
    for (uint32_t i = 0; corners && i < strand_patch(reel, strand, 0)->corner_count; i++)
        ARRAY_PUSH(polygon->arena, &polygon->points, (Point){{corners[i].x, corners[i].y, 0}});
    return polygon_triangulate(polygon);
}

/* Each strand has the material of its own number. */
static bool make_mesh(Arena *arena, const Reel *reel, const Links *links, const Fabric *fabric,
                      Mesh *mesh)
{
    Polygon polygon = {.arena = arena};
    ARRAY(Triangle) triangles = {};
    Material *materials = ARENA_NEW(arena, Material, fabric->strands.count);
    for (uint32_t i = 0; i < fabric->strands.count; i++) {
        const Strand *strand = &fabric->strands.items[i];
        const Rgba colour = brightest_colour(reel, strand);
        materials[i] = (Material){
            .colour = glms_vec4_divs((vec4s){{colour.r, colour.g, colour.b, colour.a}}, UINT8_MAX),
            .unlit = true};
        if (!triangulate(&polygon, reel, links, strand))
            return false;
        for (size_t j = 0; j < polygon.ears.count; j++) {
            const uint32_t *corner = polygon.ears.items[j].corner, *vertex = strand->vertices;
            ARRAY_PUSH(arena, &triangles,
                       (Triangle){{vertex[corner[0]], vertex[corner[1]], vertex[corner[2]]}, i});
        }
    }
    *mesh = (Mesh){.positions = ARENA_NEW(arena, vec3s, fabric->vertex_count),
                   .triangles = triangles.items,
                   .materials = materials,
                   .vertex_count = fabric->vertex_count,
                   .triangle_count = triangles.count,
                   .material_count = fabric->strands.count};
    return true;
}

static void place_vertices(const Reel *reel, Fabric *fabric, Mesh *mesh)
{
    const float width = (float)reel->width, height = (float)reel->height;
    for (size_t i = 0; i < fabric->vertex_count * (size_t)reel->count; i++) {
        vec2s *point = &fabric->positions[i];
        *point = (vec2s){{(point->x - width / 2) / height, .5f - point->y / height}};
    }
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        mesh->positions[i] =
            (vec3s){{fabric->positions[i].x, fabric->positions[i].y, THICKNESS * rank_scatter(i)}};
}

/* A patch's place in its drawing is its lift, in steps that no vertex's own depth can undo. */
static void paint_triangles(const Reel *reel, const Fabric *fabric, const Mesh *mesh,
                            Puppet *puppet)
{
    for (size_t i = 0; i < mesh->triangle_count * (size_t)reel->count; i++) {
        puppet->lifts[i] = LIFT_HIDDEN;
        puppet->brightness[i] = 1;
    }
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        const Strand *strand = &fabric->strands.items[mesh->triangles[i].material];
        const Rgba full = brightest_colour(reel, strand);
        for (int age = 0; age < strand->length; age++) {
            const size_t index = (size_t)strand_frame(reel, strand, age) * mesh->triangle_count + i;
            puppet->lifts[index] = 2 * THICKNESS * (float)(strand->patches[age] + 1);
            puppet->brightness[index] =
                brightness_of(strand_patch(reel, strand, age)->colour, full);
        }
    }
}

static bool can_be_exact(const Reel *reel, const Links *links, const Fabric *fabric)
{
    double area = 0, error = 0;
    for (size_t i = 0; i < fabric->strands.count; i++) {
        const Strand *strand = &fabric->strands.items[i];
        const Rgba full = brightest_colour(reel, strand);
        for (int age = 0; age < strand->length; age++) {
            const Lookup *lookup = &links[strand_frame(reel, strand, age)].lookup;
            if (lookup->drawing->stroked)
                return false;
            const Rgba colour = strand_patch(reel, strand, age)->colour;
            const Float4 miss =
                lanes_from_rgba(full) * brightness_of(colour, full) - lanes_from_rgba(colour);
            const float size = lookup->areas[strand->patches[age]];
            area += size;
            error += size * lanes_sum(miss * miss * (Float4){1, 1, 1, 0});
        }
    }
    return error <= ROUNDED_COLOUR * area;
}

bool puppet_is_exact(const Scene *scene)
{
    return ((const Puppet *)scene->source)->exact;
}

bool puppet_make(Arena *arena, const Reel *reel, Scene *scene)
{
    Arena *scratch = arena_create(arena);
    const Links *links = follow_patches(scratch, reel);
    const double duration = round(reel->seconds * 1000) / 1000;
    *scene = (Scene){.pose = pose_puppet,
                     .width = reel->width,
                     .height = reel->height,
                     .duration = duration,
                     .fps = reel->count / duration,
                     .plays_once = !reel->loops,
                     .background = reel->drawings[0].backdrop};
    Fabric fabric;
    const bool made =
        knit(arena, reel, links, &fabric) && make_mesh(arena, reel, links, &fabric, &scene->mesh);
    if (made) {
        const size_t count = scene->mesh.triangle_count * (size_t)reel->count;
        Puppet puppet = {.frame_count = reel->count,
                         .wraps = reel->loops,
                         .exact = can_be_exact(reel, links, &fabric),
                         .positions = fabric.positions,
                         .lifts = ARENA_NEW(arena, float, count),
                         .brightness = ARENA_NEW(arena, float, count)};
        unseen_fill(scratch, reel, links, &fabric);
        place_vertices(reel, &fabric, &scene->mesh);
        paint_triangles(reel, &fabric, &scene->mesh, &puppet);
        scene->source = ARENA_COPY(arena, &puppet, 1);
    }
    arena_destroy(scratch);
    return made;
}
