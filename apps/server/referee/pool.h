/* The worker processes, and the queue of threads that wait for one. A worker is started when it is
 * first needed, and again after it dies. */
#ifndef MARQUEE_SERVER_REFEREE_POOL_H
#define MARQUEE_SERVER_REFEREE_POOL_H

#include "verdict.h"

typedef struct Pool Pool;

typedef struct PoolOptions {
    int workers, queue;
    double seconds; /* of processor time for one submission */
} PoolOptions;

Pool *pool_open(mq_arena *arena, PoolOptions options);
/* Once no thread is using it. */
void pool_close(Pool *pool);

typedef struct Ruling {
    enum { RULING_MADE, RULING_QUEUE_FULL, RULING_WORKER_LOST } kind;
    Verdict verdict; /* a refusal, if it ran out of time */
    double seconds;  /* for which it had a worker */
} Ruling;

/* Waits for a worker, in turn, and then for its verdict. */
Ruling pool_submit(Pool *pool, mq_arena *arena, Submission submission);
/* Those that wait, and those that are being played. */
int pool_queue_length(Pool *pool);

#endif
