/* version2/ has the first format of export, and inside it a player's folder in the second formats.
 * Every release must open all of it, so it is never written again, and neither are the values here.
 */
#include "marquee/cabinet/game_files.h"

#include "store/export.h"
#include "store/import.h"
#include "store/options.h"
#include "store/players.h"
#include "store/replays.h"
#include "store/saves.h"
#include "store/settle.h"
#include "store/statistics.h"

#include "home.h"
#include "support/sim.h"

#define SAMPLE "tests/samples/version2/progress.mqexport"
#define PLAYER "Zoë"

/* The replays are of the arcade modes. So are the saves, but for Cloudvana's of its ascent. */
static const struct {
    const char *game;
    int score;
    Moment replay, save;
} expected[] = {
    {"flap", 510, {22169, 0x8035816c1d225bb1}, {500, 0xa4ddfd04f7bd2778}},
    {"wave", 253834, {16476, 0x22dbc0df4eb7253b}, {500, 0x6c62d5f26942dba9}},
    {"atoms", 1640, {18907, 0xf60a9b25e3350b05}, {500, 0x6f032f949941296a}},
    {"cloudvana", 12345, {20117, 0x647f1df8c9d28168}, {500, 0x71aaca1bc6f8f667}},
    {"birds", 38240, {14621, 0xe088632e670fa01c}, {500, 0x043f165db0ca5d4d}},
};

static Store *open_sample(Home *home)
{
    *home = (Home){0};
    const mq_file_ops *files = mq_memory_files(&home->arena);
    require(mq_export_unpack((mq_file){SAMPLE, sim_read(&home->arena, SAMPLE)}, files, CABINET_HOME,
                             &(mq_errors){.arena = &home->arena}));
    return open_home(home, files);
}

TEST(the_options_the_profile_and_the_level_open)
{
    Home home;
    Store *store = open_sample(&home);
    Preferences kept = mq_store_options(store)->preferences;
    assert_true(kept.music == 35 && kept.text_percent == 130);
    assert_string_equal(mq_store_binding(store, "wave", "dash"), "j");
    assert_string_equal(store->player.name, PLAYER);
    assert_int_equal(mq_store_progress(store, "wave", "coins"), 130);
    assert_int_equal(mq_store_progress(store, "wave", "own skin dart"), 1);
    assert_int_equal(mq_profile_totals(mq_store_profile(store), "flap").seconds, 22169 / 60);

    mq_file level = {"tall.pinfo"};
    require(mq_store_read(store, "levels/tall.pinfo", &level.bytes));
    mq_library *library = mq_library_open((mq_library_options){mq_embedded_packs()});
    mq_files data = mq_library_files(library);
    assert_non_null(mq_bundle_load(&home.arena, game_called("cloudvana")->rules, &data,
                                   (mq_bundle_options){.custom = &level, .custom_count = 1},
                                   &home.errors));
    mq_library_close(library);
    close_home(&home);
}

TEST(each_score_opens_with_its_replay_and_each_save_with_its_history)
{
    Home home;
    Store *store = open_sample(&home);
    for (int i = 0; i < MQ_COUNT(expected); i++) {
        const mq_rules *rules = game_called(expected[i].game)->rules;
        assert_int_equal(mq_store_best(store, rules, mq_table_for(rules, "arcade", NULL)),
                         expected[i].score);
        ScoreList table = mq_store_tables(store, rules);
        StoredSaves saves = mq_store_saves(store, rules->id, &home.arena);
        require(table.count == 1 && saves.count == 1);
        expect_run(PLAYER, mq_store_open_replay(store, rules, table.items[0].replay, &home.errors),
                   expected[i].replay);
        expect_run(PLAYER, mq_store_load_save(store, rules, saves.items[0].folder, &home.errors),
                   expected[i].save);
    }
    close_home(&home);
}

TEST(the_export_merges_into_a_folder_of_the_first_formats)
{
    Home home = {0};
    Store *store = open_home(&home, cabinet_disk_from(&home.arena, "tests/samples/version1"));
    Imported imported;
    require(mq_path_write(store->files, "/in", sim_read(&home.arena, SAMPLE), &home.errors) &&
            mq_store_import(store, "/in", mq_games_rules(&home.arena, mq_listed_games()), &imported,
                            &home.errors));
    assert_contains(mq_imported_text(&home.arena, &imported),
                    "1 player, 5 saved runs, 5 scores, 5 replays, 1 level.");
    assert_int_equal(mq_store_progress(store, "wave", "coins"), 363);
    assert_int_equal(mq_store_scores(store, "wave").count, 2);
    close_home(&home);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_options_the_profile_and_the_level_open),
              cmocka_unit_test(each_score_opens_with_its_replay_and_each_save_with_its_history),
              cmocka_unit_test(the_export_merges_into_a_folder_of_the_first_formats));
}
