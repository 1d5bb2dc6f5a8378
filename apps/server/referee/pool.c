#include "pool.h"

#include "clock.h"
#include "wire.h"
#include "worker.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* A worker that uses no processor time is given up on after this long. */
enum { STUCK_SECONDS = 120 };

typedef struct Worker {
    pid_t pid; /* 0 if it is not running */
    int socket;
    bool busy;
} Worker;

struct Pool {
    PoolOptions options;
    pthread_mutex_t lock;
    pthread_cond_t freed;
    uint64_t arrived, finished; /* so the nth to arrive may go once n - workers have finished */
    Worker *workers;
};

Pool *pool_open(mq_arena *arena, PoolOptions options)
{
    Pool *pool = MQ_NEW(arena, Pool);
    pool->options = options;
    pool->workers = MQ_NEW_ARRAY(arena, Worker, options.workers);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->freed, NULL);
    return pool;
}

/* /proc/self/exe is this very program even after an upgrade has replaced its file. */
static bool start(const Pool *pool, Worker *worker)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    struct timeval patience = {.tv_sec = STUCK_SECONDS + (time_t)pool->options.seconds};
    setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(ends[0], SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    char *arguments[] = {program_invocation_name, (char[]){WORKER_COMMAND}, NULL};
    pid_t pid = 0;
    int failure = posix_spawn(&pid, "/proc/self/exe", &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (failure) {
        close(ends[0]);
        return false;
    }
    worker->pid = pid;
    worker->socket = ends[0];
    return true;
}

/* Returns the signal that ended it. */
static int stop(Worker *worker)
{
    int status = 0;
    if (!worker->pid)
        return 0;
    kill(worker->pid, SIGKILL);
    waitpid(worker->pid, &status, 0);
    close(worker->socket);
    worker->pid = 0;
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

void pool_close(Pool *pool)
{
    for (int i = 0; i < pool->options.workers; i++)
        stop(&pool->workers[i]);
}

static Worker *take_worker(Pool *pool)
{
    uint64_t workers = (uint64_t)pool->options.workers;
    Worker *worker = NULL;
    pthread_mutex_lock(&pool->lock);
    if (pool->arrived - pool->finished < workers + (uint64_t)pool->options.queue) {
        uint64_t turn = pool->arrived++;
        while (turn >= pool->finished + workers)
            pthread_cond_wait(&pool->freed, &pool->lock);
        for (worker = pool->workers; worker->busy;)
            worker++;
        worker->busy = true;
    }
    pthread_mutex_unlock(&pool->lock);
    return worker;
}

static void return_worker(Pool *pool, Worker *worker)
{
    pthread_mutex_lock(&pool->lock);
    worker->busy = false;
    pool->finished++;
    pthread_cond_broadcast(&pool->freed);
    pthread_mutex_unlock(&pool->lock);
}

/* One that died while idle is no fault of this submission's. */
static bool hand_over(const Pool *pool, Worker *worker, Submission submission)
{
    Order order = {.date = submission.date, .seconds = pool->options.seconds};
    if (worker->pid &&
        wire_send(worker->socket, &order, sizeof order, submission.replay, submission.link))
        return true;
    stop(worker);
    return start(pool, worker) &&
           wire_send(worker->socket, &order, sizeof order, submission.replay, submission.link);
}

Ruling pool_submit(Pool *pool, mq_arena *arena, Submission submission)
{
    Worker *worker = take_worker(pool);
    if (!worker)
        return (Ruling){.kind = RULING_QUEUE_FULL};
    double began = clock_seconds();
    Ruling ruling = {.kind = RULING_MADE};
    Verdict *verdict = &ruling.verdict;
    if (!hand_over(pool, worker, submission) ||
        !wire_receive(worker->socket, arena, &verdict->findings, sizeof verdict->findings,
                      &verdict->replay, &verdict->link)) {
        if (stop(worker) != SIGPROF)
            ruling.kind = RULING_WORKER_LOST;
        (void)snprintf(verdict->findings.refusal, sizeof verdict->findings.refusal,
                       "checking it takes over the limit of %g seconds", pool->options.seconds);
    }
    ruling.seconds = clock_seconds() - began;
    return_worker(pool, worker);
    return ruling;
}

int pool_queue_length(Pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    int length = (int)(pool->arrived - pool->finished);
    pthread_mutex_unlock(&pool->lock);
    return length;
}
