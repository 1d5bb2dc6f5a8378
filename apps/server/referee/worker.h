/* A worker process: it reaches verdicts on what comes to its standard input, until that closes. */
#ifndef MARQUEE_SERVER_REFEREE_WORKER_H
#define MARQUEE_SERVER_REFEREE_WORKER_H

#include "marquee/cabinet/cabinet.h"

/* The argument that makes the program one. */
#define WORKER_COMMAND "worker"

typedef struct Order {
    int64_t date;
    double seconds; /* of processor time, after which SIGPROF ends the worker */
} Order;

void worker_serve(const mq_program *program);

#endif
