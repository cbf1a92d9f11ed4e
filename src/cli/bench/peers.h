/* What svgopt is measured against. */
#ifndef SVGOPT_CLI_BENCH_PEERS_H
#define SVGOPT_CLI_BENCH_PEERS_H

#include "cli/bench/bench.h"

/* In the scratch folder: what a raster peer's file decodes to. */
#define PEERS_DECODED "decoded"

typedef enum {
    PEER_REFERENCE, /* svgopt --reference */
    PEER_RASTER,    /* compresses the reference frames */
    PEER_REWRITER,  /* shrinks an SVG: the subject, or a model's --reference */
} PeerKind;

/* The commands are for the shell, in the scratch folder, with the setting as $1 and the output's
 * name as $2. No name of the user's ever reaches them. */
typedef struct {
    const char *name; /* nullptr ends the table */
    PeerKind kind;
    const char *suffix;
    const char *tools[3], *settings[4]; /* each ends with nullptr */
    const char *encode, *decode;
} Peer;

extern const Peer peers[];

/* nullptr if all are installed. */
const char *peers_missing_tool(const Peer *peer);

/* Raster formats are at their best with no transparency, so they get frames on a page. */
SvgoptOptions peers_raster_options(const Subject *subject);

/* Runs an outside tool, and moves what it makes to `path`. `seconds` is the tool's own time. */
bool peers_run(const Peer *peer, const char *setting, const Subject *subject, const char *path,
               double *seconds, SvgoptDiagnostic *diagnostic);

#endif
