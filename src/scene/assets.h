/* The other files that a model names, and the rule on which of them it may open.
 *
 * A model may come from a stranger, and what it opens ends up in the picture. So it may open only
 * regular files that really are, after following links, within its own folder, within `textures`
 * or `materials` beside that folder, or within a folder that the user names. */
#ifndef SVGOPT_SCENE_ASSETS_H
#define SVGOPT_SCENE_ASSETS_H

#include "base/array.h"
#include "base/image.h"

typedef struct {
    const char *key;
    const Image *image; /* or nullptr, once the user has been told why */
} KnownTexture;

typedef struct {
    Job *job;
    const char *model;           /* its path, for messages */
    ARRAY(const char *) folders; /* real paths */
    ARRAY(KnownTexture) textures;
} Assets;

/* Fails if a folder that the user names is not there. */
bool assets_create(Job *job, const char *model, Assets *assets);

typedef struct {
    const char *path;    /* a real path, or nullptr */
    const char *problem; /* why there is none, to follow the name in a message */
} Asset;

/* Finds `name`, as written in the file at `referrer`. It may have backslashes, another letter case,
 * or the folders of its author's machine. */
Asset assets_find(Assets *assets, const char *referrer, Bytes name);

/* Reads each picture once. Where it is missing or the decoder rejects it, this warns and sets
 * `texture` to nullptr. A picture that may be sound is never left out: the job fails. */
bool assets_texture(Assets *assets, const char *referrer, Bytes name, const Image **texture);
/* The same, for a picture that is held in the model. */
bool assets_embedded_texture(Assets *assets, const char *name, Bytes file, const Image **texture);

#endif
