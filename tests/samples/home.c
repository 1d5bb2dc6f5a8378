#include "home.h"

#include "marquee/cabinet/game_files.h"

#include "store/players.h"

Store *open_home(Home *home, const mq_file_ops *files)
{
    home->errors = (mq_errors){.arena = &home->arena};
    mq_store_open(&home->store, &home->arena, &home->scratch, files, CABINET_HOME);
    mq_store_recall_player(&home->store);
    return &home->store;
}

void close_home(Home *home)
{
    assert_string_equal(home->store.damage, "");
    assert_string_equal(mq_errors_text(&home->arena, &home->errors), "");
    mq_store_close(&home->store);
    mq_arena_free(&home->arena);
    mq_arena_free(&home->scratch);
}

const mq_game *game_called(const char *id)
{
    const mq_game *game = mq_games_find(mq_listed_games(), mq_str_from(id));
    require(game);
    return game;
}

void expect_run(const char *player, mq_run *run, Moment end)
{
    require(run);
    assert_string_equal(mq_run_label_of(run)->player, player);
    mq_run_seek(run, 0);
    mq_run_seek(run, mq_run_length(run));
    assert_int_equal(mq_run_divergence(run), 0);
    assert_int_equal(mq_run_head(run)->tick, end.tick);
    assert_int_equal(mq_run_hash(run), end.hash);
    mq_run_free(run);
}
