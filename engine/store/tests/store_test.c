#include "marquee/platform/faulty_files.h"

#include "copy.h"

TEST(a_run_pays_once_and_a_better_ending_pays_the_difference)
{
    mq_arena disk = {0};
    Copy copy;
    Store *store = open_copy(&copy, mq_memory_files(&disk));
    assert_int_equal(finish_run(store, 1, 5, 0).coins, 5);
    assert_int_equal(finish_run(store, 1, 5, 0).coins, 0);
    assert_int_equal(finish_run(store, 1, 3, MQ_AID_REWOUND).coins, 0);
    assert_int_equal(finish_run(store, 1, 8, MQ_AID_REWOUND).coins, 3);
    assert_int_equal(finish_run(store, 2, 9, MQ_AID_TAKEN_OVER).coins, 0);
    assert_int_equal(finish_run(store, 3, 9, MQ_AID_BOT).coins, 0);
    assert_int_equal(coins(store), 8);
    assert_int_equal(mq_store_progress(store, "toy", "best"), 5);
    assert_int_equal(mq_store_progress(store, "toy", "stars 1"), 2);
    assert_int_equal(mq_store_scores(store, "toy").count, 4);
    close_copy(&copy);
    mq_arena_free(&disk);
}

TEST(a_table_keeps_ten_in_order_with_their_replays_and_the_last_twenty)
{
    mq_arena disk = {0};
    Copy copy;
    Store *store = open_copy(&copy, mq_memory_files(&disk));
    for (int i = 0; i < 12; i++)
        finish_run(store, 1 + (uint64_t)i, 20 + i * 7 % 12, 0);
    for (uint64_t id = 100; id < 125; id++)
        assert_int_equal(finish_run(store, id, 1, 0).place, 0);
    assert_int_equal(mq_store_replays(store, "toy", store->scratch).count, 10 + 20);
    assert_int_equal(finish_run(store, 200, 2, MQ_AID_SLOWED).place, 1);

    int expected = 31;
    ScoreList scores = mq_store_scores(store, "toy");
    MQ_EACH (const Score, score, scores) {
        mq_run *run =
            mq_store_open_replay(store, &toy_rules, score->replay, &(mq_errors){store->scratch});
        require(run);
        mq_run_seek(run, mq_run_length(run));
        assert_int_equal(mq_run_head(run)->score, score->score);
        assert_int_equal(score->score, score->apart ? 2 : expected--);
        assert_string_equal(score->date, "2030-01-02");
        mq_run_free(run);
    }
    assert_int_equal(expected, 21);
    close_copy(&copy);
    mq_arena_free(&disk);
}

TEST(two_copies_lose_none_of_each_others_scores_coins_or_options)
{
    mq_arena disk = {0};
    const mq_file_ops *files = mq_memory_files(&disk);
    Copy copies[2];
    for (int i = 0; i < 2; i++)
        mq_store_log_in(open_copy(&copies[i], files), "Ada", 1 + (uint64_t)i);
    for (int turn = 0; turn < 8; turn++)
        finish_run(&copies[turn % 2].store, 1 + (uint64_t)turn, 1 + turn, 0);
    mq_store_set_preferences(&copies[0].store, (Preferences){0}, (Preferences){.music = 10});
    mq_store_set_preferences(&copies[1].store, (Preferences){0}, (Preferences){.effects = 20});
    for (int i = 0; i < 2; i++) {
        Store *store = &copies[i].store;
        assert_int_equal(coins(store), 36);
        assert_int_equal(mq_store_scores(store, "toy").count, 8);
        assert_int_equal(mq_store_options(store)->preferences.music, 10);
        assert_int_equal(mq_store_options(store)->preferences.effects, 20);
        close_copy(&copies[i]);
    }
    mq_arena_free(&disk);
}

/* Saves a run and finishes it, with a fault at one operation. Then a new copy must find it either
 * unfinished, to be played out again, or settled. False once the fault comes too late to matter. */
static bool survives_fault(int operation, bool crash)
{
    mq_arena disk = {0};
    const mq_file_ops *files = mq_memory_files(&disk);
    mq_faulty_files *faulty = mq_faulty_files_new(&disk, files);
    Copy copy;
    Store *store = open_copy(&copy, &faulty->ops);
    mq_store_log_in(store, "Ada", 1);
    finish_run(store, 1, 10, 0);
    mq_run *run = toy_start(&toy_rules, (mq_run_label){2});
    mq_run_step(run, MQ_NO_CONTROLS);
    assert_true(mq_store_save(store, run, false));

    faulty->fail_at = faulty->operations + operation;
    faulty->crash = crash;
    toy_finish(run, 5);
    mq_store_settle(store, run, today);
    bool reached = faulty->operations >= faulty->fail_at;
    mq_run_free(run);
    close_copy(&copy);
    /* The system lets go of a dead program's lock. */
    files->unlock(files->self, 0);

    store = open_copy(&copy, files);
    if (count_saves(store)) {
        require(run = load_save(store, &toy_rules));
        assert_int_equal(mq_run_head(run)->tick, 1);
        toy_finish(run, 5);
        mq_store_settle(store, run, today);
        mq_run_free(run);
    }
    assert_false(count_saves(store));
    assert_int_equal(coins(store), 15);
    assert_int_equal(mq_store_scores(store, "toy").count, 2);
    assert_int_equal(mq_store_replays(store, "toy", store->scratch).count, 2);
    assert_string_equal(store->damage, "");
    close_copy(&copy);
    mq_arena_free(&disk);
    return reached;
}

TEST(no_crash_or_failure_at_any_step_loses_or_doubles_a_reward)
{
    for (int crash = 0; crash < 2; crash++) {
        int operation = 1;
        while (survives_fault(operation, crash))
            operation++;
        assert_true(operation > 40);
    }
}

TEST(on_a_read_only_disk_changes_last_in_memory_and_the_player_is_told)
{
    mq_arena disk = {0};
    mq_faulty_files *faulty = mq_faulty_files_new(&disk, mq_memory_files(&disk));
    faulty->read_only = true;
    Copy copy;
    Store *store = open_copy(&copy, &faulty->ops);
    mq_store_log_in(store, "Ada", 1);
    assert_int_equal(finish_run(store, 1, 5, 0).place, 1);
    assert_int_equal(coins(store), 5);
    assert_string_equal(mq_store_profile(store)->name, "Ada");
    assert_true(store->failure[0]);
    close_copy(&copy);
    mq_arena_free(&disk);
}

TEST(a_damaged_file_is_named_and_kept_and_its_backup_is_used)
{
    mq_arena disk = {0};
    Copy copy;
    Store *store = open_copy(&copy, mq_memory_files(&disk));
    finish_run(store, 1, 5, 0);
    finish_run(store, 2, 6, 0);
    overwrite_blob(store, "scores/toy.pinfo", MQ_STR("[score]\nnonsense"));
    assert_int_equal(mq_store_scores(store, "toy").count, 1);
    assert_contains(store->damage, "scores/toy.pinfo");
    assert_true(mq_str_is(read_blob(store, "scores/toy.pinfo.damaged"), "[score]\nnonsense"));
    close_copy(&copy);
    mq_arena_free(&disk);
}

TEST(a_newer_file_is_named_and_never_touched)
{
    mq_arena disk = {0};
    Copy copy;
    Store *store = open_copy(&copy, mq_memory_files(&disk));
    mq_rules newer = toy_rules;
    newer.version = 2;
    finish_run(store, 1, 5, 0);
    mq_run *run = toy_start(&newer, (mq_run_label){9});
    assert_true(mq_store_save(store, run, false));
    mq_run_free(run);
    mq_str save = read_blob(store, "saves/guest/toy/run.mqsave");
    overwrite_blob(store, "profiles/guest.pinfo", MQ_STR("[file]\nversion = 3\n[pets]\n"));

    assert_null(load_save(store, &toy_rules));
    finish_run(store, 2, 6, 0);
    assert_contains(store->damage, "run.mqsave: the file is from a newer release");
    assert_contains(store->damage, "guest.pinfo: the file is from a newer release");
    assert_true(mq_str_ends_with(read_blob(store, "profiles/guest.pinfo"), "[pets]\n"));
    assert_true(mq_str_equal(read_blob(store, "saves/guest/toy/run.mqsave"), save));
    close_copy(&copy);
    mq_arena_free(&disk);
}

TEST(a_name_is_only_text)
{
    const char *const names[] = {"../x",       "CON",           "%s%n",  "a=b # c", "<b>",
                                 "\"q\", [x]", "Ωμέγα Яя 日本", "guest", "5,0"};
    mq_arena disk = {0};
    const mq_file_ops *files = mq_memory_files(&disk);
    for (int i = 0; i < MQ_COUNT(names); i++) {
        Copy copy;
        Store *store = open_copy(&copy, files);
        mq_store_log_in(store, names[i], 1 + (uint64_t)i);
        finish_run(store, 1 + (uint64_t)i, 1 + i, 0);
        close_copy(&copy);
        store = open_copy(&copy, files);
        assert_string_equal(mq_store_profile(store)->name, names[i]);
        assert_string_equal(mq_store_scores(store, "toy").items[0].name, names[i]);
        assert_int_equal(mq_store_players(store, store->scratch).count, i + 1);
        close_copy(&copy);
    }
    assert_int_equal(mq_path_list(files, &disk, "/").count, 1);
    mq_arena_free(&disk);
}

TEST(profiles_are_renamed_deleted_and_inherit_from_a_guest)
{
    mq_arena disk = {0};
    Copy copy;
    Store *store = open_copy(&copy, mq_memory_files(&disk));
    finish_run(store, 1, 5, 0);
    mq_store_log_in(store, "  Ada ", 0xA);
    mq_store_take_guests(store);
    assert_int_equal(coins(store), 5);
    mq_store_log_in(store, "ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ", 0xB);
    assert_int_equal(strlen(mq_store_profile(store)->name), 2 * 24);
    assert_false(mq_store_rename(store, "000000000000000b", "Ada"));
    assert_true(mq_store_rename(store, "000000000000000a", "Bea"));
    mq_store_delete_player(store, "000000000000000b");
    assert_true(mq_store_is_guest(store));
    assert_int_equal(coins(store), 0);
    mq_store_log_in(store, "Bea", 0xC);
    assert_int_equal(coins(store), 5);
    assert_int_equal(mq_store_players(store, store->scratch).count, 1);
    close_copy(&copy);
    mq_arena_free(&disk);
}

TEST(two_copies_each_keep_their_long_save)
{
    mq_arena disk = {0};
    const mq_file_ops *files = mq_memory_files(&disk);
    Copy copies[2];
    mq_run *runs[2];
    for (int i = 0; i < 2; i++) {
        open_copy(&copies[i], files);
        runs[i] = toy_start(&toy_rules, (mq_run_label){1 + (uint64_t)i});
        toy_play(runs[i], 36100, (uint64_t)i);
    }
    for (int turn = 0; turn < 5; turn++)
        assert_true(mq_store_save(&copies[turn / 2 % 2].store, runs[turn / 2 % 2], false));
    Store *store = &copies[1].store;
    StoredSaves saves = mq_store_saves(store, "toy", &disk);
    assert_int_equal(saves.count, 2);
    MQ_EACH (const StoredSave, save, saves) {
        mq_run *loaded = mq_store_load_save(store, &toy_rules, save->folder, &(mq_errors){&disk});
        require(loaded);
        assert_int_equal(mq_run_hash(loaded), mq_run_hash(runs[mq_run_label_of(loaded)->id - 1]));
        assert_int_equal(mq_disk_list(store->disk, &disk, save->folder).count, 2);
        mq_run_free(loaded);
    }
    for (int i = 0; i < 2; i++) {
        mq_run_free(runs[i]);
        close_copy(&copies[i]);
    }
    mq_arena_free(&disk);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_run_pays_once_and_a_better_ending_pays_the_difference),
              cmocka_unit_test(a_table_keeps_ten_in_order_with_their_replays_and_the_last_twenty),
              cmocka_unit_test(two_copies_lose_none_of_each_others_scores_coins_or_options),
              cmocka_unit_test(no_crash_or_failure_at_any_step_loses_or_doubles_a_reward),
              cmocka_unit_test(on_a_read_only_disk_changes_last_in_memory_and_the_player_is_told),
              cmocka_unit_test(a_damaged_file_is_named_and_kept_and_its_backup_is_used),
              cmocka_unit_test(a_newer_file_is_named_and_never_touched),
              cmocka_unit_test(a_name_is_only_text),
              cmocka_unit_test(profiles_are_renamed_deleted_and_inherit_from_a_guest),
              cmocka_unit_test(two_copies_each_keep_their_long_save));
}
