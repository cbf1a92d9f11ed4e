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
    bool no_check;        /* of an SVG: do not compare the result with the input */
    const char *rewrites; /* of an SVG: run only these, separated by commas */
    unsigned threads;     /* 0 for one per processor; the output does not depend on it */
    bool no_simd;         /* use the plain C kernels; the output does not depend on it */
    SvgoptSceneOptions scene;

    /* Called on the caller's thread, with `done` from 0 to 1. Return false to cancel. */
    bool (*progress)(void *user, const char *stage, double done);
    void (*warning)(void *user, const char *message);
    void *user;
} SvgoptOptions;

/* What to read. All zero for a cube or noise terrain, which the options describe. */
typedef struct {
    const char *path; /* with `data`, only names the format and where to find textures */
    const void *data; /* NULL to read the file at `path` */
    size_t size;
} SvgoptInput;

/* What an SVG weighs, and how close it is to its source. */
typedef struct {
    size_t bytes, gzip, zstd;
    double psnr, worst; /* in dB: over all frames, and in the worst one; NaN if not measured */
} SvgoptReport;

typedef struct {
    char *svg; /* `report.bytes` long, and terminated */
    SvgoptReport report;
} SvgoptResult;

/* The size and timing of an input's reference frames. Frame k is at k / fps. */
typedef struct {
    int width, height, frame_count;
    double fps;
} SvgoptFilm;

/* Where the bytes go. The five sizes add up to the file's. */
typedef struct {
    size_t motion; /* the values of animations */
    size_t stills; /* outlines that do not move, such as the poster's */
    size_t timing;
    size_t paint;
    size_t markup;       /* all the rest */
    size_t shapes, keys; /* counts */
} SvgoptByteBreakdown;

/* Shares of the squared error, by what the reference shows there. They add up to 1, or to 0. */
typedef struct {
    double outline; /* against the page */
    double edges;   /* between colours */
    double areas;   /* of one colour, or empty: a wrong colour, order or hole */
} SvgoptErrorBreakdown;

typedef struct {
    SvgoptByteBreakdown bytes;
    SvgoptErrorBreakdown error;
    double worst_at; /* the time of the worst frame, in seconds */
} SvgoptExplanation;

/* All zero is the default for every field. */
typedef struct {
    double scale; /* 2 measures the picture as a dense display shows it */
    int frames;   /* at most this many are measured, spread over the whole length; 96 by default */
    /* Where to write a PNG of the worst frame: the reference, the candidate and their difference,
     * on white and on black. */
    const char *picture;
    SvgoptExplanation *explanation; /* filled in, if not NULL */
} SvgoptCompareOptions;

/* In every call, `options` and `diagnostic` may be NULL. Calls share no state, so any number may
 * run at once. None prints or exits. */

/* Such as "1.2.3". */
SVGOPT_API const char *svgopt_version(void);

/* Encodes a model, or shrinks an SVG. On failure `result` is all zero. */
SVGOPT_API SvgoptStatus svgopt_encode(const SvgoptInput *input, const SvgoptOptions *options,
                                      SvgoptResult *result, SvgoptDiagnostic *diagnostic);
SVGOPT_API void svgopt_result_free(SvgoptResult *result);

/* Replaces the file in one step, so that a failure leaves the old one whole. A name that ends in
 * .svgz gets the SVG gzipped. */
SVGOPT_API SvgoptStatus svgopt_save(const SvgoptResult *result, const char *path,
                                    SvgoptDiagnostic *diagnostic);

/* Writes the reference frames into `folder`, which is made if need be, as RGBA 0000.png, 0001.png
 * and so on. Either of `folder` and `film` may be NULL. */
SVGOPT_API SvgoptStatus svgopt_frames(const SvgoptInput *input, const SvgoptOptions *options,
                                      const char *folder, SvgoptFilm *film,
                                      SvgoptDiagnostic *diagnostic);

/* Reads a model, and tells `receive` what it holds. `info` lasts only until that returns. */
SVGOPT_API SvgoptStatus svgopt_describe(const SvgoptInput *input, const SvgoptOptions *options,
                                        void (*receive)(void *user, const SvgoptModelInfo *info),
                                        void *user, SvgoptDiagnostic *diagnostic);

/* Measures `candidate` against the reference frames of `input`. It is an SVG, or a folder of
 * pictures named as svgopt_frames() names them, whose sizes are reported as 0. `how` may be NULL.
 */
SVGOPT_API SvgoptStatus svgopt_compare(const SvgoptInput *input, const SvgoptOptions *options,
                                       const SvgoptInput *candidate,
                                       const SvgoptCompareOptions *how, SvgoptReport *report,
                                       SvgoptDiagnostic *diagnostic);

#ifdef __cplusplus
}
#endif

#endif
