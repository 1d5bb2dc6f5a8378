/* Requests as data, and the calls that a script answers. */
#include "fetch.h"

typedef struct Scripted {
    mq_arena *arena;
    mq_http_script *script;
    void *self;
    mq_http_request calls[MQ_MAX_HTTP_CALLS]; /* one with no `url` is free */
} Scripted;

static const char *copy_text(mq_arena *arena, const char *text)
{
    return text ? mq_str_copy(arena, mq_str_from(text)) : NULL;
}

mq_http_request mq_http_request_copy(mq_arena *arena, mq_http_request request)
{
    return (mq_http_request){.method = copy_text(arena, request.method),
                             .url = copy_text(arena, request.url),
                             .token = copy_text(arena, request.token),
                             .type = copy_text(arena, request.type),
                             .body = {mq_str_copy(arena, request.body), request.body.size}};
}

static int start(void *self, mq_http_request request)
{
    Scripted *scripted = self;
    for (int i = 0; i < MQ_MAX_HTTP_CALLS; i++) {
        if (!scripted->calls[i].url) {
            scripted->calls[i] = mq_http_request_copy(scripted->arena, request);
            return i + 1;
        }
    }
    return 0;
}

static void cancel(void *self, int call)
{
    ((Scripted *)self)->calls[call - 1].url = NULL;
}

static int poll(void *self, int call, mq_arena *arena, mq_str *body)
{
    Scripted *scripted = self;
    int status = scripted->script(scripted->self, scripted->calls[call - 1], arena, body);
    if (status != MQ_HTTP_PENDING)
        cancel(self, call);
    return status;
}

mq_http mq_http_scripted(mq_arena *arena, mq_http_script *script, void *self)
{
    Scripted *scripted = MQ_NEW(arena, Scripted);
    *scripted = (Scripted){.arena = arena, .script = script, .self = self};
    return (mq_http){.self = scripted, .start = start, .poll = poll, .cancel = cancel};
}
