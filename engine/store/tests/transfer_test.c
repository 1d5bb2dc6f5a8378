/* Export and import: nothing is lost, nothing is paid twice, and a bad file harms nothing. */
#include "copy.h"

#include "marquee/base/hash.h"
#include "marquee/base/record.h"

#include "store/export.h"
#include "store/import.h"
#include "store/statistics.h"

static const mq_rules *const games[] = {&toy_rules, NULL};

typedef struct Machine {
    mq_arena arena;
    Copy copy;
} Machine;

static Store *open_machine(Machine *machine)
{
    machine->arena = (mq_arena){0};
    return open_copy(&machine->copy, mq_memory_files(&machine->arena));
}

static void close_machine(Machine *machine)
{
    close_copy(&machine->copy);
    mq_arena_free(&machine->arena);
}

static mq_str export_of(Store *store)
{
    mq_str bytes = mq_store_export(store, &(mq_errors){store->scratch});
    require(bytes.size);
    return bytes;
}

/* What it says. */
static const char *import_bytes(Store *store, mq_str bytes)
{
    mq_errors errors = {.arena = store->scratch};
    Imported imported;
    assert_int_equal(store->files->write(store->files->self, "/in.mqexport", bytes), MQ_IO_OK);
    return mq_store_import(store, "/in.mqexport", games, &imported, &errors)
               ? mq_imported_text(store->scratch, &imported)
               : mq_error_text(store->scratch, &errors.items[0]);
}

static void assert_import_changes_nothing(Store *store, mq_str bytes, const char *said)
{
    mq_str before = export_of(store);
    assert_contains(import_bytes(store, bytes), said);
    assert_true(mq_str_equal(export_of(store), before));
}

static void save_run(Store *store, uint64_t id, int ticks)
{
    mq_run *run = toy_start(&toy_rules, (mq_run_label){id, id});
    toy_play(run, ticks, id);
    assert_true(mq_store_save(store, run, false));
    mq_run_free(run);
}

static void put_level(Store *store, const char *name, const char *text)
{
    assert_true(mq_store_write(store, name, mq_str_from(text)));
}

TEST(two_machines_that_swap_exports_each_get_the_sum_once)
{
    Machine machines[2];
    Store *phone = open_machine(&machines[0]), *desk = open_machine(&machines[1]);
    mq_store_log_in(phone, "Dana", 1);
    finish_run(phone, 11, 30, 0);
    assert_true(mq_store_buy(phone, "toy", "hat", 12));
    save_run(phone, 12, 100);
    put_level(phone, "levels/mine.pinfo", "phone");
    put_level(phone, "levels/trip/level1.pinfo", "trip");
    mq_store_set_binding(phone, "toy", "drop", "j");
    mq_store_log_in(desk, "dana", 2);
    finish_run(desk, 21, 5, 0);
    save_run(desk, 22, 50);
    put_level(desk, "levels/mine.pinfo", "desk");

    mq_str from_phone = export_of(phone), from_desk = export_of(desk);
    assert_string_equal(import_bytes(desk, from_phone),
                        "New here: 1 saved run, 1 score, 1 replay, 2 levels. "
                        "Stars, coins and bests are merged.");
    import_bytes(phone, from_desk);
    Store *both[] = {phone, desk};
    for (int i = 0; i < 2; i++) {
        Store *store = both[i];
        assert_int_equal(coins(store), 30 - 12 + 5);
        assert_int_equal(mq_store_progress(store, "toy", "hat"), 1);
        assert_int_equal(mq_profile_totals(mq_store_profile(store), "toy").runs, 2);
        assert_int_equal(count_saves(store), 2);
        assert_int_equal(mq_store_players(store, store->scratch).count, 1);
        ScoreList scores = mq_store_scores(store, "toy");
        assert_int_equal(scores.count, 2);
        MQ_EACH (const Score, score, scores)
            assert_string_equal(score->profile, store->player.id);
        assert_string_equal(mq_store_binding(store, "toy", "drop"), "j");
        assert_string_equal(read_blob(store, "levels/mine.pinfo").data, i ? "desk" : "phone");
        assert_string_equal(read_blob(store, "levels/2-mine.pinfo").data, i ? "phone" : "desk");
        assert_string_equal(read_blob(store, "levels/trip/level1.pinfo").data, "trip");
    }
    assert_import_changes_nothing(desk, from_phone, "here already");
    assert_import_changes_nothing(desk, from_desk, "here already");
    assert_import_changes_nothing(phone, export_of(desk), "here already");
    for (int i = 0; i < 2; i++)
        close_machine(&machines[i]);
}

TEST(a_guests_coins_are_not_paid_again_once_a_name_has_taken_them)
{
    Machine machines[2];
    Store *phone = open_machine(&machines[0]), *desk = open_machine(&machines[1]);
    finish_run(phone, 11, 30, 0);
    import_bytes(desk, export_of(phone));
    assert_int_equal(coins(desk), 30);
    mq_store_log_in(desk, "Dana", 2);
    mq_store_take_guests(desk);

    finish_run(phone, 12, 4, 0);
    import_bytes(desk, export_of(phone));
    assert_int_equal(coins(desk), 30);
    mq_store_log_in(desk, "", 0);
    assert_int_equal(coins(desk), 4);

    import_bytes(phone, export_of(desk));
    assert_int_equal(coins(phone), 34);
    mq_store_log_in(phone, "Dana", 3);
    assert_int_equal(coins(phone), 0);
    for (int i = 0; i < 2; i++)
        close_machine(&machines[i]);
}

TEST(of_two_saves_of_one_run_the_longer_stays)
{
    Machine machines[2];
    Store *phone = open_machine(&machines[0]), *desk = open_machine(&machines[1]);
    save_run(phone, 1, 100);
    save_run(phone, 2, 100);
    save_run(desk, 1, 50);
    save_run(desk, 2, 200);
    import_bytes(desk, export_of(phone));
    StoredSaves saves = mq_store_saves(desk, "toy", desk->scratch);
    assert_int_equal(saves.count, 2);
    MQ_EACH (const StoredSave, save, saves)
        assert_int_equal(save->summary.length, save->summary.label.id == 1 ? 100 : 200);
    for (int i = 0; i < 2; i++)
        close_machine(&machines[i]);
}

/* With a good level first, which must not be taken either. */
static mq_str made_up(mq_arena *arena, int version, const char *name, const char *text)
{
    const char *const files[][2] = {{"levels/good.pinfo", "good"}, {name, text}};
    mq_buffer out = {.arena = arena};
    mq_buffer_add_text(&out, "MQEXPORT");
    mq_put_le(&out, (uint64_t)version, 4);
    for (int i = 0; i < MQ_COUNT(files); i++) {
        size_t begun = mq_record_begin(&out, "file");
        mq_record_put(&out, "name", mq_str_from(files[i][0]));
        mq_record_put(&out, "bytes", mq_str_from(files[i][1]));
        mq_record_end(&out, begun);
    }
    mq_put_le(&out, mq_hash(mq_buffer_str(&out), 0), 8);
    return mq_buffer_str(&out);
}

TEST(whatever_lies_in_the_folder_an_export_can_be_imported_or_is_refused_by_name)
{
    static const char *const strays[] = {
        "scores/toy (Dana's conflicted copy 2030-12-31 101500).pinfo",
        "profiles/guest.sync-conflict-20301231-101500-ABCDEFG.pinfo",
        "saves/a folder that someone made to keep old saves in/notes.txt",
        "replays/the best run that I have ever had, keep it.mqreplay"};
    Machine machines[2];
    Store *phone = open_machine(&machines[0]), *desk = open_machine(&machines[1]);
    finish_run(phone, 11, 30, 0);
    for (int i = 0; i < MQ_COUNT(strays); i++)
        assert_true(mq_store_write(phone, strays[i], MQ_STR("stray")));
    import_bytes(desk, export_of(phone));
    assert_int_equal(coins(desk), 30);

    mq_errors errors = {.arena = &machines[0].arena};
    assert_true(
        mq_store_write(phone, mq_format(errors.arena, "levels/%0241d", 7), MQ_STR("level")));
    assert_int_equal(mq_store_export(phone, &errors).size, 0);
    assert_contains(mq_errors_text(errors.arena, &errors),
                    "007: an export holds no name of over 240");
    for (int i = 0; i < 2; i++)
        close_machine(&machines[i]);
}

TEST(a_bad_file_is_named_with_its_cause_and_harms_nothing)
{
    static const char *const names[] = {"../escape",       "levels/../../x",  "/etc/x", "levels//x",
                                        "levels/a\\..\\x", "levels/C:x",      "levels", "lock",
                                        "levels/a/b/c/d",  "options.pinfo/x", ""};
    Machine machine;
    Store *store = open_machine(&machine);
    mq_arena *arena = &machine.arena;
    finish_run(store, 1, 3, 0);
    mq_str good = export_of(store);
    assert_import_changes_nothing(store, MQ_STR(""), "/in.mqexport: this is not an export");
    assert_import_changes_nothing(store, MQ_STR("MQEXPORT"), "cut short");
    assert_import_changes_nothing(store, mq_str_slice(good, 0, good.size - 1), "cut short");
    assert_import_changes_nothing(store, made_up(arena, 2, "levels/x", ""), "newer release");
    assert_import_changes_nothing(store, made_up(arena, 1, "scores/toy.pinfo", "[score"),
                                  "scores/toy.pinfo in it is damaged");
    assert_import_changes_nothing(store,
                                  made_up(arena, 1, "profiles/guest.pinfo", "[file]\nversion = 99"),
                                  "profiles/guest.pinfo in it is damaged, or from a newer");
    for (int i = 0; i < MQ_COUNT(names); i++)
        assert_import_changes_nothing(store, made_up(arena, 1, names[i], "x"), "file 2 in it");
    close_machine(&machine);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(two_machines_that_swap_exports_each_get_the_sum_once),
              cmocka_unit_test(a_guests_coins_are_not_paid_again_once_a_name_has_taken_them),
              cmocka_unit_test(of_two_saves_of_one_run_the_longer_stays),
              cmocka_unit_test(
                  whatever_lies_in_the_folder_an_export_can_be_imported_or_is_refused_by_name),
              cmocka_unit_test(a_bad_file_is_named_with_its_cause_and_harms_nothing));
}
