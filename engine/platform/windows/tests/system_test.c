/* What is particular to Windows' files. */
#include "marquee/platform/disk.h"

#include "support/test.h"
#include "tests/sandbox.h"
#include "windows/lock_errors.h"
#include "windows/wide.h"

TEST(the_home_is_under_appdata_whatever_its_letters)
{
    mq_arena arena = {0};
    SetEnvironmentVariableW(L"MARQUEE_HOME", NULL);
    SetEnvironmentVariableW(L"APPDATA", L"C:\\Users\\Zoë 日本\\AppData\\Roaming");
    assert_string_equal(mq_home_folder(&arena, NULL, "marquee"),
                        "C:\\Users\\Zoë 日本\\AppData\\Roaming/marquee");
    mq_arena_free(&arena);
}

TEST(a_name_reaches_the_disk_as_unicode_even_past_max_path)
{
    Sandbox *box = sandbox_open(SANDBOX_SYSTEM);
    require(mq_disk_write(box->disk, "Ω", MQ_STR("x"), &box->errors));
    wchar_t *path = mq_widen(&box->arena, mq_format(&box->arena, "%s%40s", box->folder, ""));
    wcscpy(path + wcslen(path) - 40, L"\\Zoë и 日本\\files\\Ω");
    assert_int_not_equal(GetFileAttributesW(path), INVALID_FILE_ATTRIBUTES);

    const char *name = mq_format(&box->arena, "%0200d/%0200d", 1, 2);
    mq_str bytes = {0};
    require(mq_disk_write(box->disk, name, MQ_STR("deep"), &box->errors));
    require(mq_disk_read(box->disk, &box->arena, name, 10, &bytes, &box->errors));
    assert_string_equal(bytes.data, "deep");
    sandbox_close(box);
}

TEST(a_file_that_another_program_holds_is_left_whole)
{
    Sandbox *box = sandbox_open(SANDBOX_SYSTEM);
    require(mq_disk_write(box->disk, "scores", MQ_STR("old"), &box->errors));
    HANDLE scanner =
        CreateFileW(mq_widen(&box->arena, mq_disk_path(box->disk, &box->arena, "scores")),
                    GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    require(scanner != INVALID_HANDLE_VALUE);
    assert_false(mq_disk_write(box->disk, "scores", MQ_STR("newer"), &box->errors));
    assert_contains(sandbox_errors(box), "scores: cannot be written");
    CloseHandle(scanner);
    assert_int_equal(mq_disk_list(box->disk, &box->arena, "").items[0].info.size, 3);
    assert_true(mq_disk_write(box->disk, "scores", MQ_STR("newer"), &box->errors));
    assert_true(mq_path_write(box->files, "NUL", MQ_STR("discarded"), &box->errors));
    sandbox_close(box);
}

TEST(a_drive_without_locks_is_not_a_busy_one)
{
    assert_true(mq_lock_is_contended(ERROR_LOCK_VIOLATION));
    assert_false(mq_lock_is_contended(ERROR_NOT_SUPPORTED));
    assert_false(mq_lock_is_contended(ERROR_INVALID_FUNCTION));
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_home_is_under_appdata_whatever_its_letters),
              cmocka_unit_test(a_name_reaches_the_disk_as_unicode_even_past_max_path),
              cmocka_unit_test(a_file_that_another_program_holds_is_left_whole),
              cmocka_unit_test(a_drive_without_locks_is_not_a_busy_one));
}
