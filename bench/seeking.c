/* Has the bot play for an hour, opens that run as a replay, indexes it, and seeks all over it.
 * Arguments after the game's id are settings, as KEY VALUE. */
#include "playing.h"
#include "samples.h"

#include "marquee/run/run_file.h"

#include <stdio.h>

enum {
    HOUR = 60 * 60 * MQ_TICKS_PER_SECOND,
    SEEKS = 1000,
    MOST_SETTINGS = 8,
    RETREAT = 5 * MQ_TICKS_PER_SECOND,
};

/* Where the game would end, it goes back and dithers, as a player who rewinds would. If the game
 * cannot go on any longer, the rest of the hour is spent waiting at the starts of its levels. */
static void play_hour(const mq_game *game, mq_run *run, int wait, mq_arena *arena)
{
    mq_pilot pilot = mq_pilot_new(arena, game->bot);
    const mq_head *head = mq_run_head(run);
    while (head->tick < HOUR && !mq_is_over(head)) {
        bool waiting = head->phase == MQ_READY && head->tick - head->phase_tick < wait;
        mq_run_step(run, waiting
                             ? MQ_NO_CONTROLS
                             : mq_pilot_decide(pilot, head, &mq_run_bundle(run)->content, arena));
    }
}

int main(int argc, char **argv)
{
    const mq_game *game = game_asked_for(argc, argv);
    mq_override settings[MOST_SETTINGS];
    mq_bundle_options options = {.overrides = settings};
    for (int i = 2; i + 1 < argc && options.override_count < MOST_SETTINGS; i += 2)
        settings[options.override_count++] = (mq_override){argv[i], argv[i + 1], "the arguments"};

    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_run *played = start_run(game, options);
    play_hour(game, played, 0, &arena);
    mq_file file = {"hour.mqreplay", mq_run_encode(&arena, played, MQ_REPLAY, NULL)};
    mq_run *replay = mq_run_decode(game->rules, file, NULL, &errors);
    expect_no_errors(&errors);

    double start = thread_ms();
    while (!mq_run_index(replay, HOUR))
        continue;
    printf("index_ms %.0f\n", thread_ms() - start);

    Samples seeks = {0};
    mq_random random = {1};
    for (int i = 0; i < SEEKS; i++) {
        int tick = mq_random_int(&random, 0, mq_run_length(replay));
        start = thread_ms();
        mq_run_seek(replay, tick);
        samples_add(&seeks, thread_ms() - start);
    }
    mq_run_check(replay, file.name, &errors);
    expect_no_errors(&errors);
    printf("minutes %.1f\n", mq_run_length(replay) * 60.0 / HOUR);
    printf("slowest_ms %.2f\n", samples_quantile(&seeks, 1));
    printf("history_mb %.1f\n",
           (double)MQ_MAX(mq_run_history_size(replay), mq_run_history_size(played)) / 1e6);
    return 0;
}
