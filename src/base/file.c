#include "base/file.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void close_stream(void *stream)
{
    (void)fclose(stream);
}

/* Returns 0 or an errno value. */
static int read_all(Arena *scratch, const char *path, Text *text)
{
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return errno;
    arena_defer(scratch, close_stream, stream);
    struct stat status;
    if (fstat(fileno(stream), &status) == 0 && status.st_size > FILE_MAX_SIZE)
        return EFBIG;
    char chunk[1 << 16];
    size_t length;
    do {
        length = fread(chunk, 1, sizeof chunk, stream);
        if (ferror(stream))
            return errno;
        text_append(text, chunk, length);
    } while (length && text->length <= FILE_MAX_SIZE);
    return text->length > FILE_MAX_SIZE ? EFBIG : 0;
}

bool file_read(Job *job, Arena *arena, const char *path, Bytes *contents)
{
    Arena *scratch = arena_create(arena);
    Text text = {.arena = arena};
    const int error = read_all(scratch, path, &text);
    arena_destroy(scratch);
    if (error == EFBIG)
        return job_fail(job, SVGOPT_BAD_INPUT, "%s: larger than the limit of %d MB", path,
                        FILE_MAX_SIZE / 1000000);
    if (error)
        return job_fail(job, SVGOPT_BAD_INPUT, "%s: %s", path, strerror(error));
    *contents = (Bytes){text.data, text.length};
    return true;
}

/* Closes the descriptor, and returns 0 or an errno value. */
static int write_all(int descriptor, Bytes contents)
{
    int error = 0;
    for (size_t done = 0; done < contents.size && !error;) {
        const ssize_t written = write(descriptor, contents.data + done, contents.size - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            error = errno;
    }
    return close(descriptor) && !error ? errno : error;
}

static int replace(const char *path, const struct stat *old, Bytes contents)
{
    const char *slash = strrchr(path, '/');
    char temporary[PATH_MAX + 64];
    int descriptor;
    unsigned attempt = 0;
    do {
        (void)snprintf(temporary, sizeof temporary, "%.*s.svgopt-%ld-%u",
                       slash ? (int)(slash + 1 - path) : 0, path, (long)getpid(), attempt++);
        descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor < 0)
        return errno;
    if (old)
        fchmod(descriptor, old->st_mode & 0777);
    int error = write_all(descriptor, contents);
    if (!error && rename(temporary, path))
        error = errno;
    if (error)
        unlink(temporary);
    return error;
}

bool file_write(Job *job, const char *path, Bytes contents)
{
    struct stat old;
    char target[PATH_MAX];
    int error;
    if (stat(path, &old)) {
        error = replace(path, nullptr, contents);
    } else if (S_ISREG(old.st_mode)) {
        /* A link stays a link: its target is what gets replaced. */
        error = realpath(path, target) ? replace(target, &old, contents) : errno;
    } else {
        const int descriptor = open(path, O_WRONLY | O_CLOEXEC); /* a device or a pipe */
        error = descriptor < 0 ? errno : write_all(descriptor, contents);
    }
    return !error || job_fail(job, SVGOPT_WRITE_FAILED, "%s: %s", path, strerror(error));
}
