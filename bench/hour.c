/* An hour of a game in the headless cabinet, with keys and clicks at random: hour GAME.
 * After five minutes it counts the frames of play that allocate, and follows the memory. The linker
 * sends the program's own calls to malloc and its like through the wrappers here. */
#include "playing.h"
#include "samples.h"

#include <stdio.h>
#include <string.h>

enum { MINUTE = 60 * MQ_TICKS_PER_SECOND, WARM_UP = 5 * MINUTE, HOUR = 60 * MINUTE };

static int allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
#define COUNTED(name, parameters, arguments) \
    void *__real_##name parameters;          \
    void *__wrap_##name parameters;          \
    void *__wrap_##name parameters           \
    {                                        \
        allocations++;                       \
        return __real_##name arguments;      \
    }
COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *memory, size_t size), (memory, size))
/* NOLINTEND(bugprone-reserved-identifier) */

/* The disk is in memory, to spare a real one thousands of flushes. It is written by jobs, which in
 * a window have a thread of their own, so what they allocate is not a frame's. */
static const mq_platform *platform;

static bool finish_job_uncounted(void *self, bool wait)
{
    int before = allocations;
    bool done = platform->job_is_done(self, wait);
    allocations = before;
    return done;
}

static void fidget(mq_headless *headless, mq_random *random)
{
    static const mq_scancode keys[] = {MQ_SCAN_SPACE, MQ_SCAN_LEFT, MQ_SCAN_RIGHT, MQ_SCAN_UP,
                                       MQ_SCAN_DOWN};
    if (mq_random_chance(random, 30)) {
        mq_scancode key = keys[mq_random_int(random, 0, MQ_COUNT(keys) - 1)];
        mq_headless_key(headless, key, mq_random_chance(random, 50));
    }
    if (mq_random_chance(random, 2)) {
        double x = mq_random_real(random, 200, 800);
        mq_headless_click(headless, x, mq_random_real(random, 200, 600));
    }
}

static bool in_play(const Session *session)
{
    const mq_run *run = mq_cabinet_run(session->cabinet);
    return run && mq_run_head(run)->phase == MQ_PLAYING &&
           strcmp(mq_cabinet_screen(session->cabinet), "play") == 0;
}

int main(int argc, char **argv)
{
    Session session;
    session_start(&session, game_asked_for(argc, argv), (mq_headless_options){.job_frames = 1});
    mq_platform *counted = (mq_platform *)mq_headless_platform(session.headless);
    platform = mq_arena_copy(&session.arena, counted, sizeof *counted);
    counted->job_is_done = finish_job_uncounted;
    mq_random random = {1};
    double warm_mb = 0;
    int allocating = 0;
    for (int frame = 0; frame < HOUR; frame++) {
        session_reach_play(&session);
        fidget(session.headless, &random);
        int textures = mq_headless_inspect(session.headless)->textures;
        int before = allocations;
        const mq_run *run = in_play(&session) ? mq_cabinet_run(session.cabinet) : NULL;
        mq_headless_frame(session.headless);
        /* A frame that first shows a picture decodes it, and one that ends or starts a run stores
         * or makes it. */
        bool loaded = mq_headless_inspect(session.headless)->textures > textures;
        bool same_run = mq_cabinet_run(session.cabinet) == run && in_play(&session);
        allocating += allocations > before && frame > WARM_UP && !loaded && same_run;
        if (frame == WARM_UP)
            warm_mb = memory_mb("VmRSS:");
    }
    printf("allocating_frames %d\ngrowth_mb %.1f\n", allocating, memory_mb("VmRSS:") - warm_mb);
    session_end(&session);
    return 0;
}
