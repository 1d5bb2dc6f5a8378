#include "member.h"

#include "platform/fetch.h"

enum { APPEARING_FRAMES = 12 };

static int fetch(void *self, mq_http_request request, mq_arena *arena, mq_str *body)
{
    (void)self;
    mq_buffer answer = {.arena = arena};
    atomic_bool cancelled = false;
    int status = mq_system_fetch(request, &answer, &cancelled);
    *body = mq_buffer_str(&answer);
    return status;
}

TestCabinet *member_open(mq_arena *arena, const char *name, uint64_t entropy)
{
    setenv("no_proxy", "127.0.0.1", 1);
    mq_headless_options platform = {.seed = entropy, .http = mq_http_scripted(arena, fetch, NULL)};
    return cabinet_open((CabinetSetup){"flap", {.profile = name, .mute = true}, platform});
}

void member_choose(TestCabinet *cabinet, const char *label)
{
    cabinet_choose(cabinet, label);
    cabinet_wait(cabinet, APPEARING_FRAMES);
}
