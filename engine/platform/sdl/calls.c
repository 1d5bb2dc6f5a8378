#include "calls.h"

#include "fetch.h"

#include <SDL.h>

/* Until `status` is set, all but `cancelled` is the thread's. */
typedef struct Call {
    SDL_Thread *thread; /* NULL if the call is free */
    mq_arena arena;
    mq_http_request request;
    mq_buffer answer;
    atomic_int status;
    atomic_bool cancelled;
} Call;

static int run(void *self)
{
    Call *call = self;
    call->status = mq_system_fetch(call->request, &call->answer, &call->cancelled);
    return 0;
}

static void finish(Call *call)
{
    SDL_WaitThread(call->thread, NULL);
    mq_arena_free(&call->arena);
    *call = (Call){0};
}

static int start(void *self, mq_http_request request)
{
    Call *calls = self;
    for (int i = 0; i < MQ_MAX_HTTP_CALLS; i++) {
        Call *call = &calls[i];
        if (call->cancelled && call->status != MQ_HTTP_PENDING)
            finish(call);
        if (call->thread)
            continue;
        call->request = mq_http_request_copy(&call->arena, request);
        call->answer.arena = &call->arena;
        if ((call->thread = SDL_CreateThread(run, "call", call)))
            return i + 1;
        finish(call);
    }
    return 0;
}

static int poll(void *self, int number, mq_arena *arena, mq_str *body)
{
    Call *call = (Call *)self + number - 1;
    int status = call->status;
    if (status != MQ_HTTP_PENDING) {
        *body = (mq_str){mq_str_copy(arena, mq_buffer_str(&call->answer)), call->answer.size};
        finish(call);
    }
    return status;
}

static void cancel(void *self, int number)
{
    ((Call *)self)[number - 1].cancelled = true;
}

mq_http mq_sdl_open_calls(mq_arena *arena)
{
    return (mq_http){.self = MQ_NEW_ARRAY(arena, Call, MQ_MAX_HTTP_CALLS),
                     .start = start,
                     .poll = poll,
                     .cancel = cancel};
}

void mq_sdl_close_calls(mq_http http)
{
    for (int number = 1; number <= MQ_MAX_HTTP_CALLS; number++)
        cancel(http.self, number);
    for (int i = 0; i < MQ_MAX_HTTP_CALLS; i++)
        finish((Call *)http.self + i);
}
