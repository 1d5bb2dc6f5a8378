/* The skill table of a game's arcade mode. It exits with 1 unless skill pays.
 *   skill GAME [SEEDS [KEY=VALUE...]]   with more settings, or figures of rules.pinfo */
#include "playing.h"

#include "marquee/run/skill_table.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    const mq_game *game = game_asked_for(argc, argv);
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_override *overrides = MQ_NEW_ARRAY(&arena, mq_override, argc);
    int count = 0;
    overrides[count++] = (mq_override){.key = "mode", .value = "arcade", .origin = "skill"};
    for (int i = 3; i < argc; i++) {
        mq_str value = mq_str_from(argv[i]);
        const char *key = mq_str_copy(&arena, mq_str_cut(&value, '='));
        overrides[count++] = (mq_override){.key = key, .value = value.data, .origin = argv[i]};
    }
    if (!game->bot->play)
        mq_fail(&errors, NULL, "%s has no graded bot", game->rules->id);
    expect_no_errors(&errors);

    mq_run *run =
        start_run(game, (mq_bundle_options){.overrides = overrides, .override_count = count});
    mq_skill_options options = {.seeds = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0};
    mq_skill_table table = mq_skill_measure(&arena, mq_run_bundle(run), game->bot, options);
    mq_buffer text = {.arena = &arena};
    mq_skill_write(&table, &text);
    bool pays = mq_skill_judge(&table, &errors);
    (void)printf("%s%s", text.data, pays ? "" : mq_errors_text(&arena, &errors));
    mq_run_free(run);
    mq_arena_free(&arena);
    return !pays;
}
