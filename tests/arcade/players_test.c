/* Profiles: the Players page, naming a guest, and changing player around a run. */
#include "flying.h"
#include "toy_game.h"

#define COINS(count) \
    "[file]\nversion = 1\n[progress]\ngame = flap\nkey = coins\nvalue = " #count "\n"

static void tap(TestCabinet *cabinet, const char *id, int index)
{
    mq_rect box = mq_ui_locate(mq_cabinet_ui(cabinet->host), id, index);
    require(box.w >= 48 && box.h >= 48);
    mq_headless_tap(cabinet->headless, mq_rect_centre(box).x, mq_rect_centre(box).y);
    cabinet_wait(cabinet, 8);
}

/* Scores a point, loses, and comes to the name prompt. */
static void make_the_table(TestCabinet *cabinet)
{
    drop_level(cabinet, "[level]\ngame = flap\ngaps = 240");
    fly(cabinet, 14);
    lose(cabinet);
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    assert_screen(cabinet, "name");
}

TEST(a_finger_alone_switches_deletes_and_logs_out_with_no_launcher)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    log_in(cabinet, "Ada");
    log_in(cabinet, "Bea");
    mq_headless_send(cabinet->headless, (mq_device_event){MQ_ON_FOCUS_LOST});
    cabinet_wait(cabinet, 4);
    tap(cabinet, "More", 0);
    tap(cabinet, "Players", 0);
    tap(cabinet, "player", 0);
    assert_string_equal(mq_host_player(cabinet->host), "Ada");
    tap(cabinet, "Players", 0);
    tap(cabinet, "delete", 1);
    tap(cabinet, "Delete", 0);
    assert_int_equal(count_files(cabinet, CABINET_HOME "/profiles", ".pinfo"), 1);
    tap(cabinet, "Log out", 0);
    assert_null(mq_host_player(cabinet->host));
    cabinet_close(cabinet);
}

TEST(a_renamed_player_keeps_the_save)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    log_in(cabinet, "Ada");
    fly(cabinet, 2);
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    mq_host_do(cabinet->host, MQ_DO_PROFILES);
    cabinet_wait(cabinet, 4);
    cabinet_choose(cabinet, "rename");
    cabinet_type(cabinet, "m");
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    assert_string_not_equal(mq_host_player(cabinet->host), "Ada");
    assert_true(mq_host_has_save(cabinet->host));
    cabinet_close(cabinet);
}

TEST(a_guest_who_gives_a_new_or_a_known_name_keeps_saves_and_progress)
{
    for (int known = 0; known < 2; known++) {
        TestCabinet *cabinet = open_flap(NULL, 0);
        if (known)
            put_file(cabinet->files, &cabinet->arena,
                     CABINET_HOME "/profiles/000000000000000a.pinfo",
                     COINS(30) "[profile]\nname = Ada");
        put_file(cabinet->files, &cabinet->arena, CABINET_HOME "/profiles/guest.pinfo", COINS(12));
        fly(cabinet, 2);
        uint64_t saved = label(cabinet)->id;
        make_the_table(cabinet);
        cabinet_type(cabinet, "Ada");
        cabinet_press(cabinet, MQ_SCAN_ENTER);
        assert_int_equal(mq_host_coins(cabinet->host), known ? 42 : 12);
        mq_host_do(cabinet->host, MQ_DO_CONTINUE);
        cabinet_wait(cabinet, 4);
        assert_int_equal(label(cabinet)->id, saved);
        log_in(cabinet, "");
        assert_int_equal(mq_host_coins(cabinet->host), 0);
        assert_false(mq_host_has_save(cabinet->host));
        cabinet_close(cabinet);
    }
}

TEST(an_r_that_is_still_down_from_typing_a_name_rewinds_nothing)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    make_the_table(cabinet);
    cabinet_type(cabinet, "Peter");
    mq_headless_key(cabinet->headless, MQ_SCAN_R, true);
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    cabinet_wait(cabinet, 10);
    assert_screen(cabinet, "end");
    assert_int_equal(label(cabinet)->aids, 0);
    cabinet_close(cabinet);
}

TEST(an_r_in_the_first_frame_after_the_name_rewinds)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    make_the_table(cabinet);
    cabinet_type(cabinet, "Ada");
    mq_headless_key(cabinet->headless, MQ_SCAN_ENTER, true);
    cabinet_wait(cabinet, 1);
    assert_screen(cabinet, "end");
    mq_headless_key(cabinet->headless, MQ_SCAN_R, true);
    cabinet_wait(cabinet, 10);
    assert_screen(cabinet, "play");
    assert_int_equal(label(cabinet)->aids, MQ_AID_REWOUND);
    cabinet_close(cabinet);
}

TEST(a_run_rewound_to_its_start_does_not_displace_the_next_players_save)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    log_in(cabinet, "Ada");
    fly(cabinet, 2);
    uint64_t adas = label(cabinet)->id;
    log_in(cabinet, "Bea");
    fly(cabinet, 10);
    mq_headless_key(cabinet->headless, MQ_SCAN_R, true);
    cabinet_wait(cabinet, 300);
    mq_headless_key(cabinet->headless, MQ_SCAN_R, false);
    log_in(cabinet, "Ada");
    cabinet_wait(cabinet, 400);
    mq_host_do(cabinet->host, MQ_DO_CONTINUE);
    cabinet_wait(cabinet, 4);
    assert_int_equal(label(cabinet)->id, adas);
    cabinet_close(cabinet);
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
