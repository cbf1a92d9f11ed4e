/* How a model is staged: picture size, timing, camera, light and look. */
#ifndef SVGOPT_SCENE_H
#define SVGOPT_SCENE_H

#include <stdbool.h>
#include <stddef.h>

/* A number for which zero is a choice rather than the default. */
typedef struct {
    bool given;
    double value;
} SvgoptNumber;

typedef enum {
    SVGOPT_MOTION_DEFAULT, /* still for a model that moves by itself, and otherwise orbit */
    SVGOPT_MOTION_ORBIT,   /* the camera circles the model */
    SVGOPT_MOTION_SPIN,    /* the model turns under a fixed light */
    SVGOPT_MOTION_SWING,   /* the model turns one way and back */
    SVGOPT_MOTION_STILL,
} SvgoptMotion;

typedef enum {
    SVGOPT_EASING_LINEAR,
    SVGOPT_EASING_IN,
    SVGOPT_EASING_OUT,
    SVGOPT_EASING_IN_OUT,
} SvgoptEasing;

typedef enum {
    SVGOPT_VIEW_PERSPECTIVE,
    SVGOPT_VIEW_ORTHOGRAPHIC,
    SVGOPT_VIEW_ISOMETRIC, /* orthographic, and by default along the diagonal of a cube */
} SvgoptView;

typedef enum {
    SVGOPT_UP_DEFAULT, /* what the file says; otherwise Z for STL and Y for the rest */
    SVGOPT_UP_X,
    SVGOPT_UP_Y,
    SVGOPT_UP_Z,
    SVGOPT_UP_MINUS_X,
    SVGOPT_UP_MINUS_Y,
    SVGOPT_UP_MINUS_Z,
} SvgoptUp;

/* How the numbers in a model's material and vertex colours are meant. */
typedef enum {
    SVGOPT_COLOURS_DEFAULT, /* by the format, and by the program that wrote the file */
    SVGOPT_COLOURS_SRGB,
    SVGOPT_COLOURS_LINEAR,
} SvgoptColourSpace;

typedef enum {
    SVGOPT_EDGES_CREASES, /* and silhouettes */
    SVGOPT_EDGES_SILHOUETTES,
    SVGOPT_EDGES_ALL,
} SvgoptEdges;

typedef struct {
    const char *colour; /* NULL for no outlines */
    double width;       /* in pixels, for a model's own lines too; 1.5 */
    SvgoptEdges edges;
    double crease; /* the least angle between two faces that makes one; 30 */
} SvgoptStrokeOptions;

typedef struct {
    SvgoptNumber noise;  /* a seed: the terrain is made up, and there is no input */
    int grid;            /* tiles along the longer side; 32 */
    SvgoptNumber relief; /* 1 makes the heights span a fifth of that side */
    const char *bands;   /* colours and the heights between them, 0 to 80: "blue,10,tan,20,green" */
    bool smooth;         /* a surface rather than tiles */
    bool textured;       /* speckled tiles */
    bool grid_lines;
} SvgoptTerrainOptions;

typedef struct {
    const char *moves;   /* an algorithm: the model is a Rubik's cube, and there is no input */
    const char *setup;   /* moves that are made before it starts */
    const char *scheme;  /* the colours of U, R, F, D, L and B, parted by commas */
    const char *grey;    /* stages, faces and stickers, such as "oll" or "D,F1,F3" */
    const char *picture; /* the path of one to put on every face */
    int size;            /* 2 to 7; 3 */
    bool solve;          /* start from the state that the algorithm solves */
    bool marks;          /* arrows on the centres */
    bool caption;
} SvgoptCubeOptions;

/* All zero is the default for every field. Angles are in degrees, and colours are as in CSS. */
typedef struct {
    int width, height; /* in pixels; 512 by default */
    double duration;   /* of the loop, in seconds */
    double fps;

    SvgoptMotion motion;
    SvgoptNumber turn; /* how far an orbit or spin goes (360), or a swing to each side (30) */
    SvgoptEasing easing;
    bool once;        /* play once, and hold the last state */
    const char *clip; /* which of the model's animations: its name, its number or "none" */
    double speed;     /* of the model's own motion; 1 */

    SvgoptView view;
    SvgoptNumber azimuth, elevation; /* 30 and 25 */
    double fov;                      /* vertical; 30 */
    double distance;                 /* as a multiple of the distance that just fits the model */
    SvgoptUp up;

    double light[3];               /* the direction towards it; (1, 3, 2) */
    SvgoptNumber ambient, diffuse; /* 0.7 and 0.3 */
    bool unlit;
    SvgoptColourSpace colour_space;
    SvgoptStrokeOptions stroke;
    const char *background; /* opaque, or "sky" */
    const char *title;      /* the picture's accessible name */

    const char *assets; /* more folders that a model may open files in, parted by colons */

    SvgoptTerrainOptions terrain;
    SvgoptCubeOptions cube;
} SvgoptSceneOptions;

typedef struct {
    const char *name;
    double duration; /* in seconds */
    bool moves;      /* or else it is one pose */
    bool chosen;
} SvgoptClip;

/* What a model holds. */
typedef struct {
    const char *format;
    size_t vertices, triangles, lines, materials, textures;
    double size[3];  /* in its own units, with Y up */
    double duration; /* of the loop, as the options stage it */
    const SvgoptClip *clips;
    size_t clip_count;
} SvgoptModelInfo;

#endif
