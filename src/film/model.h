/* What gets filmed: a scene's surface as convex faces of one colour each, which meet edge to edge
 * and do not cross. */
#ifndef SVGOPT_FILM_MODEL_H
#define SVGOPT_FILM_MODEL_H

#include "base/lanes.h"
#include "base/sets.h"
#include "scene/scene.h"

/* A vertex, as a point of one of the scene's triangles, so that it moves with the scene. */
typedef struct {
    uint32_t vertex[3];
    vec2s weights; /* of the second and the third */
} Anchor;

typedef struct {
    Float4 colour; /* unlit, from 0 to 255, not premultiplied */
    uint32_t first_corner, corner_count;
    uint32_t triangle; /* of the scene, whose lift it has */
    uint32_t family;   /* shared by faces that were parted only for their size */
    bool unlit;
} Face;

/* A face's corner, and its edge from there to the next. */
typedef struct {
    uint32_t vertex, face;
    uint32_t edge;
    bool reversed; /* against the edge's own direction */
} Corner;

typedef struct {
    uint32_t from, to;
    uint32_t line; /* shared by edges that continue each other in a straight line */
    float length;  /* in pixels at the usual distance; negative against the line's direction */
} Edge;

typedef struct {
    Anchor *vertices;
    Face *faces;
    Corner *corners;
    Edge *edges;
    Buckets edge_corners;
    uint32_t vertex_count, face_count, corner_count, edge_count;
} Model;

static inline vec3s anchor_position(const Anchor *anchor, const vec3s *positions)
{
    const vec3s first = positions[anchor->vertex[0]];
    const vec3s to_second = glms_vec3_sub(positions[anchor->vertex[1]], first);
    const vec3s to_third = glms_vec3_sub(positions[anchor->vertex[2]], first);
    return glms_vec3_add(first, glms_vec3_add(glms_vec3_scale(to_second, anchor->weights.x),
                                              glms_vec3_scale(to_third, anchor->weights.y)));
}

enum {
    MOST_FACES_AT_EDGE = 8, /* that count as neighbours, so that a heap of copies stays cheap */
};

/* The corners that have the same edge as this one, itself included. */
static inline const uint32_t *corners_at_edge(const Model *model, const Corner *corner,
                                              uint32_t *count)
{
    const uint32_t *start = &model->edge_corners.start[corner->edge];
    *count = start[1] - start[0] < MOST_FACES_AT_EDGE ? start[1] - start[0] : MOST_FACES_AT_EDGE;
    return model->edge_corners.members + start[0];
}

/* A face has two sides. Side 2f is the front of face f, and 2f + 1 its back. */
static inline uint32_t side_of(uint32_t face, bool back)
{
    return 2 * face + back;
}

/* The side of `other`'s face that continues `side` across the edge of `corner`. */
static inline uint32_t side_across(uint32_t side, const Corner *corner, const Corner *other)
{
    return side_of(other->face, (side & 1) != (corner->reversed == other->reversed));
}

#endif
