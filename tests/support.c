#include "support.h"

#include "base/text.h"
#include "svg/player.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static void keep_warning(void *user, const char *message)
{
    Fixture *fixture = user;
    const size_t length = strlen(fixture->warnings);
    (void)snprintf(fixture->warnings + length, sizeof fixture->warnings - length, "%s\n", message);
}

int fixture_set_up(void **state)
{
    Arena *arena = arena_create(nullptr);
    Fixture *fixture = ARENA_NEW(arena, Fixture, 1);
    *fixture = (Fixture){
        .job = {.options = &fixture->options, .arena = arena, .workers = workers_create(arena, 2)},
        .options = {.warning = keep_warning, .user = fixture},
        .folder = P_tmpdir "/svgopt-test-XXXXXX",
    };
    *state = fixture;
    return mkdtemp(fixture->folder) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int fixture_tear_down(void **state)
{
    Fixture *fixture = *state;
    const int result = nftw(fixture->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    arena_destroy(fixture->job.arena);
    return result;
}

const char *fixture_path(Fixture *fixture, const char *name)
{
    Text path = {.arena = fixture->job.arena};
    text_printf(&path, "%s/%s", fixture->folder, name);
    return path.data;
}

const char *fixture_write(Fixture *fixture, const char *name, Bytes contents)
{
    const char *path = fixture_path(fixture, name);
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(arena_string(fixture->job.arena, path, (size_t)(slash - path)), 0777);
    assert_true(file_write(&fixture->job, path, contents));
    return path;
}

Footage fixture_play(Fixture *fixture, Bytes svg)
{
    Footage footage;
    assert_true(player_open(&fixture->job, fixture->job.arena, "test", svg, &footage));
    return footage;
}

Bytes bytes_of(const char *string)
{
    return (Bytes){string, strlen(string)};
}
