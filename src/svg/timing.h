/* When a SMIL animation plays, as its attributes say. Times are in seconds. */
#ifndef SVGOPT_SVG_TIMING_H
#define SVGOPT_SVG_TIMING_H

#include "svg/document.h"

typedef enum {
    CUE_OFFSET, /* from the start of the document */
    CUE_BEGIN,  /* of another animation */
    CUE_END,
    CUE_REPEAT,
    CUE_EVENT, /* a click, a key or `indefinite`: never, unless the user or a script acts */
    CUE_INVALID,
} CueKind;

/* One item of a `begin` or `end` list. */
typedef struct {
    CueKind kind;
    const char *id;    /* without escapes; nullptr if it names no element */
    const char *event; /* what follows the id, such as `end`, `click` or `repeat(2)` */
    double offset, iteration;
} Cue;

typedef struct {
    Cue *items;
    size_t count;
} Cues;

typedef enum {
    RESTART_ALWAYS,
    RESTART_WHEN_NOT_ACTIVE,
    RESTART_NEVER,
} Restart;

typedef struct {
    Cues begins, ends;
    double duration; /* of one repeat; may be infinite */
    double active;   /* of all repeats; may be infinite */
    double min, max;
    Restart restart;
    bool freeze;
    bool cues_valid;
    bool valid; /* all of it; if not, these are a guess, as browsers differ */
} Timing;

/* Such as 2, .5s, 300ms, 1.5min or 01:02:03.5. `text` may be nullptr. */
bool clock_parse(const char *text, double *seconds);
void clock_write(Text *out, double seconds);

Cues cues_parse(Pool *pool, const char *text);
/* None may be invalid. */
void cues_write(Text *out, Cues cues);

Timing timing_parse(Pool *pool, const Node *animation);

#endif
