/* The player's blobs. Each test runs on the memory file system and on the machine's own. */
#include "marquee/platform/disk.h"

#include "marquee/platform/faulty_files.h"
#include "sandbox.h"
#include "support/test.h"

#define NAME "saves/1/wave.mqsave"

/* A whole blob ends in a full stop; one from a later release, in an exclamation mark. */
static mq_blob_verdict parse_sentence(void *context, const char *path, mq_str bytes)
{
    (void)path;
    *(const char **)context = bytes.data;
    if (mq_str_ends_with(bytes, "!"))
        return MQ_BLOB_REFUSED;
    return mq_str_ends_with(bytes, ".") ? MQ_BLOB_GOOD : MQ_BLOB_DAMAGED;
}

static mq_disk_outcome load(Sandbox *box, mq_disk *disk, const char **text)
{
    return mq_disk_load(disk, &box->arena, NAME, (mq_blob_reader){100, parse_sentence, text},
                        &box->errors);
}

static void put(Sandbox *box, const char *text)
{
    require(mq_disk_write(box->disk, NAME, mq_str_from(text), &box->errors));
}

static const char *get(Sandbox *box, const char *name)
{
    mq_str bytes = MQ_STR("(none)");
    mq_disk_read(box->disk, &box->arena, name, 100, &bytes, &box->errors);
    return bytes.data;
}

static void damage(Sandbox *box, const char *name, const char *text)
{
    require(mq_path_write(box->files, mq_disk_path(box->disk, &box->arena, name), mq_str_from(text),
                          &box->errors));
}

SANDBOX_TEST(a_write_keeps_the_previous_version_out_of_sight)
{
    assert_int_equal(mq_disk_stamp(box->disk, NAME), 0);
    assert_string_equal(get(box, NAME), "(none)");
    put(box, "One.");
    uint64_t first = mq_disk_stamp(box->disk, NAME);
    put(box, "Two.");
    assert_true(first != 0 && mq_disk_stamp(box->disk, NAME) != first);
    assert_string_equal(get(box, NAME), "Two.");
    assert_string_equal(get(box, NAME ".bak"), "One.");

    require(mq_disk_write(box->disk, "saves/1/log", MQ_STR("a"), &box->errors));
    mq_entries blobs = mq_disk_list(box->disk, &box->arena, "saves/1");
    require(blobs.count == 2);
    assert_string_equal(blobs.items[0].name, "log");
    assert_string_equal(blobs.items[1].name, "wave.mqsave");
    assert_int_equal(blobs.items[1].info.size, 4);
    assert_int_equal(mq_disk_list(box->disk, &box->arena, "").count, 1);
    assert_int_equal(box->errors.total, 0);
}

SANDBOX_TEST(removing_takes_the_backup_and_whole_folders)
{
    put(box, "One.");
    put(box, "Two.");
    require(mq_disk_remove(box->disk, NAME, &box->errors));
    assert_string_equal(get(box, NAME), "(none)");
    assert_string_equal(get(box, NAME ".bak"), "(none)");
    require(mq_disk_remove(box->disk, NAME, &box->errors));
    put(box, "Three.");
    require(mq_disk_remove(box->disk, "saves", &box->errors));
    assert_int_equal(mq_disk_list(box->disk, &box->arena, "").count, 0);
}

static void lose(Sandbox *box)
{
    const char *path = mq_disk_path(box->disk, &box->arena, NAME);
    require(box->files->remove(box->files->self, path) == MQ_IO_OK);
}

SANDBOX_TEST(a_backup_stands_in_for_a_missing_blob_until_that_is_removed)
{
    const char *text = NULL;
    put(box, "One.");
    put(box, "Two.");
    lose(box);
    assert_int_equal(load(box, box->disk, &text), MQ_DISK_LOADED);
    assert_string_equal(text, "One.");
    assert_int_not_equal(mq_disk_stamp(box->disk, NAME), 0);
    mq_entries blobs = mq_disk_list(box->disk, &box->arena, "saves/1");
    require(blobs.count == 1);
    assert_string_equal(blobs.items[0].name, "wave.mqsave");
    require(mq_disk_remove(box->disk, NAME, &box->errors));
    assert_int_equal(load(box, box->disk, &text), MQ_DISK_ABSENT);

    put(box, "Three.");
    put(box, "Four.");
    require(mq_disk_set_aside(box->disk, NAME, &box->errors));
    assert_int_equal(load(box, box->disk, &text), MQ_DISK_ABSENT);

    put(box, "Fi");
    put(box, "Six.");
    lose(box);
    assert_int_equal(load(box, box->disk, &text), MQ_DISK_LOST);
    assert_int_equal(load(box, box->disk, &text), MQ_DISK_ABSENT);
    assert_int_equal(mq_disk_list(box->disk, &box->arena, "saves/1").count, 0);
}

/* Runs `act` with each of its file operations failing in turn: that one alone, then all after. */
static void fail_each_operation(Sandbox *box, void (*arrange)(Sandbox *),
                                bool (*act)(Sandbox *, mq_disk *), void (*check)(Sandbox *, bool))
{
    for (int crash = 0; crash <= 1; crash++) {
        mq_faulty_files *faulty = mq_faulty_files_new(&box->arena, box->files);
        faulty->crash = crash;
        do {
            require(mq_disk_remove(box->disk, "saves", &box->errors));
            arrange(box);
            faulty->operations = 0;
            faulty->fail_at++;
            int errors_before = box->errors.total;
            bool done = act(box, mq_disk_open(&box->arena, &faulty->ops, box->root));
            assert_true(done || box->errors.total > errors_before);
            check(box, done);
        } while (faulty->operations >= faulty->fail_at);
        assert_true(faulty->fail_at > 3);
    }
}

static void arrange_two_versions(Sandbox *box)
{
    put(box, "Oldest.");
    put(box, "Old.");
}

static bool write_new(Sandbox *box, mq_disk *disk)
{
    return mq_disk_write(disk, NAME, MQ_STR("New."), &box->errors);
}

static void check_old_or_new(Sandbox *box, bool done)
{
    assert_string_equal(get(box, NAME), done ? "New." : "Old.");
    const char *backup = get(box, NAME ".bak");
    assert_true(strcmp(backup, "Old.") == 0 || (!done && strcmp(backup, "Oldest.") == 0));
    assert_int_equal(mq_disk_list(box->disk, &box->arena, "saves/1").count, 1);
    put(box, "Next.");
}

SANDBOX_TEST(a_write_that_fails_or_dies_anywhere_leaves_the_old_blob_or_the_new)
{
    fail_each_operation(box, arrange_two_versions, write_new, check_old_or_new);
}

static bool remove_it(Sandbox *box, mq_disk *disk)
{
    return mq_disk_remove(disk, NAME, &box->errors);
}

static void check_old_or_gone(Sandbox *box, bool done)
{
    assert_string_equal(get(box, NAME), done ? "(none)" : "Old.");
}

SANDBOX_TEST(a_removal_that_fails_or_dies_anywhere_never_brings_the_backup_back)
{
    fail_each_operation(box, arrange_two_versions, remove_it, check_old_or_gone);
}

static void arrange_damage(Sandbox *box)
{
    arrange_two_versions(box);
    damage(box, NAME, "Ol");
}

static bool load_damaged(Sandbox *box, mq_disk *disk)
{
    const char *text;
    mq_disk_outcome outcome = load(box, disk, &text);
    assert_true(outcome == MQ_DISK_RECOVERED || outcome == MQ_DISK_UNREADABLE);
    return outcome == MQ_DISK_RECOVERED;
}

static void check_recoverable(Sandbox *box, bool done)
{
    const char *text = NULL;
    assert_int_equal(load(box, box->disk, &text), done ? MQ_DISK_LOADED : MQ_DISK_RECOVERED);
    assert_string_equal(text, "Oldest.");
    assert_string_equal(get(box, NAME ".damaged"), "Ol");
}

SANDBOX_TEST(a_repair_that_fails_or_dies_anywhere_loses_neither_backup_nor_evidence)
{
    fail_each_operation(box, arrange_damage, load_damaged, check_recoverable);
}

SANDBOX_TEST(damage_is_set_aside_and_never_overwritten)
{
    const char *text = NULL;
    assert_int_equal(load(box, box->disk, &text), MQ_DISK_ABSENT);
    put(box, "Fir");
    assert_int_equal(load(box, box->disk, &text), MQ_DISK_LOST);
    assert_contains(sandbox_errors(box), "wave.mqsave: was damaged and has no good backup");
    arrange_damage(box);
    assert_int_equal(load(box, box->disk, &text), MQ_DISK_RECOVERED);
    assert_contains(sandbox_errors(box), "its backup is used");
    assert_string_equal(get(box, NAME ".damaged"), "Fir");
    assert_string_equal(get(box, NAME ".damaged2"), "Ol");
    assert_int_equal(mq_disk_list(box->disk, &box->arena, "saves/1").count, 1);
}

SANDBOX_TEST(a_blob_from_a_later_release_is_left_untouched)
{
    const char *text;
    put(box, "Old.");
    put(box, "Later!");
    uint64_t stamp = mq_disk_stamp(box->disk, NAME);
    assert_int_equal(load(box, box->disk, &text), MQ_DISK_REFUSED);
    assert_int_equal(mq_disk_stamp(box->disk, NAME), stamp);
}

SANDBOX_TEST(a_read_only_disk_still_reads_and_says_why_it_cannot_write)
{
    put(box, "Old.");
    mq_faulty_files *faulty = mq_faulty_files_new(&box->arena, box->files);
    faulty->read_only = true;
    mq_disk *disk = mq_disk_open(&box->arena, &faulty->ops, box->root);
    const char *text = NULL;
    assert_int_equal(load(box, disk, &text), MQ_DISK_LOADED);
    assert_false(write_new(box, disk));
    assert_contains(sandbox_errors(box), "wave.mqsave: cannot be written: permission is denied");
}

static mq_io write_wrongly(void *self, const char *path, mq_str bytes)
{
    const mq_file_ops *real = ((mq_faulty_files *)self)->real;
    return real->write(real->self, path, mq_str_slice(MQ_STR("????????"), 0, bytes.size));
}

SANDBOX_TEST(bytes_that_read_back_wrong_are_not_put_in_place)
{
    put(box, "Old.");
    mq_faulty_files *faulty = mq_faulty_files_new(&box->arena, box->files);
    faulty->ops.write = write_wrongly;
    assert_false(write_new(box, mq_disk_open(&box->arena, &faulty->ops, box->root)));
    assert_string_equal(get(box, NAME), "Old.");
}

/* A power cut loses what was never flushed: this disk loses it at every rename. */
static mq_io write_to_cache(void *self, const char *path, mq_str bytes)
{
    const mq_file_ops *real = ((mq_faulty_files *)self)->real;
    real->write(real->self, "unflushed", mq_str_from(path));
    return real->write(real->self, path, bytes);
}

static mq_io flush_cache(void *self, const char *path)
{
    (void)path;
    const mq_file_ops *real = ((mq_faulty_files *)self)->real;
    return real->write(real->self, "unflushed", MQ_STR(""));
}

static mq_io rename_and_lose_power(void *self, const char *from, const char *to)
{
    const mq_file_ops *real = ((mq_faulty_files *)self)->real;
    mq_path_info unflushed = mq_path_inspect(real, "unflushed");
    if (unflushed.size == strlen(from))
        real->write(real->self, from, MQ_STR(""));
    return real->rename(real->self, from, to);
}

TEST(a_blob_is_flushed_before_it_is_renamed)
{
    Sandbox *box = sandbox_open(SANDBOX_MEMORY);
    mq_faulty_files *faulty = mq_faulty_files_new(&box->arena, box->files);
    faulty->ops.write = write_to_cache;
    faulty->ops.flush = flush_cache;
    faulty->ops.rename = rename_and_lose_power;
    assert_true(write_new(box, mq_disk_open(&box->arena, &faulty->ops, box->root)));
    assert_string_equal(get(box, NAME), "New.");
    sandbox_close(box);
}

SANDBOX_TEST(locks_nest_and_keep_another_copy_out)
{
    mq_disk *other = mq_disk_open(&box->arena, box->files, box->root);
    require(mq_disk_lock(box->disk, &box->errors));
    put(box, "Mine.");
    assert_false(write_new(box, other));
    assert_contains(sandbox_errors(box), "another program is using it");
    mq_disk_unlock(box->disk);
    assert_true(write_new(box, other));
}

SANDBOX_TEST(a_path_that_cannot_be_used_gets_its_cause)
{
    mq_str bytes;
    const char *file = mq_format(&box->arena, "%s/日本 é.pinfo", box->root);
    assert_false(mq_path_write(box->files, file, MQ_STR("x"), &box->errors));
    assert_contains(sandbox_errors(box), "é.pinfo: cannot be written: there is no such file");
    require(mq_path_make_folders(box->files, box->root, &box->errors));
    require(mq_path_write(box->files, file, (mq_str){mq_arena_alloc(&box->arena, 2048), 2048},
                          &box->errors));
    assert_true(mq_path_read(box->files, &box->arena, file, 2048, &bytes, &box->errors));
    assert_int_equal(bytes.size, 2048);
    assert_false(mq_path_read(box->files, &box->arena, file, 1024, &bytes, &box->errors));
    assert_contains(sandbox_errors(box), "larger than the limit of 1 KiB");
    assert_false(mq_path_read(box->files, &box->arena, box->root, 1024, &bytes, &box->errors));
    assert_contains(sandbox_errors(box), "cannot be read: it is a folder");
    assert_false(mq_path_write(box->files, box->root, MQ_STR("x"), &box->errors));
    assert_contains(sandbox_errors(box), "cannot be written: it is a folder");
    assert_false(mq_path_make_folders(box->files, file, &box->errors));
    assert_contains(sandbox_errors(box), "a file stands where a folder should be");

    mq_entries entries = mq_path_list(box->files, &box->arena, box->root);
    require(entries.count == 1);
    assert_string_equal(entries.items[0].name, "日本 é.pinfo");
}

TEST(a_folders_name_may_end_in_dots)
{
    Sandbox *box = sandbox_open(SANDBOX_MEMORY);
    mq_str bytes;
    require(mq_disk_write(box->disk, "levels/And then.../1.pinfo", MQ_STR("One."), &box->errors));
    require(mq_disk_read(box->disk, &box->arena, "levels/And then.../1.pinfo", 100, &bytes,
                         &box->errors));
    assert_true(mq_str_is(bytes, "One."));
    sandbox_close(box);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(a_folders_name_may_end_in_dots),
        cmocka_unit_test(a_write_keeps_the_previous_version_out_of_sight),
        cmocka_unit_test(removing_takes_the_backup_and_whole_folders),
        cmocka_unit_test(a_backup_stands_in_for_a_missing_blob_until_that_is_removed),
        cmocka_unit_test(a_removal_that_fails_or_dies_anywhere_never_brings_the_backup_back),
        cmocka_unit_test(a_write_that_fails_or_dies_anywhere_leaves_the_old_blob_or_the_new),
        cmocka_unit_test(a_repair_that_fails_or_dies_anywhere_loses_neither_backup_nor_evidence),
        cmocka_unit_test(damage_is_set_aside_and_never_overwritten),
        cmocka_unit_test(a_blob_from_a_later_release_is_left_untouched),
        cmocka_unit_test(a_read_only_disk_still_reads_and_says_why_it_cannot_write),
        cmocka_unit_test(bytes_that_read_back_wrong_are_not_put_in_place),
        cmocka_unit_test(a_blob_is_flushed_before_it_is_renamed),
        cmocka_unit_test(locks_nest_and_keep_another_copy_out),
        cmocka_unit_test(a_path_that_cannot_be_used_gets_its_cause));
}
