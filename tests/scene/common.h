/* What the tests of scenes share. */
#ifndef SVGOPT_TESTS_SCENE_COMMON_H
#define SVGOPT_TESTS_SCENE_COMMON_H

#include "film/reference.h"
#include "scene/load.h"
#include "scene/paint.h"
#include "scene/reading.h"
#include "support.h"

#include <stdlib.h>

#define assert_near(value, expected, tolerance)                                                    \
    do {                                                                                           \
        if (!(fabs((double)(value) - (expected)) <= (tolerance)))                                  \
            fail_msg("%s is %g, not %g", #value, (double)(value), (double)(expected));             \
    } while (0)

#define assert_rgba(pixel, ...) assert_memory_equal(&(pixel), (&(Rgba){__VA_ARGS__}), sizeof(Rgba))

#define TRIANGLE "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"

static inline const char *write_text(Fixture *fixture, const char *name, const char *text)
{
    return fixture_write(fixture, name, bytes_of(text));
}

static inline const char *write_picture(Fixture *fixture, const char *name, int width, int height,
                                        Rgba *pixels)
{
    return fixture_write(fixture, name,
                         image_encode_png(fixture->job.arena, &(Image){width, height, pixels}));
}

/* `path` may be nullptr, for a cube or a noise terrain. */
static inline SvgoptInput input_at(Fixture *fixture, const char *path)
{
    Bytes file = {};
    fixture->job.status = SVGOPT_OK;
    if (path && !file_read(&fixture->job, fixture->job.arena, path, &file))
        fail_msg("%s", fixture->job.diagnostic.message);
    return (SvgoptInput){path ? path : "input", file.data, file.size};
}

static inline Scene *load(Fixture *fixture, const char *path)
{
    const SvgoptInput input = input_at(fixture, path);
    Scene *scene = ARENA_NEW(fixture->job.arena, Scene, 1);
    if (!scene_load(&fixture->job, &input, scene))
        fail_msg("%s", fixture->job.diagnostic.message);
    return scene;
}

static inline Model *load_model(Fixture *fixture, const char *path)
{
    const SvgoptInput input = input_at(fixture, path);
    Reading reading = {
        &fixture->job, input.path, {input.data, input.size}, .options = fixture->options.scene};
    Model *model = ARENA_NEW(fixture->job.arena, Model, 1);
    if (!reading_run(&reading, model))
        fail_msg("%s", fixture->job.diagnostic.message);
    return model;
}

/* The message with which loading fails. */
static inline const char *refusal(Fixture *fixture, const char *path, SvgoptStatus status)
{
    const SvgoptInput input = input_at(fixture, path);
    Scene scene;
    assert_false(scene_load(&fixture->job, &input, &scene));
    assert_int_equal(fixture->job.status, status);
    return fixture->job.diagnostic.message;
}

static inline void assert_refused(Fixture *fixture, const char *path, SvgoptStatus status,
                                  const char *words)
{
    const char *message = refusal(fixture, path, status);
    assert_contains(message, words);
}

static inline Pose pose_at(Fixture *fixture, const Scene *scene, double seconds)
{
    Pose pose = model_create_pose(fixture->job.arena, &(Model){.mesh = scene->mesh});
    scene->pose(scene, seconds, &pose);
    return pose;
}

/* In picture heights from the centre, with y up. */
static inline vec2s on_screen(const Camera *camera, vec3s point)
{
    const vec3s offset = glms_vec3_sub(point, camera->eye);
    const float depth = camera->orthographic ? 1 : -glms_vec3_dot(offset, camera->back);
    return (vec2s){{glms_vec3_dot(offset, camera->right) * camera->zoom / depth,
                    glms_vec3_dot(offset, camera->up) * camera->zoom / depth}};
}

static inline Image draw(Fixture *fixture, const Scene *scene, double seconds)
{
    const Footage footage = reference_footage(&fixture->job, scene);
    Image frame = image_create(fixture->job.arena, scene->width, scene->height);
    footage.draw(&footage, 0, seconds, ALL_ROWS, &frame);
    return frame;
}

/* `x` and `y` are shares of the picture, from its top left. */
static inline const Rgba *pixel_at(const Image *image, double x, double y)
{
    return &image->pixels[(int)(y * image->height) * image->width + (int)(x * image->width)];
}

/* Looks straight along -Z, unlit, so that a square fills 95% of a small picture. */
static inline void look_straight_on(Fixture *fixture)
{
    SvgoptSceneOptions *options = &fixture->options.scene;
    options->width = 100;
    options->motion = SVGOPT_MOTION_STILL;
    options->view = SVGOPT_VIEW_ORTHOGRAPHIC;
    options->azimuth = options->elevation = (SvgoptNumber){true, 0};
    options->unlit = true;
}

static inline void assert_same_picture(const Image *a, const Image *b)
{
    enum {
        ONE_SAMPLE = 17,
    };
    const uint8_t *x = (const uint8_t *)a->pixels, *y = (const uint8_t *)b->pixels;
    for (size_t i = 0; i < sizeof(Rgba) * (size_t)a->width * (size_t)a->height; i++)
        assert_in_range(abs(x[i] - y[i]), 0, ONE_SAMPLE);
}

static inline Rgba colour_of(const Mesh *mesh, size_t triangle)
{
    return paint_pack(mesh->materials[mesh->triangles[triangle].material].colour);
}

#endif
