/* Plays each level of a game again from the bot's recording, with callgrind counting. Each level
 * gets a dump, which is labelled with its number and its ticks. */
#include "playing.h"

#include <stdio.h>
#include <valgrind/callgrind.h>

int main(int argc, char **argv)
{
    const mq_game *game = game_asked_for(argc, argv);
    for (int index = 0, levels = count_levels(game); index < levels; index++) {
        mq_run *played = play_level(game, (mq_bundle_options){.skip_levels = index});
        mq_run *run = start_run(game, (mq_bundle_options){.skip_levels = index});
        int ticks = mq_run_length(played);
        char label[64];
        (void)snprintf(label, sizeof label, "level %d ticks %d", mq_run_head(run)->level, ticks);

        CALLGRIND_START_INSTRUMENTATION;
        for (int tick = 1; tick <= ticks; tick++)
            mq_run_step(run, mq_run_controls(played, tick));
        CALLGRIND_DUMP_STATS_AT(label);
        CALLGRIND_STOP_INSTRUMENTATION;

        mq_run_free(run);
        mq_run_free(played);
    }
    return 0;
}
