/* A pool of threads for loops whose turns are independent. */
#ifndef SVGOPT_BASE_WORKERS_H
#define SVGOPT_BASE_WORKERS_H

#include "base/arena.h"

typedef struct Workers Workers;

/* `worker` is below workers_count() and picks scratch space; results must not depend on it. */
typedef void WorkerTask(void *context, size_t index, unsigned worker);

/* `count` includes the caller; 0 means one per processor. The threads end with the arena. */
Workers *workers_create(Arena *arena, unsigned count);
unsigned workers_count(const Workers *workers);

/* Runs `task` for every index below `count`, and waits. A task must not call this again. If one
 * runs out of memory, so does the caller. */
void workers_run(Workers *workers, size_t count, WorkerTask *task, void *context);

#endif
