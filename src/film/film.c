#include "film/film.h"

#include "base/footage.h"
#include "base/number.h"
#include "film/census.h"
#include "film/pose.h"
#include "film/surface.h"
#include "film/view.h"

/* How many picture sizes from the centre a vertex may be. Further out, it moves too wildly. */
constexpr float REACH = 4.f;
constexpr float RESTING_PIXELS = 1e-3f;

typedef struct {
    Arena *arena;
    Pose pose;
    vec3s *positions;
    Projected *projected;
    bool *wild;
    Facets facets;
    Census *census;
} Studio;

typedef struct {
    Arena *arena;
    Film *film;
    int columns, rows; /* of cells */
    Studio *studios;   /* one for each worker */
} Shoot;

static Studio studio_create(Job *job, Arena *arena, const Shoot *shoot)
{
    const Model *model = shoot->film->model;
    return (Studio){.arena = arena,
                    .pose = pose_create(arena, shoot->film->scene),
                    .positions = ARENA_NEW(arena, vec3s, model->vertex_count),
                    .projected = ARENA_NEW(arena, Projected, model->vertex_count),
                    .wild = ARENA_NEW(arena, bool, model->vertex_count),
                    .census = census_create(job, arena, shoot->film, shoot->columns, shoot->rows)};
}

/* The grid shifts from frame to frame, so that thin faces are found in some. */
static Viewport shifted_viewport(const Shoot *shoot, size_t frame)
{
    Viewport viewport =
        view_fill(shoot->film->scene, shoot->columns * CELL_SIDE, shoot->rows * CELL_SIDE);
    viewport.centre_x += fmod((double)frame * 0.7548776662 + .5, 1) - .5;
    viewport.centre_y += fmod((double)frame * 0.5698402910 + .5, 1) - .5;
    return viewport;
}

static void place_vertices(const Film *film, Studio *studio, const Viewport *viewport,
                           vec2s *points)
{
    const Camera *camera = &studio->pose.camera;
    const float reach = REACH * (float)max_int(film->scene->width, film->scene->height);
    const double pixels_x = film->scene->height / viewport->scale_x;
    const double pixels_y = film->scene->height / viewport->scale_y;
    for (uint32_t i = 0; i < film->model->vertex_count; i++) {
        studio->positions[i] = anchor_position(&film->model->vertices[i], studio->pose.positions);
        const Projected p = view_project(camera, viewport, studio->positions[i]);
        const double w = camera->orthographic || p.w > camera->near ? p.w : camera->near;
        const vec2s point = {{(float)((p.x - viewport->centre_x * p.w) / w * pixels_x),
                              (float)((p.y - viewport->centre_y * p.w) / w * pixels_y)}};
        const float distance = max_float(fabsf(point.x), fabsf(point.y));
        studio->projected[i] = p;
        studio->wild[i] = p.depth < camera->near || !(distance <= reach);
        points[i] = distance <= reach    ? point
                    : isfinite(distance) ? glms_vec2_scale(point, reach / distance)
                                         : GLMS_VEC2_ZERO;
    }
}

static FaceView view_face(const Film *film, const Studio *studio, const vec2s *points,
                          const Face *face)
{
    const Corner *corner = &film->model->corners[face->first_corner];
    const uint32_t first = corner[0].vertex;
    vec3s normal = GLMS_VEC3_ZERO;
    float twice_area = 0, depth = 0;
    bool wild = false;
    for (uint32_t i = 0, previous = first; i < face->corner_count; previous = corner[i++].vertex) {
        const uint32_t vertex = corner[i].vertex;
        normal = glms_vec3_add(
            normal,
            glms_vec3_cross(glms_vec3_sub(studio->positions[previous], studio->positions[first]),
                            glms_vec3_sub(studio->positions[vertex], studio->positions[first])));
        twice_area += glms_vec2_cross(glms_vec2_sub(points[previous], points[first]),
                                      glms_vec2_sub(points[vertex], points[first]));
        depth += (float)studio->projected[vertex].depth;
        wild |= studio->wild[vertex];
    }
    const Camera *camera = &studio->pose.camera;
    const vec3s to_viewer =
        camera->orthographic ? camera->back : glms_vec3_sub(camera->eye, studio->positions[first]);
    const bool back = glms_vec3_dot(normal, to_viewer) < 0;
    const float light =
        face->unlit ? pose_brightness(&studio->pose, face->triangle)
                    : surface_light(&film->scene->light, back ? glms_vec3_negate(normal) : normal);
    const float lift = studio->pose.lift[face->triangle];
    return (FaceView){
        .area = wild || lift == LIFT_HIDDEN ? AREA_UNDRAWABLE : fabsf(twice_area) / 2,
        .depth = depth / (float)face->corner_count - (lift == LIFT_HIDDEN ? 0 : lift),
        .light = (uint8_t)round_int(clamp_float(light / FILM_LIGHT_STEP, 0, UINT8_MAX)),
        .back = back,
    };
}

static void find_facets(const Model *model, Studio *studio, const Viewport *viewport)
{
    studio->facets.count = 0;
    for (uint32_t id = 0; id < model->face_count; id++) {
        const Face *face = &model->faces[id];
        const Corner *corner = &model->corners[face->first_corner];
        const float lift = studio->pose.lift[face->triangle];
        for (uint32_t i = 2; i < face->corner_count; i++) {
            const Projected fan[3] = {studio->projected[corner[0].vertex],
                                      studio->projected[corner[i - 1].vertex],
                                      studio->projected[corner[i].vertex]};
            view_add_triangle(studio->arena, &studio->facets, &studio->pose.camera, viewport, fan,
                              lift == LIFT_HIDDEN ? 0 : lift, id);
        }
    }
}

static void shoot_frame(void *context, size_t index, unsigned worker)
{
    const Shoot *shoot = context;
    const Film *film = shoot->film;
    Studio *studio = &shoot->studios[worker];
    FilmFrame *frame = &film->frames[index];
    const Viewport viewport = shifted_viewport(shoot, index);

    pose_set(&studio->pose, film->scene, (double)index / film->scene->fps);
    frame->points = ARENA_NEW(shoot->arena, vec2s, film->model->vertex_count);
    place_vertices(film, studio, &viewport, frame->points);
    if (index == (size_t)film->frame_count)
        return;

    frame->faces = ARENA_NEW(shoot->arena, FaceView, film->model->face_count);
    for (uint32_t i = 0; i < film->model->face_count; i++)
        frame->faces[i] = view_face(film, studio, frame->points, &film->model->faces[i]);
    find_facets(film->model, studio, &viewport);
    census_take(studio->census, shoot->arena, &studio->facets, studio->pose.lift, frame);
}

float film_frame_weight(float area, float mean_area, int frame_count)
{
    return mean_area / max_float(area, max_float(mean_area * LEAST_AREA_SHARE, 1)) /
           (float)frame_count;
}

static void weigh_frames(Arena *scratch, Film *film)
{
    float *areas = ARENA_NEW(scratch, float, (size_t)film->frame_count);
    for (int i = 0; i < film->frame_count; i++) {
        for (uint32_t face = 0; face < film->model->face_count; face++)
            areas[i] += film->frames[i].faces[face].visible;
        film->mean_area += areas[i] / (float)film->frame_count;
    }
    for (int i = 0; i < film->frame_count; i++)
        film->frames[i].weight = film_frame_weight(areas[i], film->mean_area, film->frame_count);
}

static bool colours_vary(Arena *scratch, const Film *film)
{
    const int noise = 2;
    uint8_t *first_light = ARENA_NEW(scratch, uint8_t, (size_t)2 * film->model->face_count);
    for (int i = 0; i < film->frame_count; i++) {
        for (uint32_t face = 0; face < film->model->face_count; face++) {
            const FaceView *view = &film->frames[i].faces[face];
            uint8_t *light = &first_light[side_of(face, view->back)];
            if (view->visible > 0 && !*light)
                *light = view->light;
            else if (view->visible > 0 && abs(*light - view->light) > noise)
                return true;
        }
    }
    return false;
}

Film film_shoot(Job *job, Arena *arena, const Scene *scene, const Model *model, int samples)
{
    Arena *scratch = arena_create(arena);
    Film film = {.scene = scene, .model = model, .frame_count = scene_frame_count(scene)};
    film.frames = ARENA_NEW(arena, FilmFrame, (size_t)film.frame_count + 1);

    const float pixels = (float)scene->width * (float)scene->height;
    const float cells_per_pixel = sqrtf((float)samples / pixels) / CELL_SIDE;
    Shoot shoot = {.arena = arena,
                   .film = &film,
                   .columns = ceil_int((float)scene->width * cells_per_pixel),
                   .rows = ceil_int((float)scene->height * cells_per_pixel),
                   .studios = ARENA_NEW(scratch, Studio, workers_count(job->workers))};
    for (unsigned i = 0; i < workers_count(job->workers); i++)
        shoot.studios[i] = studio_create(job, arena_create(scratch), &shoot);

    workers_run(job->workers, (size_t)film.frame_count + 1, shoot_frame, &shoot);
    weigh_frames(scratch, &film);
    film.colours_vary = colours_vary(scratch, &film);
    arena_destroy(scratch);
    return film;
}

Float4 film_colour(const Film *film, uint32_t face, float light)
{
    return surface_lit(film->model->faces[face].colour, light * FILM_LIGHT_STEP);
}

bool film_face_moves(const Film *film, uint32_t face, int from, int to)
{
    const Face *moved = &film->model->faces[face];
    for (uint32_t i = moved->first_corner; i < moved->first_corner + moved->corner_count; i++) {
        const uint32_t vertex = film->model->corners[i].vertex;
        if (!(glms_vec2_distance2(film->frames[from].points[vertex],
                                  film->frames[to].points[vertex]) <
              RESTING_PIXELS * RESTING_PIXELS))
            return true;
    }
    return false;
}
