/* Runs another library's decoder where a damaged file cannot crash, hang or exhaust the caller. */
#ifndef SVGOPT_BASE_ISOLATE_H
#define SVGOPT_BASE_ISOLATE_H

#include "base/file.h"

/* Runs in a child process, so it need free nothing, and only `parts` outlives it. It may be run
 * more than once. Returns nullptr, or why it failed. */
typedef const char *IsolatedTask(void *context, Arena *arena, Bytes *parts);

typedef struct {
    const char *problem; /* nullptr, or why there is no result */
    bool unanswered;     /* the task died or never ran, so the fault may not be the file's */
} Verdict;

/* Copies the task's `count` parts into the arena. Its time and memory are limited, in step with
 * `input_size`. */
Verdict isolate_run(Arena *arena, IsolatedTask *task, void *context, size_t input_size,
                    Bytes *parts, size_t count);

#endif
