/* version1/ is a player's folder in the first formats. Every release must open all of it, so the
 * files are never written again, and neither are the values here. */
#include "marquee/cabinet/game_files.h"

#include "cabinet/input/bindings.h"
#include "document/autosave.h"
#include "document/recent.h"
#include "store/coins.h"
#include "store/players.h"
#include "store/replays.h"
#include "store/saves.h"
#include "store/settle.h"

#include "home.h"

#define SAMPLE "tests/samples/version1"
#define PLAYER "Zoë #1 = %s"
#define PLAYER_ID "5a17c0de00000001"

static const struct {
    const char *game;
    int score;
    Moment replay, save;
    const char *level;
} expected[] = {
    {"flap", 11, {1819, 0x95f98f56a6a4106e}, {36600, 0xbc10caeafb6dbf94}, "Night foundry"},
    {"wave", 126, {5798, 0xb2e436d2f5f6731a}, {420, 0x3039838f79d2c067}, "The Shipyard"},
    {"atoms", 239, {68858, 0xacf343c3fb87e116}, {420, 0x438eadbc6c5d4317}, "White cliffs"},
    {"cloudvana", 92, {4963, 0xb9a0db3bb42d27b9}, {420, 0x0723587a307ca1a9}, "Zero day"},
    {"birds", 460, {4902, 0xa03a7824c8c9fb3a}, {420, 0xd56f99670123a84c}, "Flurry"},
};

static Store *open_sample(Home *home)
{
    *home = (Home){0};
    return open_home(home, cabinet_disk_from(&home->arena, SAMPLE));
}

TEST(the_options_open)
{
    Home home;
    Store *store = open_sample(&home);
    Preferences kept = mq_store_options(store)->preferences;
    assert_true(kept.master == 60 && kept.music == 35 && kept.effects == 90 && kept.speed == 80);
    assert_true(kept.fullscreen && !kept.vsync && kept.reduced_motion);
    assert_string_equal(mq_store_setting(store, game_called("wave")->rules, "difficulty"), "hard");
    mq_bindings bindings = mq_load_bindings(store, "flap", game_called("flap")->view->controls);
    assert_string_equal(mq_source_name(bindings.sources[0][0]).text, "j");
    assert_int_equal(bindings.sources[0][1], 0);
    close_home(&home);
}

TEST(the_profiles_open_and_a_paid_run_does_not_pay_again)
{
    Home home;
    Store *store = open_sample(&home);
    assert_string_equal(mq_store_profile(store)->name, PLAYER);
    assert_int_equal(mq_store_pay(store, "wave", 0xf101, 363), 0);
    assert_int_equal(mq_store_progress(store, "wave", "coins"), 363);
    assert_int_equal(mq_store_progress(store, "wave", "best"), 126);
    assert_int_equal(mq_store_progress(store, "cloudvana", "unlocked"), 5);
    assert_int_equal(mq_store_stars(store, "atoms", "", 12), 3);
    mq_store_log_in(store, "", 0);
    assert_int_equal(mq_store_progress(store, "wave", "coins"), 3);
    close_home(&home);
}

TEST(a_game_finds_what_it_kept_in_the_profile)
{
    mq_arena arena = {0};
    TestCabinet *cabinet = cabinet_open(
        (CabinetSetup){"wave", .platform = {.files = cabinet_disk_from(&arena, SAMPLE)}});
    assert_int_equal(mq_host_recall(cabinet->host, "skin dart"), 1);
    assert_int_equal(mq_host_recall(cabinet->host, "skin"), 1);
    assert_true(mq_host_has_save(cabinet->host));
    cabinet_close(cabinet);
    mq_arena_free(&arena);
}

TEST(each_score_opens_with_its_replay)
{
    Home home;
    Store *store = open_sample(&home);
    for (int i = 0; i < MQ_COUNT(expected); i++) {
        const char *game = expected[i].game;
        ScoreList table = mq_store_tables(store, game_called(game)->rules);
        require(table.count == 1);
        Score score = table.items[0];
        assert_true(mq_same_table(score.table, mq_table_for(game_called(game)->rules, NULL, NULL)));
        assert_string_equal(score.name, PLAYER);
        assert_string_equal(score.date, "2026-12-25");
        assert_int_equal(score.score, expected[i].score);
        assert_int_equal(score.apart, strcmp(game, "flap") == 0);
        expect_run(
            PLAYER,
            mq_store_open_replay(store, game_called(game)->rules, score.replay, &home.errors),
            expected[i].replay);
    }
    close_home(&home);
}

TEST(each_save_opens_with_its_state_and_its_history)
{
    Home home;
    Store *store = open_sample(&home);
    mq_run *aside = NULL;
    mq_file file = {CABINET_HOME "/saves/" PLAYER_ID "/flap.aside/run.mqsave"};
    if (mq_path_read(store->files, &home.arena, file.name, 1 << 20, &file.bytes, &home.errors))
        aside = mq_open_run_file(mq_listed_games(), store->files, file, &home.errors);
    require(aside);
    mq_store_drop_save(store, aside);
    expect_run(PLAYER, aside, (Moment){200, 0x14eee005c2deda62});

    for (int i = 0; i < MQ_COUNT(expected); i++) {
        StoredSaves saves = mq_store_saves(store, expected[i].game, &home.arena);
        require(saves.count == 1);
        mq_run *run = mq_store_load_save(store, game_called(expected[i].game)->rules,
                                         saves.items[0].folder, &home.errors);
        require(run);
        assert_int_equal(mq_run_hash(run), expected[i].save.hash);
        expect_run(PLAYER, run, expected[i].save);
    }
    close_home(&home);
}

TEST(each_level_plays)
{
    for (int i = 0; i < MQ_COUNT(expected); i++) {
        mq_arena arena = {0};
        TestCabinet *cabinet = cabinet_open(
            (CabinetSetup){.options = {.file = mq_format(&arena, CABINET_HOME "/levels/%s.pinfo",
                                                         expected[i].game)},
                           .platform = {.files = cabinet_disk_from(&arena, SAMPLE)}});
        assert_screen(cabinet, "play");
        assert_string_equal(mq_bundle_level_name(mq_run_bundle(mq_cabinet_run(cabinet->host)),
                                                 cabinet_head(cabinet)->level),
                            expected[i].level);
        cabinet_close(cabinet);
        mq_arena_free(&arena);
    }
}

TEST(the_editors_autosave_and_recent_list_open)
{
    Home home;
    Store *store = open_sample(&home);
    Recent recent = recent_read(store->disk, &home.arena);
    require(recent.paths.count == 2);
    assert_string_equal(recent.paths.items[0], "/home/levels/flap.pinfo");
    Autosave autosave;
    require(autosave_find(store->disk, &home.arena, "", &autosave, &home.errors));
    assert_string_equal(autosave.game, "flap");
    assert_string_equal(autosave.path, "/home/levels/gaps.pinfo");
    assert_true(mq_str_is(autosave.saved, "[level]\ngame = flap\ngaps = 240\n"));
    assert_true(mq_str_is(autosave.text, "[level]\ngame = flap\ngaps = 240, 300 # unsaved\n"));
    close_home(&home);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_options_open),
              cmocka_unit_test(the_profiles_open_and_a_paid_run_does_not_pay_again),
              cmocka_unit_test(a_game_finds_what_it_kept_in_the_profile),
              cmocka_unit_test(each_score_opens_with_its_replay),
              cmocka_unit_test(each_save_opens_with_its_state_and_its_history),
              cmocka_unit_test(each_level_plays),
              cmocka_unit_test(the_editors_autosave_and_recent_list_open));
}
