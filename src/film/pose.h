/* Asking a scene for its pose. */
#ifndef SVGOPT_FILM_POSE_H
#define SVGOPT_FILM_POSE_H

#include "scene/scene.h"

#include <string.h>

static inline Pose pose_create(Arena *arena, const Scene *scene)
{
    return (Pose){.positions = ARENA_NEW(arena, vec3s, scene->mesh.vertex_count),
                  .lift = ARENA_NEW(arena, float, scene->mesh.triangle_count)};
}

static inline void pose_set(Pose *pose, const Scene *scene, double seconds)
{
    const Mesh *mesh = &scene->mesh;
    memcpy(pose->positions, mesh->positions, mesh->vertex_count * sizeof *pose->positions);
    memset(pose->lift, 0, mesh->triangle_count * sizeof *pose->lift);
    scene->pose(scene, fmin(seconds, scene->duration), pose);
}

#endif
