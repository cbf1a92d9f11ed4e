/* The film: a model's full discrete keyframes. For every frame, where each vertex is, how much of
 * each face shows, and which face covers which. Positions and areas are in pixels. */
#ifndef SVGOPT_FILM_FILM_H
#define SVGOPT_FILM_FILM_H

#include "base/array.h"
#include "film/model.h"

/* A face that cannot be drawn from its corners: hidden by the scene, or around the camera. */
constexpr float AREA_UNDRAWABLE = NAN;

typedef struct {
    float area;    /* whole, or AREA_UNDRAWABLE */
    float visible; /* the part of it that shows */
    float depth;
    uint8_t light; /* in units of FILM_LIGHT_STEP */
    bool back;     /* which side the viewer has */
} FaceView;

constexpr float FILM_LIGHT_STEP = 1.f / 160;

/* Sides that face the viewer. `over` shows, or is the nearest opaque one. */
typedef struct {
    uint32_t under, over;
    float area;
} Cover;

typedef struct {
    vec2s *points; /* for each vertex, from the picture's centre, with y downwards */
    FaceView *faces;
    ARRAY(Cover) covers; /* in the order of the faces under */
    /* Fidelity counts each frame's error against the model's area in it. This weighs a squared
     * error in this frame as a part of the whole film's, at the mean area. */
    float weight;
} FilmFrame;

typedef struct {
    const Scene *scene;
    const Model *model;
    FilmFrame *frames; /* and one more with only points, for the very end */
    int frame_count;
    float mean_area;
    bool colours_vary;
} Film;

/* `samples` is about how many points of each frame are looked at. */
Film film_shoot(Job *job, Arena *arena, const Scene *scene, const Model *model, int samples);

/* Premultiplied. */
Float4 film_colour(const Film *film, uint32_t face, float light);

/* Whether any corner of the face is elsewhere in frame `to`, which may be the very end. */
bool film_face_moves(const Film *film, uint32_t face, int from, int to);

static inline float film_milliseconds(const Scene *scene, int frame)
{
    return (float)(frame * 1000.0 / scene->fps);
}

/* FilmFrame's weight, from the areas that the model has in the frame and on average. */
float film_frame_weight(float area, float mean_area, int frame_count);

#endif
