/* Writes fair replays for the server's benchmark: each game's arcade mode, played to its end by a
 * middling bot whose wobble is not the shipped one's. Usage: runs FOLDER COUNT */
#include "marquee/cabinet/view.h"
#include "marquee/platform/disk.h"
#include "marquee/run/run_file.h"

#include "store/scores.h"

#include <stdio.h>
#include <stdlib.h>

enum { SKILL = 2, WAIT_TICKS = 99, LONGEST_TICKS = 60 * 60 * MQ_TICKS_PER_SECOND };

static bool write_run(const mq_game *game, const mq_files *files, uint64_t seed, const char *folder,
                      mq_errors *errors)
{
    mq_arena *arena = errors->arena;
    mq_override mode = {.key = "mode", .value = mq_daily_mode(game->rules), .origin = "mode"};
    mq_bundle_options options = {.overrides = &mode, .override_count = mode.value[0] != '\0'};
    const mq_bundle *bundle = mq_bundle_load(arena, game->rules, files, options, errors);
    mq_run *run = bundle ? mq_run_new(bundle, (mq_run_label){.seed = seed}, errors) : NULL;
    if (!run)
        return false;
    const mq_head *head = mq_run_head(run);
    mq_pilot pilot =
        mq_pilot_graded(arena, game->bot, game->bot->play, mq_player_new(SKILL, false, ~seed));
    while (!mq_is_over(head) && head->tick < LONGEST_TICKS)
        mq_run_step(run, head->tick < WAIT_TICKS
                             ? MQ_NO_CONTROLS
                             : mq_pilot_decide(pilot, head, &bundle->content, arena));
    const char *path = mq_format(arena, "%s/%s%d.mqreplay", folder, game->rules->id, (int)seed);
    bool written =
        mq_path_write(mq_system_files(), path, mq_run_encode(arena, run, MQ_REPLAY, NULL), errors);
    mq_run_free(run);
    return written;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_files files =
        mq_library_files(mq_library_open((mq_library_options){.packs = mq_embedded_packs()}));
    mq_games games = mq_listed_games();
    bool written = true;
    MQ_EACH (const mq_game, game, games)
        for (uint64_t seed = 1; written && seed <= strtoull(argv[2], NULL, 10); seed++)
            written = write_run(game, &files, seed, argv[1], &errors);
    (void)fputs(mq_errors_text(&arena, &errors), stderr);
    return !written;
}
