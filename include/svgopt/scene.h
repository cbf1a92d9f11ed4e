/* How a model is staged: picture size, timing, camera, light and look. */
#ifndef SVGOPT_SCENE_H
#define SVGOPT_SCENE_H

#include <stdbool.h>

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

/* All zero is the default for every field. Angles are in degrees, and colours are as in CSS. */
typedef struct {
    int width, height; /* in pixels; 512 by default */
    double duration;   /* of the loop, in seconds */
    double fps;

    SvgoptMotion motion;
    SvgoptNumber turn; /* how far an orbit or spin goes (360), or a swing to each side (30) */
    SvgoptEasing easing;
    bool once; /* play once, and hold the last state */

    SvgoptView view;
    SvgoptNumber azimuth, elevation; /* 30 and 25 */
    double fov;                      /* vertical; 30 */
    double distance;                 /* as a multiple of the distance that just fits the model */
    SvgoptUp up;

    double light[3];               /* the direction towards it; (1, 3, 2) */
    SvgoptNumber ambient, diffuse; /* 0.7 and 0.3 */
    bool unlit;
    SvgoptColourSpace colour_space;
    const char *title; /* the picture's accessible name */

    const char *assets; /* more folders that a model may open files in, parted by colons */
} SvgoptSceneOptions;

#endif
