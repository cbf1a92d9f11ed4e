/* What the parts of `svgopt bench` share. A run makes several trials of each subject. Each trial
 * gives one point, which is kept on disk beside its file, so that a later run can resume. */
#ifndef SVGOPT_CLI_BENCH_BENCH_H
#define SVGOPT_CLI_BENCH_BENCH_H

#include "cli/settings.h"

#include <glib.h>
#include <jansson.h>

/* In the output folder, BENCH_FILES holds a folder for each subject, and BENCH_MARK. */
#define BENCH_FILES "files"
#define BENCH_MARK ".svgopt-bench"

enum {
    BENCH_RESULTS_VERSION = 1,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

typedef struct {
    const Settings *settings;
    SvgoptInput input;
    bool is_svg;
    size_t size;
    char *checksum;    /* of the file */
    char *fingerprint; /* of all that decides a trial's outcome, but for the encoder itself */
    char *folder;
    char *scratch; /* a folder inside that one, which is removed with the subject */
    SvgoptFilm film;
} Subject;

#endif
