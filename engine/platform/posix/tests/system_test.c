/* What only real processes, links and devices can show. */
#include "marquee/platform/disk.h"

#include "marquee/base/number.h"
#include "support/test.h"
#include "tests/sandbox.h"

#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define COPIES 3
#define COINS_EACH 15
#define KILLS 40

static uint64_t read_coins(Sandbox *box)
{
    mq_str text = MQ_STR("0");
    uint64_t coins = 0;
    mq_disk_read(box->disk, &box->arena, "coins", 1 << 20, &text, &box->errors);
    require(mq_parse_u64(mq_str_trim(text), &coins));
    return coins;
}

/* Padded in front, so that a file cut short would not parse. */
static void earn_a_coin(Sandbox *box)
{
    while (!mq_disk_lock(box->disk, &box->errors))
        continue;
    const char *text = mq_format(&box->arena, "%20000d", (int)read_coins(box) + 1);
    require(mq_disk_write(box->disk, "coins", mq_str_from(text), &box->errors));
    mq_disk_unlock(box->disk);
}

TEST(copies_running_at_once_lose_none_of_each_others_coins)
{
    Sandbox *box = sandbox_open(SANDBOX_SYSTEM);
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            for (int i = 0; i < COINS_EACH; i++)
                earn_a_coin(box);
            _exit(0);
        }
    }
    while (wait(NULL) > 0)
        continue;
    assert_int_equal(read_coins(box), COPIES * COINS_EACH);
    sandbox_close(box);
}

TEST(a_killed_writer_leaves_a_whole_file_and_no_lock)
{
    Sandbox *box = sandbox_open(SANDBOX_SYSTEM);
    uint64_t coins = 0;
    for (unsigned round = 0; round < KILLS; round++) {
        int started[2];
        require(pipe(started) == 0);
        pid_t writer = fork();
        require(writer >= 0);
        while (writer == 0) {
            earn_a_coin(box);
            require(write(started[1], "", 1) == 1);
        }
        char byte;
        require(read(started[0], &byte, 1) == 1);
        usleep(round * 53);
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        close(started[0]);
        close(started[1]);
        assert_true(read_coins(box) > coins);
        coins = read_coins(box);
    }
    assert_int_equal(box->errors.total, 0);
    sandbox_close(box);
}

TEST(saving_through_a_link_keeps_the_link_and_the_permissions)
{
    Sandbox *box = sandbox_open(SANDBOX_SYSTEM);
    const char *level = mq_format(&box->arena, "%s/level", box->folder);
    const char *alias = mq_format(&box->arena, "%s/alias", box->folder);
    require(mq_path_write(box->files, level, MQ_STR("old"), &box->errors));
    require(chmod(level, 0600) == 0 && symlink("level", alias) == 0);
    require(mq_path_write(box->files, alias, MQ_STR("newer"), &box->errors));
    struct stat status;
    require(lstat(alias, &status) == 0 && S_ISLNK(status.st_mode));
    require(stat(level, &status) == 0);
    assert_int_equal(status.st_size, 5);
    assert_int_equal(status.st_mode & 0777, 0600);
    sandbox_close(box);
}

TEST(removing_a_folder_does_not_follow_a_link_out_of_it)
{
    Sandbox *box = sandbox_open(SANDBOX_SYSTEM);
    require(mq_disk_write(box->disk, "kept/level", MQ_STR("x"), &box->errors));
    require(mq_disk_write(box->disk, "gone/save", MQ_STR("x"), &box->errors));
    require(symlink("../kept", mq_disk_path(box->disk, &box->arena, "gone/link")) == 0);
    require(mq_disk_remove(box->disk, "gone", &box->errors));
    assert_int_not_equal(mq_disk_stamp(box->disk, "kept/level"), 0);
    sandbox_close(box);
}

TEST(a_pipe_is_written_in_place_and_read_up_to_the_limit)
{
    Sandbox *box = sandbox_open(SANDBOX_SYSTEM);
    int ends[2];
    mq_str bytes = {0};
    require(pipe(ends) == 0);
    require(mq_path_write(box->files, mq_format(&box->arena, "/dev/fd/%d", ends[1]),
                          MQ_STR("piped"), &box->errors));
    close(ends[1]);
    require(mq_path_read(box->files, &box->arena, mq_format(&box->arena, "/dev/fd/%d", ends[0]), 5,
                         &bytes, &box->errors));
    close(ends[0]);
    assert_string_equal(bytes.data, "piped");
    assert_false(mq_path_read(box->files, &box->arena, "/dev/zero", 1 << 20, &bytes, &box->errors));
    assert_contains(sandbox_errors(box), "limit of 1 MiB");
    sandbox_close(box);
}

TEST(the_home_is_the_flag_then_the_variable_then_the_systems_place)
{
    mq_arena arena = {0};
    setenv("HOME", "/home/zoë", true);
    setenv("XDG_DATA_HOME", "relative", true);
    setenv("MARQUEE_HOME", "", true);
    assert_string_equal(mq_home_folder(&arena, NULL, "marquee"), "/home/zoë/.local/share/marquee");
    setenv("XDG_DATA_HOME", "/data", true);
    assert_string_equal(mq_home_folder(&arena, NULL, "marquee"), "/data/marquee");
    setenv("MARQUEE_HOME", "/set", true);
    assert_string_equal(mq_home_folder(&arena, NULL, "marquee"), "/set");
    assert_string_equal(mq_home_folder(&arena, "flag", "marquee"), "flag");
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(copies_running_at_once_lose_none_of_each_others_coins),
              cmocka_unit_test(a_killed_writer_leaves_a_whole_file_and_no_lock),
              cmocka_unit_test(saving_through_a_link_keeps_the_link_and_the_permissions),
              cmocka_unit_test(removing_a_folder_does_not_follow_a_link_out_of_it),
              cmocka_unit_test(a_pipe_is_written_in_place_and_read_up_to_the_limit),
              cmocka_unit_test(the_home_is_the_flag_then_the_variable_then_the_systems_place));
}
