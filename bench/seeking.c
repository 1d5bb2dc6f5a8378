/* Has the bot play for an hour, opens that run as a replay, indexes it, and seeks all over it. */
#include "playing.h"
#include "samples.h"

#include "marquee/run/run_file.h"

#include <stdio.h>

enum {
    HOUR = 60 * 60 * MQ_TICKS_PER_SECOND,
    SEEKS = 1000,
    LEVELS = 400,
    MOST_RETREATS = 1000,
};

/* No game lasts an hour, so the run goes through its levels again and again. */
static mq_run *start_long_run(const mq_game *game, mq_arena *arena, mq_errors *errors)
{
    mq_library *library = mq_library_open((mq_library_options){mq_embedded_packs()});
    mq_files files = mq_library_files(library);
    mq_file *levels = MQ_NEW_ARRAY(arena, mq_file, LEVELS);
    int count = count_levels(game);
    for (int i = 0; i < LEVELS; i++) {
        const char *name =
            mq_level_file_name(arena, game->rules, game->rules->first_level + i % count);
        files.read(files.self, arena, name, &levels[i], errors);
    }
    mq_run *run = start_run(game, (mq_bundle_options){.custom = levels, .custom_count = LEVELS});
    mq_library_close(library);
    return run;
}

/* When the bot loses, it rewinds a while and lets go for a moment, so that things go otherwise. */
static void play_hour(const mq_game *game, mq_run *run, mq_arena *arena)
{
    mq_pilot pilot = mq_pilot_new(arena, game->bot);
    const mq_head *head = mq_run_head(run);
    mq_random random = {1};
    for (int retreats = 0; head->tick < HOUR && head->phase != MQ_WON;) {
        mq_run_step(run, mq_pilot_decide(pilot, head, &mq_run_bundle(run)->content, arena));
        if (head->phase != MQ_LOST)
            continue;
        if (++retreats > MOST_RETREATS)
            return;
        int back = mq_random_int(&random, 1, 120) * MQ_TICKS_PER_SECOND;
        mq_run_seek(run, MQ_MAX(head->tick - back, 0));
        for (int idle = mq_random_int(&random, 1, 10); idle > 0; idle--)
            mq_run_step(run, MQ_NO_CONTROLS);
        pilot = mq_pilot_new(arena, game->bot);
    }
}

int main(int argc, char **argv)
{
    const mq_game *game = game_asked_for(argc, argv);
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_run *played = start_long_run(game, &arena, &errors);
    play_hour(game, played, &arena);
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
