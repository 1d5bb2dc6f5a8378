/* Connections: a thread for each, and limits on how many there are, how large and how slow. */
#ifndef MARQUEE_SERVER_HTTP_LISTENER_H
#define MARQUEE_SERVER_HTTP_LISTENER_H

#include "exchange.h"

#include "marquee/base/errors.h"

typedef struct Listener Listener;

typedef struct ListenerOptions {
    const char *bind;
    int port;
    int patience; /* seconds for a request's headers, for its body, and for taking the answer */
    bool behind_proxy; /* so a client's address is the last of X-Forwarded-For */
    void *self;
    /* Called with the headers. It sets `body_limit`, and may answer. */
    void (*admit)(void *self, Exchange *exchange);
    /* Called with the body, unless there is an answer already. */
    void (*answer)(void *self, Exchange *exchange);
} ListenerOptions;

bool listener_can_bind(const char *address);
/* NULL on any error. */
Listener *listener_open(mq_arena *arena, ListenerOptions options, mq_errors *errors);
/* "http://127.0.0.1:8070" */
const char *listener_address(const Listener *listener);
/* Hangs up on those who have run out of time. Call it a few times a second. */
void listener_sweep(Listener *listener);
/* Waits for the requests that are being answered. */
void listener_close(Listener *listener);

#endif
