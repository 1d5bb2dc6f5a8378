/* Calls to a web server, by the page's fetch(). */
#include "state.h"

static int start(void *self, mq_http_request request)
{
    (void)self;
    return host_start_call(request.method, request.url, request.token ? request.token : "",
                           request.type ? request.type : "", request.body.data, request.body.size,
                           MQ_MAX_HTTP_ANSWER);
}

static void cancel(void *self, int call)
{
    (void)self;
    host_end_call(call);
}

static int poll(void *self, int call, mq_arena *arena, mq_str *body)
{
    int status = host_call_status(call);
    if (status == MQ_HTTP_PENDING)
        return status;
    size_t size = host_call_body(call);
    char *bytes = mq_arena_alloc(arena, size + 1);
    host_take_answer(bytes);
    *body = (mq_str){bytes, size};
    cancel(self, call);
    return status;
}

void mq_web_add_calls(mq_web *web)
{
    web->platform.http = (mq_http){.start = start, .poll = poll, .cancel = cancel};
}
