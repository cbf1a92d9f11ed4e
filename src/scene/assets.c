#include "scene/assets.h"

#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const char *const SIBLING_FOLDERS[] = {"textures", "materials"};

static bool append(char path[PATH_MAX], const char *name)
{
    const size_t length = strlen(path);
    return (size_t)snprintf(path + length, PATH_MAX - length, "/%s", name) < PATH_MAX - length;
}

/* Gives `name` the letter case that it has in `folder`: its own, or else the first that sorts. */
static void match_case(const char *folder, char *name)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    bool found = false;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (!strcasecmp(entry->d_name, name) && (!found || strcmp(entry->d_name, name) < 0)) {
            memcpy(name, entry->d_name, strlen(name));
            found = true;
        }
    }
    closedir(listing);
}

/* The real path of `name` within `folder`, in whatever letter case it exists. */
static bool resolve(const char *folder, const char *name, char real[PATH_MAX])
{
    char path[PATH_MAX], steps[PATH_MAX], *rest = nullptr;
    if (snprintf(path, sizeof path, "%s", folder) >= PATH_MAX ||
        snprintf(steps, sizeof steps, "%s", name) >= PATH_MAX)
        return false;
    for (char *step = strtok_r(steps, "/\\", &rest); step; step = strtok_r(nullptr, "/\\", &rest)) {
        const size_t length = strlen(path);
        struct stat status;
        if (append(path, step) && stat(path, &status) == 0)
            continue;
        path[length] = '\0';
        match_case(path, step);
        if (!append(path, step) || stat(path, &status))
            return false;
    }
    return realpath(path, real) != nullptr;
}

static const char *keep(const Assets *assets, const char *string)
{
    return arena_string(assets->job->arena, string, strlen(string));
}

static const char *folder_of(const Assets *assets, const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? arena_string(assets->job->arena, path, (size_t)(slash + 1 - path)) : ".";
}

static void allow(Assets *assets, const char *real)
{
    const char *folder = keep(assets, real);
    ARRAY_PUSH(assets->job->arena, &assets->folders, folder);
}

static void allow_own_folders(Assets *assets, const char *model)
{
    char own[PATH_MAX], parent[PATH_MAX], sibling[PATH_MAX];
    if (!realpath(folder_of(assets, model), own) || !resolve(own, "..", parent))
        return;
    allow(assets, own);
    for (size_t i = 0; i < COUNT_OF(SIBLING_FOLDERS); i++) {
        /* A link of that name could lead anywhere. */
        Text expected = {.arena = assets->job->arena};
        text_printf(&expected, "%s/%s", parent[1] ? parent : "", SIBLING_FOLDERS[i]);
        if (resolve(parent, SIBLING_FOLDERS[i], sibling) && !strcasecmp(sibling, expected.data))
            allow(assets, sibling);
    }
}

bool assets_create(Job *job, const char *model, Assets *assets)
{
    *assets = (Assets){.job = job, .model = model};
    if (strcmp(model, FILE_UNNAMED) != 0)
        allow_own_folders(assets, model);
    const char *list = job->options->scene.assets;
    for (const char *at = list ? list : ""; *at; at += *at == ':') {
        const size_t length = strcspn(at, ":");
        const char *folder = arena_string(job->arena, at, length);
        char real[PATH_MAX];
        if (!realpath(folder, real))
            return job_fail(job, SVGOPT_BAD_OPTION, "--assets %s: %s", folder, strerror(errno));
        allow(assets, real);
        at += length;
    }
    return true;
}

static bool is_allowed(const Assets *assets, const char *real)
{
    for (size_t i = 0; i < assets->folders.count; i++) {
        const char *folder = assets->folders.items[i];
        const size_t length = strlen(folder);
        if (!strncmp(real, folder, length) && (length == 1 || real[length] == '/'))
            return true;
    }
    return false;
}

static bool try_place(const Assets *assets, const char *folder, const char *name, Asset *asset)
{
    char real[PATH_MAX];
    struct stat status;
    if (!resolve(folder, name, real) || stat(real, &status) || !S_ISREG(status.st_mode))
        return false;
    if (is_allowed(assets, real))
        *asset = (Asset){.path = keep(assets, real)};
    else
        asset->problem = "is outside the model's folder, so it is not opened; to allow it, name "
                         "its folder with --assets";
    return asset->path != nullptr;
}

Asset assets_find(Assets *assets, const char *referrer, Bytes name)
{
    Asset asset = {.problem = "is missing"};
    if (name.size >= 2 && name.data[0] == '"' && name.data[name.size - 1] == '"')
        name = (Bytes){name.data + 1, name.size - 2};
    if (name.size >= PATH_MAX)
        return asset;
    const char *path = arena_string(assets->job->arena, name.data, name.size);
    if (try_place(assets, *path == '/' ? "/" : folder_of(assets, referrer), path, &asset))
        return asset;

    /* The files have moved since the model was saved: try ever shorter ends of the path. */
    for (const char *tail = path; *tail; tail += strspn(tail, "/\\")) {
        for (size_t i = 0; i < assets->folders.count; i++)
            if (try_place(assets, assets->folders.items[i], tail, &asset))
                return asset;
        tail += strcspn(tail, "/\\");
    }
    return asset;
}

static const KnownTexture *recall(const Assets *assets, const char *key)
{
    for (size_t i = 0; i < assets->textures.count; i++)
        if (!strcmp(assets->textures.items[i].key, key))
            return &assets->textures.items[i];
    return nullptr;
}

static const Image *remember(Assets *assets, const char *key, const Image *image)
{
    ARRAY_PUSH(assets->job->arena, &assets->textures, (KnownTexture){key, image});
    return image;
}

bool assets_embedded_texture(Assets *assets, const char *name, Bytes file, const Image **texture)
{
    Job *job = assets->job;
    const KnownTexture *known = recall(assets, name);
    if (known) {
        *texture = known->image;
        return true;
    }
    Image *image = ARENA_NEW(job->arena, Image, 1);
    const Verdict verdict = image_decode(job->arena, file, image);
    if (verdict.unanswered)
        return job_fail(job, SVGOPT_BAD_INPUT, "%s: texture \"%s\": %s", assets->model, name,
                        verdict.problem);
    if (verdict.problem)
        job_warn(job, "%s: texture \"%s\" is left out: %s", assets->model, name, verdict.problem);
    *texture = remember(assets, keep(assets, name), verdict.problem ? nullptr : image);
    return true;
}

bool assets_texture(Assets *assets, const char *referrer, Bytes name, const Image **texture)
{
    Job *job = assets->job;
    const Asset asset = assets_find(assets, referrer, name);
    const char *key = asset.path ? asset.path : arena_string(job->arena, name.data, name.size);
    const KnownTexture *known = recall(assets, key);
    if (known) {
        *texture = known->image;
        return true;
    }
    if (!asset.path) {
        job_warn(job, "%s: texture \"%s\" %s", assets->model, key, asset.problem);
        *texture = remember(assets, key, nullptr);
        return true;
    }
    Arena *scratch = arena_create(job->arena);
    Bytes file;
    const bool read = file_read(job, scratch, asset.path, &file) &&
                      assets_embedded_texture(assets, key, file, texture);
    arena_destroy(scratch);
    return read;
}
