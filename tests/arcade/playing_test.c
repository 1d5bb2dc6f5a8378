/* The cabinet around a run: pausing, saving, rewinding and the end. */
#include "marquee/platform/faulty_files.h"

#include "flying.h"

TEST(the_launcher_has_a_moving_card_for_each_game_and_one_press_starts_one)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){.platform = {844, 390}});
    mq_ui *ui = mq_cabinet_ui(cabinet->host);
    size_t size = (size_t)844 * 390 * 4;
    cabinet_wait(cabinet, 30);
    const uint8_t *before =
        mq_arena_copy(&cabinet->arena, mq_headless_picture(cabinet->headless).rgba, size);
    cabinet_wait(cabinet, 30);
    const uint8_t *after = mq_headless_picture(cabinet->headless).rgba;
    for (int i = 0; i < cabinet->program.games.count; i++) {
        mq_rect card = mq_rect_grow(mq_ui_locate(ui, "card", i), -8);
        int changed = 0;
        for (int y = (int)card.y; y < card.y + card.h; y++)
            changed += memcmp(before + (y * 844 + (int)card.x) * 4,
                              after + (y * 844 + (int)card.x) * 4, (size_t)card.w * 4) != 0;
        assert_true(changed > 10);
    }
    cabinet_press(cabinet, MQ_SCAN_SPACE);
    assert_screen(cabinet, "play");
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_READY);
    cabinet_close(cabinet);
}

TEST(a_press_before_the_first_frame_is_not_lost)
{
    mq_arena arena = {0};
    mq_program program = {"marquee", "Marquee", "test", mq_listed_games(), mq_embedded_packs()};
    mq_headless *headless = mq_headless_new(&arena, (mq_headless_options){0});
    mq_host *cabinet = mq_cabinet_new(&arena, &program, (mq_cabinet_options){.home = CABINET_HOME});
    mq_app app = mq_cabinet_app(cabinet);
    require(mq_headless_start(headless, &app));
    mq_headless_press(headless, MQ_SCAN_ENTER);
    mq_headless_frames(headless, 6);
    assert_string_equal(mq_cabinet_screen(cabinet), "play");
    mq_headless_stop(headless);
    mq_arena_free(&arena);
}

TEST(keys_find_the_same_button_however_soon_they_follow_the_one_that_opened_the_menu)
{
    for (int frames = 1; frames <= 4; frames++) {
        TestCabinet *cabinet = cabinet_open((CabinetSetup){.platform = {512, 384}});
        cabinet_press(cabinet, MQ_SCAN_ENTER);
        fly(cabinet, 1);
        mq_headless_press(cabinet->headless, MQ_SCAN_ESCAPE);
        mq_headless_frames(cabinet->headless, frames);
        mq_headless_press(cabinet->headless, MQ_SCAN_RIGHT); /* to Save and quit */
        mq_headless_press(cabinet->headless, MQ_SCAN_ENTER);
        cabinet_wait(cabinet, 10);
        assert_screen(cabinet, "launcher");
        cabinet_close(cabinet);
    }
}

TEST(the_game_runs_at_one_speed_on_any_display_and_at_the_speed_option)
{
    const double rates[] = {50, 144};
    for (int i = 0; i < MQ_COUNT(rates); i++) {
        TestCabinet *cabinet =
            cabinet_open((CabinetSetup){"flap", .platform.refresh_hz = rates[i]});
        int tick = cabinet_head(cabinet)->tick;
        cabinet_wait(cabinet, (int)rates[i] * 2);
        assert_in_range(cabinet_head(cabinet)->tick - tick, 119, 121);
        cabinet_close(cabinet);
    }
    TestCabinet *cabinet = open_flap(NULL, 0);
    mq_host_do(cabinet->host, MQ_DO_OPTIONS);
    cabinet_wait(cabinet, 4);
    for (int i = 0; i < 6 + 12; i++)
        cabinet_press(cabinet, i < 6 ? MQ_SCAN_DOWN : MQ_SCAN_LEFT);
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    cabinet_press(cabinet, MQ_SCAN_SPACE);
    int tick = cabinet_head(cabinet)->tick;
    cabinet_wait(cabinet, 60);
    assert_int_equal(cabinet_head(cabinet)->tick - tick, 30);
    assert_int_equal(label(cabinet)->aids, MQ_AID_SLOWED);
    cabinet_close(cabinet);
}

TEST(a_press_is_in_the_next_tick_and_a_sleep_brings_no_burst)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    mq_headless_press(cabinet->headless, MQ_SCAN_SPACE);
    cabinet_wait(cabinet, 1);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
    int tick = cabinet_head(cabinet)->tick;
    mq_headless_advance(cabinet->headless, 600);
    cabinet_wait(cabinet, 1);
    assert_int_equal(cabinet_head(cabinet)->tick, tick + 1);
    cabinet_close(cabinet);
}

/* Whether anything sounds, once echoes have had five seconds to die away. */
static bool is_audible(TestCabinet *cabinet)
{
    enum { FRAMES = 4800 };
    float samples[2 * FRAMES];
    cabinet_wait(cabinet, 4);
    for (int i = 0; i < 50; i++)
        mq_headless_audio(cabinet->headless, samples, FRAMES);
    for (int i = 0; i < 2 * FRAMES; i++)
        if (samples[i] != 0)
            return true;
    return false;
}

TEST(music_rests_in_the_pause_menu_and_while_minimised_but_not_in_the_options)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    fly(cabinet, 1);
    assert_true(is_audible(cabinet));
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    assert_false(is_audible(cabinet));
    cabinet_choose(cabinet, "Options");
    assert_true(is_audible(cabinet));
    mq_headless_send(cabinet->headless, (mq_device_event){MQ_ON_MINIMISED});
    assert_false(is_audible(cabinet));
    mq_headless_send(cabinet->headless, (mq_device_event){MQ_ON_RESTORED});
    assert_true(is_audible(cabinet));
    cabinet_close(cabinet);
}

/* A still menu draws no second frame, so the one that hears of the reset must be whole. */
TEST(the_frame_of_a_render_reset_has_all_its_text)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    fly(cabinet, 1);
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    cabinet_wait(cabinet, 120);
    mq_pixels picture = mq_headless_picture(cabinet->headless);
    int size = 4 * picture.width * picture.height;
    const uint8_t *before = mq_arena_copy(&cabinet->arena, picture.rgba, (size_t)size);
    mq_headless_send(cabinet->headless, (mq_device_event){MQ_ON_RENDER_RESET});
    cabinet_wait(cabinet, 1);
    picture = mq_headless_picture(cabinet->headless);
    int furthest = 0;
    for (int i = 0; i < size; i++)
        furthest = MQ_MAX(furthest, abs(before[i] - picture.rgba[i]));
    assert_in_range(furthest, 0, 2);
    cabinet_close(cabinet);
}

TEST(losing_the_focus_or_the_pad_pauses_and_nothing_is_stuck)
{
    const mq_device_event_type causes[] = {MQ_ON_FOCUS_LOST, MQ_ON_PAD_REMOVED};
    for (int i = 0; i < MQ_COUNT(causes); i++) {
        TestCabinet *cabinet = open_flap(NULL, 0);
        mq_headless_send(cabinet->headless,
                         i ? (mq_device_event){MQ_ON_PAD_DOWN}
                           : (mq_device_event){MQ_ON_KEY_DOWN, .key = MQ_SCAN_SPACE});
        cabinet_wait(cabinet, 5);
        assert_int_equal(cabinet_head(cabinet)->held, 1);
        mq_headless_send(cabinet->headless, (mq_device_event){causes[i]});
        int tick = cabinet_head(cabinet)->tick;
        assert_int_equal(cabinet_wait(cabinet, 90).kind, MQ_NEXT_IDLE);
        assert_screen(cabinet, "pause");
        assert_int_equal(cabinet_head(cabinet)->tick, tick);
        cabinet_press(cabinet, MQ_SCAN_ESCAPE);
        assert_true(cabinet_head(cabinet)->tick > tick);
        assert_int_equal(cabinet_head(cabinet)->held, 0);
        cabinet_close(cabinet);
    }
}

TEST(the_key_or_click_that_closes_a_menu_does_not_act_in_the_game)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    mq_headless_key(cabinet->headless, MQ_SCAN_SPACE, true);
    cabinet_wait(cabinet, 20);
    mq_headless_key(cabinet->headless, MQ_SCAN_SPACE, false);
    cabinet_wait(cabinet, 4);
    assert_screen(cabinet, "play");
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    cabinet_choose(cabinet, "Resume");
    cabinet_choose(cabinet, "pause");
    assert_screen(cabinet, "pause");
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_READY);
    cabinet_close(cabinet);
}

TEST(closing_saves_that_tick_and_continue_restores_it_with_a_count_in)
{
    mq_arena disk = {0};
    const mq_file_ops *files = mq_memory_files(&disk);
    TestCabinet *cabinet = open_flap(files, 1);
    fly(cabinet, 3);
    uint64_t hash = mq_run_hash(mq_cabinet_run(cabinet->host));
    uint64_t id = label(cabinet)->id;
    cabinet_close(cabinet);

    cabinet = cabinet_open((CabinetSetup){.platform = {.files = files, .seed = 2}});
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    cabinet_wait(cabinet, 60);
    assert_screen(cabinet, "play");
    assert_int_equal(mq_run_hash(mq_cabinet_run(cabinet->host)), hash);
    assert_int_equal(label(cabinet)->id, id);
    lose(cabinet);
    assert_false(mq_host_has_save(cabinet->host));
    cabinet_close(cabinet);

    cabinet = cabinet_open((CabinetSetup){.platform.files = files});
    assert_false(cabinet_shows(cabinet, "Continue"));
    cabinet_close(cabinet);
    mq_arena_free(&disk);
}

TEST(an_autosave_covers_a_crash_and_an_untouched_run_displaces_no_save)
{
    mq_arena disk = {0};
    const mq_file_ops *files = mq_memory_files(&disk);
    mq_faulty_files *faulty = mq_faulty_files_new(&disk, files);
    TestCabinet *cabinet = open_flap(&faulty->ops, 1);
    fly(cabinet, 10);
    int tick = cabinet_head(cabinet)->tick;
    faulty->read_only = true;
    cabinet_close(cabinet);

    cabinet = cabinet_open((CabinetSetup){"flap", {.has_seed = true}, {.files = files, .seed = 2}});
    cabinet_wait(cabinet, 400);
    cabinet_close(cabinet);
    cabinet = open_flap(files, 3);
    cabinet_choose(cabinet, "Continue");
    assert_in_range(cabinet_head(cabinet)->tick, tick - 5 * 60, tick);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
    cabinet_close(cabinet);
    mq_arena_free(&disk);
}

TEST(on_a_read_only_disk_it_plays_and_says_that_it_cannot_save)
{
    mq_arena disk = {0};
    mq_faulty_files *faulty = mq_faulty_files_new(&disk, mq_memory_files(&disk));
    faulty->read_only = true;
    TestCabinet *cabinet = open_flap(&faulty->ops, 0);
    fly(cabinet, 10);
    assert_screen(cabinet, "play");
    assert_contains(mq_cabinet_message(cabinet->host), "Cannot save");
    cabinet_close(cabinet);
    mq_arena_free(&disk);
}

TEST(holding_r_goes_back_from_the_game_over_as_far_as_the_start)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    fly(cabinet, 1);
    lose(cabinet);
    int end = cabinet_head(cabinet)->tick;
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    assert_screen(cabinet, "end");
    mq_headless_key(cabinet->headless, MQ_SCAN_R, true);
    cabinet_wait(cabinet, 20);
    assert_screen(cabinet, "play");
    assert_in_range(cabinet_head(cabinet)->tick, end - 22, end - 18);
    assert_int_equal(label(cabinet)->aids, MQ_AID_REWOUND);
    cabinet_wait(cabinet, 200);
    assert_int_equal(cabinet_head(cabinet)->tick, 0);
    cabinet_close(cabinet);
}

TEST(after_a_bare_loss_only_a_fresh_press_half_a_second_later_plays_again)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    fly(cabinet, 1);
    lose(cabinet);
    uint64_t id = label(cabinet)->id;
    cabinet_wait(cabinet, 20);
    mq_headless_key(cabinet->headless, MQ_SCAN_SPACE, true);
    cabinet_wait(cabinet, 200);
    assert_screen(cabinet, "play");
    assert_int_equal(label(cabinet)->id, id);
    mq_headless_key(cabinet->headless, MQ_SCAN_SPACE, false);
    cabinet_press(cabinet, MQ_SCAN_SPACE);
    assert_int_not_equal(label(cabinet)->id, id);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_READY);
    cabinet_close(cabinet);
}

TEST(a_bare_win_answers_only_esc_which_leaves_by_way_of_the_name_prompt)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    drop_level(cabinet, "[level]\ngame = flap\ngoal = 1\ngaps = 240");
    fly(cabinet, 14);
    cabinet_press(cabinet, MQ_SCAN_R);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_WON);
    assert_screen(cabinet, "play");
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    assert_screen(cabinet, "name");
    cabinet_type(cabinet, "Zoë");
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    assert_int_equal(cabinet_wait(cabinet, 1).kind, MQ_NEXT_DONE);

    mq_str scores = {0};
    assert_true(mq_path_read(cabinet->files, &cabinet->arena, CABINET_HOME "/scores/flap.pinfo",
                             4096, &scores, &(mq_errors){&cabinet->arena}));
    assert_contains(scores.data, "Zoë");
    assert_contains(scores.data, "assisted = yes");
    cabinet_close(cabinet);
}

TEST(a_rebinding_applies_at_once_and_lasts_and_can_be_undone)
{
    mq_arena disk = {0};
    const mq_file_ops *files = mq_memory_files(&disk);
    for (int visit = 0; visit < 3; visit++) {
        TestCabinet *cabinet =
            cabinet_open((CabinetSetup){"flap", {.has_seed = true}, {.files = files}});
        if (visit != 1) {
            cabinet_press(cabinet, MQ_SCAN_ESCAPE);
            cabinet_choose(cabinet, "Options");
            cabinet_choose(cabinet, "Controls");
            cabinet_choose(cabinet, visit ? "Restore defaults" : "slot");
            if (visit == 0)
                cabinet_press(cabinet, MQ_SCAN_ENTER);
            for (int page = 0; page < 3; page++)
                cabinet_press(cabinet, MQ_SCAN_ESCAPE);
        }
        cabinet_press(cabinet, visit < 2 ? MQ_SCAN_SPACE : MQ_SCAN_ENTER);
        assert_int_equal(cabinet_head(cabinet)->phase, MQ_READY);
        cabinet_press(cabinet, visit < 2 ? MQ_SCAN_ENTER : MQ_SCAN_SPACE);
        assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
        cabinet_close(cabinet);
    }
    mq_arena_free(&disk);
}

TEST(f12_keeps_a_screenshot_f11_toggles_full_screen_and_f3_can_step)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){"flap", .platform = {320, 240}});
    cabinet_press(cabinet, MQ_SCAN_F12);
    assert_int_equal(
        mq_path_list(cabinet->files, &cabinet->arena, CABINET_HOME "/screenshots").count, 1);
    cabinet_press(cabinet, MQ_SCAN_F11);
    assert_true(mq_headless_inspect(cabinet->headless)->fullscreen);
    cabinet_press(cabinet, MQ_SCAN_F11);
    assert_false(mq_headless_inspect(cabinet->headless)->fullscreen);
    cabinet_press(cabinet, MQ_SCAN_F3);
    cabinet_press(cabinet, MQ_SCAN_F6);
    int tick = cabinet_head(cabinet)->tick;
    cabinet_press(cabinet, MQ_SCAN_F7);
    cabinet_wait(cabinet, 10);
    assert_int_equal(cabinet_head(cabinet)->tick, tick + 1);
    cabinet_press(cabinet, MQ_SCAN_SPACE);
    cabinet_press(cabinet, MQ_SCAN_F7);
    cabinet_press(cabinet, MQ_SCAN_F7);
    assert_int_equal(label(cabinet)->aids, MQ_AID_SLOWED);
    cabinet_close(cabinet);
}

TEST(a_sticks_flicks_in_a_menu_are_not_played_afterwards)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){"wave", {.has_seed = true}});
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    for (int i = 1; i <= 6; i++) {
        mq_headless_send(cabinet->headless,
                         (mq_device_event){MQ_ON_PAD_AXIS, .axis = MQ_AXIS_LEFT_Y, .value = i % 2});
        cabinet_wait(cabinet, 2);
    }
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    assert_screen(cabinet, "play");
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_READY);
    cabinet_close(cabinet);
}

TEST(a_run_that_is_rewound_and_ended_many_times_is_one_recent_run)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    fly(cabinet, 1);
    for (int ending = 0; ending < 4; ending++) {
        lose(cabinet);
        mq_headless_key(cabinet->headless, MQ_SCAN_R, true);
        cabinet_wait(cabinet, 20 + ending);
        mq_headless_key(cabinet->headless, MQ_SCAN_R, false);
        fly(cabinet, 1);
    }
    /* The first ending stays too, as the player's best without help. */
    assert_int_equal(count_files(cabinet, CABINET_HOME "/replays/flap", ".mqreplay"), 2);
    cabinet_close(cabinet);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(the_launcher_has_a_moving_card_for_each_game_and_one_press_starts_one),
        cmocka_unit_test(a_press_before_the_first_frame_is_not_lost),
        cmocka_unit_test(
            keys_find_the_same_button_however_soon_they_follow_the_one_that_opened_the_menu),
        cmocka_unit_test(the_game_runs_at_one_speed_on_any_display_and_at_the_speed_option),
        cmocka_unit_test(a_press_is_in_the_next_tick_and_a_sleep_brings_no_burst),
        cmocka_unit_test(music_rests_in_the_pause_menu_and_while_minimised_but_not_in_the_options),
        cmocka_unit_test(the_frame_of_a_render_reset_has_all_its_text),
        cmocka_unit_test(losing_the_focus_or_the_pad_pauses_and_nothing_is_stuck),
        cmocka_unit_test(the_key_or_click_that_closes_a_menu_does_not_act_in_the_game),
        cmocka_unit_test(closing_saves_that_tick_and_continue_restores_it_with_a_count_in),
        cmocka_unit_test(an_autosave_covers_a_crash_and_an_untouched_run_displaces_no_save),
        cmocka_unit_test(on_a_read_only_disk_it_plays_and_says_that_it_cannot_save),
        cmocka_unit_test(holding_r_goes_back_from_the_game_over_as_far_as_the_start),
        cmocka_unit_test(after_a_bare_loss_only_a_fresh_press_half_a_second_later_plays_again),
        cmocka_unit_test(a_bare_win_answers_only_esc_which_leaves_by_way_of_the_name_prompt),
        cmocka_unit_test(a_rebinding_applies_at_once_and_lasts_and_can_be_undone),
        cmocka_unit_test(f12_keeps_a_screenshot_f11_toggles_full_screen_and_f3_can_step),
        cmocka_unit_test(a_sticks_flicks_in_a_menu_are_not_played_afterwards),
        cmocka_unit_test(a_run_that_is_rewound_and_ended_many_times_is_one_recent_run));
}
