/* Every listed game still plays as it was recorded. */
#include "marquee/cabinet/view.h"
#include "marquee/run/run_file.h"

#include "support/sim.h"

TEST(each_games_committed_replay_plays_to_the_win)
{
    mq_games games = mq_listed_games();
    MQ_EACH (const mq_game, game, games) {
        mq_arena arena = {0};
        mq_errors errors = {.arena = &arena};
        mq_file file = {mq_format(&arena, "games/%s/tests/full.mqreplay", game->rules->id)};
        file.bytes = sim_read(&arena, file.name);
        mq_run *run = mq_run_decode(game->rules, file, NULL, &errors);
        if (run) {
            mq_run_seek(run, mq_run_length(run));
            mq_run_check(run, file.name, &errors);
        }
        assert_string_equal(mq_errors_text(&arena, &errors), "");
        assert_int_equal(mq_run_head(run)->phase, MQ_WON);
        mq_run_free(run);
        mq_arena_free(&arena);
    }
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(each_games_committed_replay_plays_to_the_win));
}
