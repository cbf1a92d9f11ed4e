#include "base/workers.h"

#include <locale.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

enum {
    MAX_WORKERS = 64,
    /* Loops often follow each other within microseconds, far sooner than a sleeper wakes. */
    POLLS_BEFORE_SLEEP = 400,
};

typedef struct {
    Workers *pool;
    unsigned number;
    pthread_t thread;
} Worker;

struct Workers {
    Worker worker[MAX_WORKERS];
    unsigned count;
    locale_t locale;
    pthread_mutex_t lock;
    pthread_cond_t wake;
    atomic_bool stopping, out_of_memory;
    atomic_uint started;

    /* A claimed turn keeps the loop, and so these three, from ending. */
    WorkerTask *task;
    void *context;
    size_t turns;
    atomic_size_t unclaimed, unfinished;
};

typedef struct {
    const Worker *worker;
    size_t index;
} Turn;

static void take_turn(void *context)
{
    const Turn *turn = context;
    const Workers *pool = turn->worker->pool;
    pool->task(pool->context, turn->index, turn->worker->number);
}

static void take_turns(const Worker *worker)
{
    Workers *pool = worker->pool;
    size_t left = pool->unclaimed;
    while (left) {
        if (!atomic_compare_exchange_weak(&pool->unclaimed, &left, left - 1))
            continue;
        Turn turn = {worker, pool->turns - left};
        if (!pool->out_of_memory && !arena_guard(take_turn, &turn))
            pool->out_of_memory = true;
        pool->unfinished--;
        left = pool->unclaimed;
    }
}

static void wait_for_turns(Workers *pool)
{
    for (int i = 0; i < POLLS_BEFORE_SLEEP; i++) {
        if (pool->unclaimed || pool->stopping)
            return;
        sched_yield();
    }
    pthread_mutex_lock(&pool->lock);
    while (!pool->unclaimed && !pool->stopping)
        pthread_cond_wait(&pool->wake, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

static void *serve(void *context)
{
    const Worker *worker = context;
    uselocale(worker->pool->locale);
    worker->pool->started++;
    while (!worker->pool->stopping) {
        take_turns(worker);
        wait_for_turns(worker->pool);
    }
    return nullptr;
}

static void wake_all(Workers *pool)
{
    pthread_mutex_lock(&pool->lock);
    pthread_cond_broadcast(&pool->wake);
    pthread_mutex_unlock(&pool->lock);
}

static void stop(void *context)
{
    Workers *pool = context;
    pool->stopping = true;
    wake_all(pool);
    for (unsigned i = 1; i < pool->count; i++)
        pthread_join(pool->worker[i].thread, nullptr);
    pthread_cond_destroy(&pool->wake);
    pthread_mutex_destroy(&pool->lock);
}

Workers *workers_create(Arena *arena, unsigned count)
{
    Workers *pool = ARENA_NEW(arena, Workers, 1);
    pool->locale = uselocale((locale_t)0);
    pthread_mutex_init(&pool->lock, nullptr);
    pthread_cond_init(&pool->wake, nullptr);
    arena_defer(arena, stop, pool);

    const long wanted = count ? count : sysconf(_SC_NPROCESSORS_ONLN);
    pool->worker[0].pool = pool;
    for (pool->count = 1; pool->count < wanted && pool->count < MAX_WORKERS; pool->count++) {
        Worker *worker = &pool->worker[pool->count];
        *worker = (Worker){.pool = pool, .number = pool->count};
        if (pthread_create(&worker->thread, nullptr, serve, worker))
            break; /* fewer threads give the same result */
    }
    /* A thread may hold locks as it starts, which a child of isolate_run() could never take. */
    while (pool->started + 1 < pool->count)
        sched_yield();
    return pool;
}

unsigned workers_count(const Workers *workers)
{
    return workers->count;
}

void workers_run(Workers *workers, size_t count, WorkerTask *task, void *context)
{
    workers->task = task;
    workers->context = context;
    workers->turns = count;
    workers->unfinished = count;
    workers->unclaimed = count;
    wake_all(workers);
    take_turns(&workers->worker[0]);
    while (workers->unfinished)
        sched_yield();
    if (atomic_exchange(&workers->out_of_memory, false))
        arena_out_of_memory();
}
