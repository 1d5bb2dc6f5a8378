/* `ticks GAME MODE` steps the bot's recorded play again, with callgrind counting. Each clip gets a
 * dump, which is labelled with its name and its ticks. */
#include "playing.h"

#include <valgrind/callgrind.h>

/* A run of its own records what it is given, as one in play does. */
static void count_clip(Clip clip)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_run *run = mq_run_new(mq_run_bundle(clip.run), *mq_run_label_of(clip.run), &errors);
    expect_no_errors(&errors);
    int start = mq_run_head(clip.run)->tick;
    for (int tick = 1; tick <= start; tick++)
        mq_run_step(run, mq_run_controls(clip.run, tick));
    const char *label = mq_format(&arena, "%s ticks %d", clip.name, clip.ticks);

    CALLGRIND_START_INSTRUMENTATION;
    for (int tick = start + 1; tick <= start + clip.ticks; tick++)
        mq_run_step(run, mq_run_controls(clip.run, tick));
    CALLGRIND_DUMP_STATS_AT(label);
    CALLGRIND_STOP_INSTRUMENTATION;

    mq_run_free(run);
    mq_arena_free(&arena);
}

int main(int argc, char **argv)
{
    play_clips(game_asked_for(argc, argv), mode_asked_for(argc, argv), count_clip);
    return 0;
}
