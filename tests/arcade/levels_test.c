/* Levels and data that the player brings. */
#include "flying.h"

TEST(a_bad_dropped_file_gets_its_cause_and_the_run_goes_on)
{
    Booth *booth = open_flap(NULL, 0);
    fly(booth, 1);
    uint64_t id = label(booth)->id;
    drop_level(booth, "[level]\ngame = flap\nlivs = 3");
    assert_screen(booth, "alert");
    assert_contains(mq_cabinet_message(booth->cabinet), "my.pinfo:3:1");
    booth_press(booth, MQ_SCAN_ENTER);
    assert_int_equal(label(booth)->id, id);
    booth_close(booth);
}

TEST(changed_data_starts_a_new_run_and_a_broken_edit_keeps_the_old)
{
    mq_arena disk = {0};
    const mq_file_ops *files = mq_memory_files(&disk);
    put_file(files, &disk, "/data/flap/level0.pinfo", "[level]\ngame = flap\nlives = 7");
    Booth *booth = booth_open((BoothSetup){"flap", {.overlay = "/data"}, {.files = files}});
    assert_int_equal(((const Flap *)booth_head(booth))->lives, 7);
    assert_int_equal(label(booth)->aids, MQ_AID_CHANGED_DATA);
    put_file(files, &disk, "/data/flap/level0.pinfo", "[level]\ngame = flap\nlives = 8");
    booth_wait(booth, 60);
    assert_int_equal(((const Flap *)booth_head(booth))->lives, 8);

    put_file(files, &disk, "/data/flap/level0.pinfo", "[level]\ngame = flap\nlives = many");
    booth_wait(booth, 60);
    assert_contains(mq_cabinet_message(booth->cabinet), "level0.pinfo:3:9");
    booth_press(booth, MQ_SCAN_ENTER);
    mq_host_do(booth->cabinet, MQ_DO_NEW_RUN);
    booth_wait(booth, 4);
    assert_screen(booth, "play");
    assert_int_equal(((const Flap *)booth_head(booth))->lives, 8);
    booth_close(booth);
    mq_arena_free(&disk);
}

TEST(a_folder_of_levels_is_listed_and_plays_as_a_campaign)
{
    Booth *booth = open_flap(NULL, 0);
    put_file(booth->files, &booth->arena, BOOTH_HOME "/levels/trip/level1.pinfo",
             "[level]\ngame = flap\ngoal = 1\ngaps = 240");
    put_file(booth->files, &booth->arena, BOOTH_HOME "/levels/trip/level2.pinfo",
             "[level]\ngame = flap\nlives = 9");
    mq_host_do(booth->cabinet, MQ_DO_CUSTOM_LEVELS);
    booth_wait(booth, 4);
    booth_press(booth, MQ_SCAN_DOWN);
    booth_press(booth, MQ_SCAN_ENTER);
    fly(booth, 11);
    assert_int_equal(((const Flap *)booth_head(booth))->lives, 9);
    booth_close(booth);
}

TEST(a_custom_level_is_played_in_the_usual_mode)
{
    Booth *booth = open_flap(NULL, 0);
    mq_host_set(booth->cabinet, "mode", "endless");
    drop_level(booth, "[level]\ngame = flap\ngoal = 1\ngaps = 240");
    fly(booth, 14);
    assert_int_equal(booth_head(booth)->phase, MQ_WON);
    booth_close(booth);
}

TEST(trying_a_custom_level_leaves_the_players_own_save)
{
    Booth *booth = open_flap(NULL, 0);
    fly(booth, 2);
    uint64_t own = label(booth)->id;
    drop_level(booth, "[level]\ngame = flap\nlives = 1");
    fly(booth, 2);
    uint64_t custom = label(booth)->id;
    mq_host_do(booth->cabinet, MQ_DO_CONTINUE);
    booth_wait(booth, 4);
    assert_int_equal(label(booth)->id, custom);
    lose(booth);
    mq_host_do(booth->cabinet, MQ_DO_CONTINUE);
    booth_wait(booth, 4);
    assert_int_equal(label(booth)->id, own);
    assert_int_equal(label(booth)->aids, 0);
    booth_close(booth);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_bad_dropped_file_gets_its_cause_and_the_run_goes_on),
              cmocka_unit_test(changed_data_starts_a_new_run_and_a_broken_edit_keeps_the_old),
              cmocka_unit_test(a_folder_of_levels_is_listed_and_plays_as_a_campaign),
              cmocka_unit_test(a_custom_level_is_played_in_the_usual_mode),
              cmocka_unit_test(trying_a_custom_level_leaves_the_players_own_save));
}
