/* An hour of a game in the headless cabinet, with keys and clicks at random: hour GAME HOME.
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

/* The disk is real, so that its files are not counted as memory, but is spared thousands of
 * flushes. */
static mq_io skip_flush(void *self, const char *path)
{
    (void)self;
    (void)path;
    return MQ_IO_OK;
}

/* In a window a job has a thread of its own, so what it allocates is not a frame's. */
static const mq_platform *platform;

static bool finish_job_uncounted(void *self, bool wait)
{
    int before = allocations;
    bool done = platform->job_is_done(self, wait);
    allocations = before;
    return done;
}

static const mq_scancode keys[] = {MQ_SCAN_SPACE, MQ_SCAN_LEFT, MQ_SCAN_RIGHT, MQ_SCAN_UP,
                                   MQ_SCAN_DOWN};

static void fidget(mq_headless *headless, mq_random *random)
{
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
    if (argc < 3)
        give_up("the second argument must be a folder for the player's files");
    mq_file_ops files = *mq_system_files();
    files.flush = skip_flush;
    session_start(&session, game_asked_for(argc, argv), argv[2],
                  (mq_headless_options){.files = &files, .job_frames = 1});
    mq_platform *counted = (mq_platform *)mq_headless_platform(session.headless);
    platform = mq_arena_copy(&session.arena, counted, sizeof *counted);
    counted->job_is_done = finish_job_uncounted;
    mq_random random = {1};
    double warm_mb = 0;
    int allocating = 0;
    for (int frame = 0; frame < HOUR; frame++) {
        /* An arrow that stayed down would wander through the menus. */
        for (int i = 0; !in_play(&session) && i < MQ_COUNT(keys); i++)
            mq_headless_key(session.headless, keys[i], false);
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
