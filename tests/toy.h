/* Tiny scenes of coloured cards, seen square on, for testing the renderer and the optimiser. */
#ifndef SVGOPT_TESTS_TOY_H
#define SVGOPT_TESTS_TOY_H

#include "support.h"

#include "base/number.h"
#include "film/film.h"
#include "prepare/prepare.h"

/* A card names only the fields that it needs. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

enum {
    TOY_SIDE = 64,
    TOY_FRAMES = 24,
    TOY_MS = 1200,
};

constexpr Rgba RED = {255, 0, 0, 255};
constexpr Rgba GREEN = {0, 255, 0, 255};
constexpr Rgba BLUE = {0, 0, 255, 255};
constexpr Rgba CLEAR = {};

/* In pixels: x and y from the top left, and z towards the viewer. Card n has triangles 2n and
 * 2n + 1. */
typedef struct {
    float left, top, right, bottom;
    Rgba colour;
    float z;
    vec2s tilt;                    /* what z gains on the way to the right, and to the bottom */
    vec3s (*offset)(float turn);   /* from 0 to 1 through the loop; or nullptr */
    int hidden_from, hidden_until; /* frames */
} Card;

static inline void toy_pose(const Scene *scene, double seconds, Pose *pose)
{
    const int frame = (int)(seconds * scene->fps + 1e-6);
    for (size_t i = 0; i < scene->mesh.material_count; i++) {
        const Card *card = (const Card *)scene->source + i;
        const vec3s by =
            card->offset ? card->offset((float)(seconds / scene->duration)) : GLMS_VEC3_ZERO;
        for (size_t j = 4 * i; j < 4 * i + 4; j++)
            pose->positions[j] =
                glms_vec3_muladds((vec3s){{by.x, -by.y, by.z}}, 1.f / TOY_SIDE, pose->positions[j]);
        if (frame >= card->hidden_from && frame < card->hidden_until)
            pose->lift[2 * i] = pose->lift[2 * i + 1] = LIFT_HIDDEN;
    }
    /* The near plane is at a z of TOY_SIDE. */
    pose->camera = (Camera){{{0, 0, 2}}, GLMS_XUP, GLMS_YUP, GLMS_ZUP, 1, 1, true};
}

static inline Scene *toy_scene(Fixture *fixture, const Card *cards, size_t count)
{
    Arena *arena = fixture->job.arena;
    const Mesh mesh = {.positions = ARENA_NEW(arena, vec3s, 4 * count),
                       .triangles = ARENA_NEW(arena, Triangle, 2 * count),
                       .materials = ARENA_NEW(arena, Material, count),
                       .vertex_count = 4 * count,
                       .triangle_count = 2 * count,
                       .material_count = count};
    for (uint32_t i = 0; i < count; i++) {
        const Card *card = &cards[i];
        for (uint32_t j = 0; j < 4; j++) {
            const bool right = j >= 2, bottom = j == 1 || j == 2;
            mesh.positions[4 * i + j] = glms_vec3_divs(
                (vec3s){{(right ? card->right : card->left) - TOY_SIDE / 2.f,
                         TOY_SIDE / 2.f - (bottom ? card->bottom : card->top),
                         card->z + card->tilt.x * (float)right + card->tilt.y * (float)bottom}},
                TOY_SIDE);
        }
        mesh.triangles[2 * i] = (Triangle){{4 * i, 4 * i + 1, 4 * i + 2}, i};
        mesh.triangles[2 * i + 1] = (Triangle){{4 * i, 4 * i + 2, 4 * i + 3}, i};
        const vec4s colour = {{card->colour.r, card->colour.g, card->colour.b, card->colour.a}};
        mesh.materials[i] = (Material){.colour = glms_vec4_divs(colour, 255), .unlit = true};
    }
    const Scene scene = {.mesh = mesh,
                         .pose = toy_pose,
                         .source = ARENA_COPY(arena, cards, count),
                         .width = TOY_SIDE,
                         .height = TOY_SIDE,
                         .duration = TOY_MS / 1000.0,
                         .fps = TOY_FRAMES * 1000.0 / TOY_MS};
    return ARENA_COPY(arena, &scene, 1);
}

/* TOY(fixture, {card}, {card}, ...) */
#define TOY(fixture, ...)                                                                          \
    toy_scene(fixture, (Card[]){__VA_ARGS__}, COUNT_OF(((Card[]){__VA_ARGS__})))

static inline vec3s toy_slide(float turn)
{
    return (vec3s){{24 * turn, 0, 0}};
}

static inline vec3s toy_circle(float turn)
{
    return (vec3s){{12 * cosf(2 * GLM_PIf * turn), 12 * sinf(2 * GLM_PIf * turn), 0}};
}

/* In front for the first half of the loop, and behind for the second. */
static inline vec3s toy_bob(float turn)
{
    return (vec3s){{0, 0, turn < .499f ? 8 : -8}};
}

/* With a face for each triangle, and a sample for each pixel or more. */
static inline Film *toy_film(Fixture *fixture, const Scene *scene)
{
    Arena *arena = fixture->job.arena;
    const Model model = prepare_uncut(arena, scene);
    const Film film = film_shoot(&fixture->job, arena, scene, ARENA_COPY(arena, &model, 1),
                                 4 * scene->width * scene->height);
    return ARENA_COPY(arena, &film, 1);
}

static inline Image picture_at(Fixture *fixture, Footage footage, double seconds)
{
    Image frame = image_create(fixture->job.arena, TOY_SIDE, TOY_SIDE);
    footage.draw(&footage, 0, seconds, ALL_ROWS, &frame);
    return frame;
}

static inline int colour_gap(Rgba a, Rgba b)
{
    return max_int(max_int(abs(a.r - b.r), abs(a.g - b.g)),
                   max_int(abs(a.b - b.b), abs(a.a - b.a)));
}

/* To within rounding. The colour is premultiplied. */
#define assert_pixel(image, x, y, ...)                                                             \
    do {                                                                                           \
        const Image image_ = (image);                                                              \
        const Rgba found_ = image_.pixels[(y) * image_.width + (x)];                               \
        if (colour_gap(found_, (__VA_ARGS__)) > 3)                                                 \
            fail_msg("the pixel is %d %d %d %d", found_.r, found_.g, found_.b, found_.a);          \
    } while (0)

#endif
