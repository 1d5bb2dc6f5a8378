/* Running the server until it is told to stop. */
#ifndef MARQUEE_SERVER_SERVING_H
#define MARQUEE_SERVER_SERVING_H

#include "marquee/cabinet/cabinet.h"

#include "http/listener.h"
#include "referee/pool.h"

typedef struct Settings {
    const char *database, *site;
    int rate;
    ListenerOptions listener;
    PoolOptions pool;
} Settings;

/* False if it could not start. */
bool serve(const mq_program *program, const Settings *settings, mq_errors *errors);

#endif
