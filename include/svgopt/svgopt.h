/* svgopt: turns 3D scenes into small, script-free SVG animations, and shrinks animated SVGs. */
#ifndef SVGOPT_SVGOPT_H
#define SVGOPT_SVGOPT_H

#include "svgopt/scene.h"

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SVGOPT_API __attribute__((visibility("default")))

typedef enum {
    SVGOPT_OK,
    SVGOPT_BAD_INPUT,
    SVGOPT_BAD_OPTION,
    SVGOPT_UNREACHABLE, /* no file meets the budget or the quality */
    SVGOPT_WRITE_FAILED,
    SVGOPT_NO_MEMORY,
    SVGOPT_CANCELLED,
} SvgoptStatus;

/* The cause of a failure, in words for the user. */
typedef struct {
    char message[1024];
} SvgoptDiagnostic;

typedef enum {
    SVGOPT_SIZE_RAW,
    SVGOPT_SIZE_GZIP,
    SVGOPT_SIZE_ZSTD,
} SvgoptSizeKind;

/* The still picture for viewers that play no animation. */
typedef enum {
    SVGOPT_POSTER_ROUGH, /* at most 4% of the file */
    SVGOPT_POSTER_FULL,  /* exact, and also shown under prefers-reduced-motion */
    SVGOPT_POSTER_NONE,
} SvgoptPoster;

/* All zero is the default for every field. */
typedef struct {
    size_t budget; /* a ceiling in bytes */
    SvgoptSizeKind budget_of;
    double quality; /* in dB */
    bool fast;      /* a shorter search */
    bool reference; /* depth-sorted polygon slots, with no optimiser */
    SvgoptPoster poster;
    unsigned threads; /* 0 for one per processor; the output does not depend on it */
    bool no_simd;     /* use the plain C kernels; the output does not depend on it */
    SvgoptSceneOptions scene;

    /* Called on the caller's thread, with `done` from 0 to 1. Return false to cancel. */
    bool (*progress)(void *user, const char *stage, double done);
    void (*warning)(void *user, const char *message);
    void *user;
} SvgoptOptions;

/* What to read. */
typedef struct {
    const char *path; /* with `data`, only names the format and where to find textures */
    const void *data; /* NULL to read the file at `path` */
    size_t size;
} SvgoptInput;

#ifdef __cplusplus
}
#endif

#endif
