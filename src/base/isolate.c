#include "base/isolate.h"

#include "base/array.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
constexpr int RESIDENT_UNIT = 1;
#else
constexpr int RESIDENT_UNIT = 1024;
#endif

enum {
    BASE_SECONDS = 20,
    INPUT_BYTES_A_SECOND = 500000,
    BASE_MEMORY = 1200000000,
    MEMORY_PER_INPUT_BYTE = 30,
    WATCH_NANOSECONDS = 10000000,
    EXIT_NO_MEMORY = 99,
    BRIEF_TRIES = 2,
    BRIEF_SHARE = 8, /* of the time limit, which is still ample for most files */
};

typedef struct {
    IsolatedTask *task;
    void *context;
    Bytes *parts;
    size_t count, memory_limit;
    unsigned time_limit;
    const char *problem;
    pid_t process; /* 0 once it has ended */
    int pipe, status;
} Child;

static size_t peak_memory()
{
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) ? 0 : (size_t)usage.ru_maxrss * RESIDENT_UNIT;
}

/* A limit on address space would refuse room that is never touched, and break sanitisers. */
static void *watch_memory(void *context)
{
    const Child *child = context;
    const size_t limit = peak_memory() + child->memory_limit;
    while (peak_memory() < limit)
        nanosleep(&(struct timespec){.tv_nsec = WATCH_NANOSECONDS}, nullptr);
    _exit(EXIT_NO_MEMORY);
}

static void confine(Child *child, unsigned seconds)
{
    static const int fatal[] = {SIGALRM, SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGPIPE};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < COUNT_OF(fatal); i++) {
        (void)signal(fatal[i], SIG_DFL);
        sigaddset(&signals, fatal[i]);
    }
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
    alarm(seconds);
    setrlimit(RLIMIT_CORE, &(struct rlimit){});

    /* Failed assertions print. */
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    for (int stream = STDOUT_FILENO; nowhere >= 0 && stream <= STDERR_FILENO; stream++)
        if (stream != child->pipe)
            dup2(nowhere, stream);
    pthread_t watcher;
    if (pthread_create(&watcher, nullptr, watch_memory, child))
        _exit(EXIT_NO_MEMORY);
}

/* Reads or writes all of `data`. */
static bool transfer(int pipe, bool reading, const void *data, size_t size)
{
    for (char *at = (char *)data, *end = size ? at + size : at; at < end;) {
        const size_t left = (size_t)(end - at);
        const ssize_t done = reading ? read(pipe, at, left) : write(pipe, at, left);
        if (done > 0)
            at += done;
        else if (!done || errno != EINTR)
            return false;
    }
    return true;
}

static bool send_part(int pipe, Bytes part)
{
    return transfer(pipe, false, &part.size, sizeof part.size) &&
           transfer(pipe, false, part.data, part.size);
}

static bool receive_part(const Child *child, Arena *arena, Bytes *part)
{
    *part = (Bytes){};
    if (!transfer(child->pipe, true, &part->size, sizeof part->size) ||
        part->size > child->memory_limit)
        return false;
    part->data = arena_alloc(arena, part->size + 1, 1);
    return transfer(child->pipe, true, part->data, part->size);
}

/* The first part is the problem, and if that is empty the others follow. */
static void serve(void *context)
{
    const Child *child = context;
    const char *problem = child->task(child->context, arena_create(nullptr), child->parts);
    alarm(child->time_limit); /* so that a brief try is not cut off as it answers */
    bool sending = send_part(child->pipe, (Bytes){problem, problem ? strlen(problem) : 0});
    for (size_t i = 0; sending && !problem && i < child->count; i++)
        sending = send_part(child->pipe, child->parts[i]);
}

static bool receive(Child *child, Arena *arena)
{
    Bytes problem;
    if (!receive_part(child, arena, &problem))
        return false;
    child->problem = problem.size ? problem.data : nullptr;
    for (size_t i = 0; !problem.size && i < child->count; i++)
        if (!receive_part(child, arena, &child->parts[i]))
            return false;
    return true;
}

static void reap(void *context)
{
    Child *child = context;
    if (!child->process)
        return;
    close(child->pipe);
    while (waitpid(child->process, &child->status, 0) < 0 && errno == EINTR)
        continue;
    child->process = 0;
}

static const char *cause_of_death(int status)
{
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        return "reading it ran past the time limit; it may be damaged";
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_NO_MEMORY)
        return "reading it ran past the memory limit; it may be damaged";
    return "it is damaged, or of a kind that cannot be read";
}

static Verdict try_for(unsigned seconds, Child *child, Arena *arena)
{
    int ends[2];
    if (pipe(ends))
        return (Verdict){strerror(errno), .unanswered = true};
    for (int k = 0; k < 2; k++)
        fcntl(ends[k], F_SETFD, FD_CLOEXEC);
    const pid_t process = fork();
    if (process == 0) {
        close(ends[0]);
        child->pipe = ends[1];
        confine(child, seconds);
        _exit(arena_guard(serve, child) ? 0 : EXIT_NO_MEMORY);
    }
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        return (Verdict){"no process could be started to read it", .unanswered = true};
    }
    child->process = process;
    child->pipe = ends[0];
    const bool received = receive(child, arena);
    reap(child);
    return (Verdict){received ? child->problem : cause_of_death(child->status), !received};
}

Verdict isolate_run(Arena *arena, IsolatedTask *task, void *context, size_t input_size,
                    Bytes *parts, size_t count)
{
    Child *child = ARENA_NEW(arena, Child, 1);
    *child = (Child){task,
                     context,
                     parts,
                     count,
                     .memory_limit = BASE_MEMORY + MEMORY_PER_INPUT_BYTE * input_size,
                     .time_limit = BASE_SECONDS + (unsigned)(input_size / INPUT_BYTES_A_SECOND)};
    arena_defer(arena, reap, child);

    /* A lock that another of the caller's threads holds during the fork stays locked in the child.
     * Only a new child gets past that, so the first ones are not waited for long. */
    for (int i = 0; i < BRIEF_TRIES; i++) {
        const Verdict verdict = try_for(child->time_limit / BRIEF_SHARE, child, arena);
        if (!verdict.unanswered)
            return verdict;
    }
    return try_for(child->time_limit, child, arena);
}
