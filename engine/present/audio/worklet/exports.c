/* mixer.wasm: the mixer alone, for a browser's audio worklet. The page's mixer.js calls these. */
#include "relay.h"

/* The linker exports nothing static, and no C code calls these. */
#pragma clang diagnostic ignored "-Wmissing-prototypes"
#define EXPORT(name) __attribute__((export_name(#name)))

typedef struct Worklet {
    mq_arena arena;
    mq_far_mixer far_mixer;
    mq_buffer inbox;
    float block[MQ_BLOCK * MQ_SIDES];
} Worklet;

EXPORT(start) Worklet *mq_worklet_start(void)
{
    mq_arena arena = {0};
    Worklet *worklet = MQ_NEW(&arena, Worklet);
    worklet->arena = arena;
    worklet->inbox.arena = &worklet->arena;
    mq_mixer_init(&worklet->far_mixer.mixer, &worklet->arena);
    return worklet;
}

/* Room for the bytes that obey() reads. */
EXPORT(inbox) char *mq_worklet_make_room(Worklet *worklet, size_t size)
{
    worklet->inbox.size = 0;
    return mq_buffer_extend(&worklet->inbox, size);
}

EXPORT(obey) void mq_worklet_obey(Worklet *worklet)
{
    mq_far_mixer_obey(&worklet->far_mixer, mq_buffer_str(&worklet->inbox));
}

/* The next MQ_BLOCK pairs. */
EXPORT(render) const float *mq_worklet_render(Worklet *worklet)
{
    mq_mixer_render(&worklet->far_mixer.mixer, worklet->block);
    return worklet->block;
}
