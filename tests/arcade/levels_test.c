/* Levels and data that the player brings. */
#include "flying.h"

TEST(a_bad_dropped_file_gets_its_cause_and_the_run_goes_on)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    fly(cabinet, 1);
    uint64_t id = label(cabinet)->id;
    drop_level(cabinet, "[level]\ngame = flap\nlivs = 3");
    assert_screen(cabinet, "alert");
    assert_contains(mq_cabinet_message(cabinet->host), "my.pinfo:3:1");
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    assert_int_equal(label(cabinet)->id, id);
    cabinet_close(cabinet);
}

TEST(changed_data_starts_a_new_run_and_a_broken_edit_keeps_the_old)
{
    mq_arena disk = {0};
    const mq_file_ops *files = mq_memory_files(&disk);
    put_file(files, &disk, "/data/flap/level0.pinfo", "[level]\ngame = flap\nlives = 7");
    TestCabinet *cabinet =
        cabinet_open((CabinetSetup){"flap", {.overlay = "/data"}, {.files = files}});
    assert_int_equal(((const Flap *)cabinet_head(cabinet))->lives, 7);
    assert_int_equal(label(cabinet)->aids, MQ_AID_CHANGED_DATA);
    put_file(files, &disk, "/data/flap/level0.pinfo", "[level]\ngame = flap\nlives = 8");
    cabinet_wait(cabinet, 60);
    assert_int_equal(((const Flap *)cabinet_head(cabinet))->lives, 8);

    put_file(files, &disk, "/data/flap/level0.pinfo", "[level]\ngame = flap\nlives = many");
    cabinet_wait(cabinet, 60);
    assert_contains(mq_cabinet_message(cabinet->host), "level0.pinfo:3:9");
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    mq_host_do(cabinet->host, MQ_DO_NEW_RUN);
    cabinet_wait(cabinet, 4);
    assert_screen(cabinet, "play");
    assert_int_equal(((const Flap *)cabinet_head(cabinet))->lives, 8);
    cabinet_close(cabinet);
    mq_arena_free(&disk);
}

TEST(a_folder_of_levels_is_listed_and_plays_as_a_campaign)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    put_file(cabinet->files, &cabinet->arena, CABINET_HOME "/levels/trip/level1.pinfo",
             "[level]\ngame = flap\ngoal = 1\ngaps = 240");
    put_file(cabinet->files, &cabinet->arena, CABINET_HOME "/levels/trip/level2.pinfo",
             "[level]\ngame = flap\nlives = 9");
    mq_host_do(cabinet->host, MQ_DO_CUSTOM_LEVELS);
    cabinet_wait(cabinet, 4);
    cabinet_press(cabinet, MQ_SCAN_DOWN);
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    fly(cabinet, 11);
    assert_int_equal(((const Flap *)cabinet_head(cabinet))->lives, 9);
    cabinet_close(cabinet);
}

TEST(a_custom_level_is_played_in_the_usual_mode)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    mq_host_set(cabinet->host, "mode", "endless");
    drop_level(cabinet, "[level]\ngame = flap\ngoal = 1\ngaps = 240");
    fly(cabinet, 14);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_WON);
    cabinet_close(cabinet);
}

TEST(trying_a_custom_level_leaves_the_players_own_save)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    fly(cabinet, 2);
    uint64_t own = label(cabinet)->id;
    drop_level(cabinet, "[level]\ngame = flap\nlives = 1");
    fly(cabinet, 2);
    uint64_t custom = label(cabinet)->id;
    mq_host_do(cabinet->host, MQ_DO_CONTINUE);
    cabinet_wait(cabinet, 4);
    assert_int_equal(label(cabinet)->id, custom);
    lose(cabinet);
    mq_host_do(cabinet->host, MQ_DO_CONTINUE);
    cabinet_wait(cabinet, 4);
    assert_int_equal(label(cabinet)->id, own);
    assert_int_equal(label(cabinet)->aids, 0);
    cabinet_close(cabinet);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_bad_dropped_file_gets_its_cause_and_the_run_goes_on),
              cmocka_unit_test(changed_data_starts_a_new_run_and_a_broken_edit_keeps_the_old),
              cmocka_unit_test(a_folder_of_levels_is_listed_and_plays_as_a_campaign),
              cmocka_unit_test(a_custom_level_is_played_in_the_usual_mode),
              cmocka_unit_test(trying_a_custom_level_leaves_the_players_own_save));
}
