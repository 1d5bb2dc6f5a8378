/* Profiles: the Players page, naming a guest, and changing player around a run. */
#include "flying.h"
#include "toy_game.h"

#define COINS(count) \
    "[file]\nversion = 1\n[progress]\ngame = flap\nkey = coins\nvalue = " #count "\n"

static void tap(Booth *booth, const char *id, int index)
{
    mq_rect box = mq_ui_locate(mq_cabinet_ui(booth->cabinet), id, index);
    require(box.w >= 48 && box.h >= 48);
    mq_headless_tap(booth->headless, mq_rect_centre(box).x, mq_rect_centre(box).y);
    booth_wait(booth, 8);
}

/* Scores a point, loses, and comes to the name prompt. */
static void make_the_table(Booth *booth)
{
    drop_level(booth, "[level]\ngame = flap\ngaps = 240");
    fly(booth, 14);
    lose(booth);
    booth_press(booth, MQ_SCAN_ESCAPE);
    assert_screen(booth, "name");
}

TEST(a_finger_alone_switches_deletes_and_logs_out_with_no_launcher)
{
    Booth *booth = open_flap(NULL, 0);
    log_in(booth, "Ada");
    log_in(booth, "Bea");
    mq_headless_send(booth->headless, (mq_device_event){MQ_ON_FOCUS_LOST});
    booth_wait(booth, 4);
    tap(booth, "More", 0);
    tap(booth, "Players", 0);
    tap(booth, "player", 0);
    assert_string_equal(mq_host_player(booth->cabinet), "Ada");
    tap(booth, "Players", 0);
    tap(booth, "delete", 1);
    tap(booth, "Delete", 0);
    assert_int_equal(count_files(booth, BOOTH_HOME "/profiles", ".pinfo"), 1);
    tap(booth, "Log out", 0);
    assert_null(mq_host_player(booth->cabinet));
    booth_close(booth);
}

TEST(a_renamed_player_keeps_the_save)
{
    Booth *booth = open_flap(NULL, 0);
    log_in(booth, "Ada");
    fly(booth, 2);
    booth_press(booth, MQ_SCAN_ESCAPE);
    mq_host_do(booth->cabinet, MQ_DO_PROFILES);
    booth_wait(booth, 4);
    booth_choose(booth, "rename");
    booth_type(booth, "m");
    booth_press(booth, MQ_SCAN_ENTER);
    assert_string_not_equal(mq_host_player(booth->cabinet), "Ada");
    assert_true(mq_host_has_save(booth->cabinet));
    booth_close(booth);
}

TEST(a_guest_who_gives_a_new_or_a_known_name_keeps_saves_and_progress)
{
    for (int known = 0; known < 2; known++) {
        Booth *booth = open_flap(NULL, 0);
        if (known)
            put_file(booth->files, &booth->arena, BOOTH_HOME "/profiles/000000000000000a.pinfo",
                     COINS(30) "[profile]\nname = Ada");
        put_file(booth->files, &booth->arena, BOOTH_HOME "/profiles/guest.pinfo", COINS(12));
        fly(booth, 2);
        uint64_t saved = label(booth)->id;
        make_the_table(booth);
        booth_type(booth, "Ada");
        booth_press(booth, MQ_SCAN_ENTER);
        assert_int_equal(mq_host_coins(booth->cabinet), known ? 42 : 12);
        mq_host_do(booth->cabinet, MQ_DO_CONTINUE);
        booth_wait(booth, 4);
        assert_int_equal(label(booth)->id, saved);
        log_in(booth, "");
        assert_int_equal(mq_host_coins(booth->cabinet), 0);
        assert_false(mq_host_has_save(booth->cabinet));
        booth_close(booth);
    }
}

TEST(an_r_that_is_still_down_from_typing_a_name_rewinds_nothing)
{
    Booth *booth = open_flap(NULL, 0);
    make_the_table(booth);
    booth_type(booth, "Peter");
    mq_headless_key(booth->headless, MQ_SCAN_R, true);
    booth_press(booth, MQ_SCAN_ENTER);
    booth_wait(booth, 10);
    assert_screen(booth, "end");
    assert_int_equal(label(booth)->aids, 0);
    booth_close(booth);
}

TEST(an_r_in_the_first_frame_after_the_name_rewinds)
{
    Booth *booth = open_flap(NULL, 0);
    make_the_table(booth);
    booth_type(booth, "Ada");
    mq_headless_key(booth->headless, MQ_SCAN_ENTER, true);
    booth_wait(booth, 1);
    assert_screen(booth, "end");
    mq_headless_key(booth->headless, MQ_SCAN_R, true);
    booth_wait(booth, 10);
    assert_screen(booth, "play");
    assert_int_equal(label(booth)->aids, MQ_AID_REWOUND);
    booth_close(booth);
}

TEST(a_run_rewound_to_its_start_does_not_displace_the_next_players_save)
{
    Booth *booth = open_flap(NULL, 0);
    log_in(booth, "Ada");
    fly(booth, 2);
    uint64_t adas = label(booth)->id;
    log_in(booth, "Bea");
    fly(booth, 10);
    mq_headless_key(booth->headless, MQ_SCAN_R, true);
    booth_wait(booth, 300);
    mq_headless_key(booth->headless, MQ_SCAN_R, false);
    log_in(booth, "Ada");
    booth_wait(booth, 400);
    mq_host_do(booth->cabinet, MQ_DO_CONTINUE);
    booth_wait(booth, 4);
    assert_int_equal(label(booth)->id, adas);
    booth_close(booth);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_finger_alone_switches_deletes_and_logs_out_with_no_launcher),
              cmocka_unit_test(a_renamed_player_keeps_the_save),
              cmocka_unit_test(an_r_in_the_first_frame_after_the_name_rewinds),
              cmocka_unit_test(a_guest_who_gives_a_new_or_a_known_name_keeps_saves_and_progress),
              cmocka_unit_test(an_r_that_is_still_down_from_typing_a_name_rewinds_nothing),
              cmocka_unit_test(a_run_rewound_to_its_start_does_not_displace_the_next_players_save));
}
