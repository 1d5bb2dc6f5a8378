/* Calls to a web server, which never make a frame wait: start one, and ask after it in later
 * frames. Redirects are not followed, so a token goes only where it was meant to. */
#ifndef MARQUEE_PLATFORM_HTTP_H
#define MARQUEE_PLATFORM_HTTP_H

#include "marquee/base/str.h"

enum { MQ_HTTP_FAILED = -1, MQ_HTTP_PENDING = 0 };
enum { MQ_MAX_HTTP_CALLS = 8, MQ_MAX_HTTP_ANSWER = 4 << 20 };

typedef struct mq_http_request {
    const char *method, *url;
    const char *token; /* for "Authorization: Bearer", or NULL; letters and digits only */
    const char *type;  /* of the body, or NULL if there is none */
    mq_str body;
} mq_http_request;

typedef struct mq_http {
    void *self;
    /* Copies the request. Returns the call's number, from 1, or 0 if too many are under way. */
    int (*start)(void *self, mq_http_request request);
    /* MQ_HTTP_PENDING; or else the call is over, with MQ_HTTP_FAILED or with a status and `body`.
     */
    int (*poll)(void *self, int call, mq_arena *arena, mq_str *body);
    /* Ends a call that is pending. There is no timeout but the caller's. */
    void (*cancel)(void *self, int call);
} mq_http;

/* Is asked at each poll of a call, and answers as poll() does. */
typedef int mq_http_script(void *self, mq_http_request request, mq_arena *arena, mq_str *body);
/* For the headless platform. It keeps every request in `arena`. */
mq_http mq_http_scripted(mq_arena *arena, mq_http_script *script, void *self);

#endif
