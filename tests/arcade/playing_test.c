/* The cabinet around a run: pausing, saving, rewinding and the end. */
#include "marquee/platform/faulty_files.h"

#include "flying.h"

TEST(the_launcher_has_a_moving_card_for_each_game_and_one_press_starts_one)
{
    Booth *booth = booth_open((BoothSetup){.platform = {844, 390}});
    mq_ui *ui = mq_cabinet_ui(booth->cabinet);
    size_t size = (size_t)844 * 390 * 4;
    booth_wait(booth, 30);
    const uint8_t *before =
        mq_arena_copy(&booth->arena, mq_headless_picture(booth->headless).rgba, size);
    booth_wait(booth, 30);
    const uint8_t *after = mq_headless_picture(booth->headless).rgba;
    for (int i = 0; i < booth->program.games.count; i++) {
        mq_rect card = mq_rect_grow(mq_ui_locate(ui, "card", i), -8);
        int changed = 0;
        for (int y = (int)card.y; y < card.y + card.h; y++)
            changed += memcmp(before + (y * 844 + (int)card.x) * 4,
                              after + (y * 844 + (int)card.x) * 4, (size_t)card.w * 4) != 0;
        assert_true(changed > 10);
    }
    booth_press(booth, MQ_SCAN_SPACE);
    assert_screen(booth, "play");
    assert_int_equal(booth_head(booth)->phase, MQ_READY);
    booth_close(booth);
}

TEST(a_press_before_the_first_frame_is_not_lost)
{
    mq_arena arena = {0};
    mq_program program = {"marquee", "Marquee", "test", mq_listed_games(), mq_embedded_packs()};
    mq_headless *headless = mq_headless_new(&arena, (mq_headless_options){0});
    mq_host *cabinet = mq_cabinet_new(&arena, &program, (mq_cabinet_options){.home = BOOTH_HOME});
    mq_app app = mq_cabinet_app(cabinet);
    require(mq_headless_start(headless, &app));
    mq_headless_press(headless, MQ_SCAN_ENTER);
    mq_headless_frames(headless, 6);
    assert_string_equal(mq_cabinet_screen(cabinet), "play");
    mq_headless_stop(headless);
    mq_arena_free(&arena);
}

TEST(the_game_runs_at_one_speed_on_any_display_and_at_the_speed_option)
{
    const double rates[] = {50, 144};
    for (int i = 0; i < MQ_COUNT(rates); i++) {
        Booth *booth = booth_open((BoothSetup){"flap", .platform.refresh_hz = rates[i]});
        int tick = booth_head(booth)->tick;
        booth_wait(booth, (int)rates[i] * 2);
        assert_in_range(booth_head(booth)->tick - tick, 119, 121);
        booth_close(booth);
    }
    Booth *booth = open_flap(NULL, 0);
    mq_host_do(booth->cabinet, MQ_DO_OPTIONS);
    booth_wait(booth, 4);
    for (int i = 0; i < 6 + 12; i++)
        booth_press(booth, i < 6 ? MQ_SCAN_DOWN : MQ_SCAN_LEFT);
    booth_press(booth, MQ_SCAN_ESCAPE);
    booth_press(booth, MQ_SCAN_SPACE);
    int tick = booth_head(booth)->tick;
    booth_wait(booth, 60);
    assert_int_equal(booth_head(booth)->tick - tick, 30);
    assert_int_equal(label(booth)->aids, MQ_AID_SLOWED);
    booth_close(booth);
}

TEST(a_press_is_in_the_next_tick_and_a_sleep_brings_no_burst)
{
    Booth *booth = open_flap(NULL, 0);
    mq_headless_press(booth->headless, MQ_SCAN_SPACE);
    booth_wait(booth, 1);
    assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
    int tick = booth_head(booth)->tick;
    mq_headless_advance(booth->headless, 600);
    booth_wait(booth, 1);
    assert_int_equal(booth_head(booth)->tick, tick + 1);
    booth_close(booth);
}

/* Whether anything sounds, once echoes have had five seconds to die away. */
static bool is_audible(Booth *booth)
{
    enum { FRAMES = 4800 };
    float samples[2 * FRAMES];
    booth_wait(booth, 4);
    for (int i = 0; i < 50; i++)
        mq_headless_audio(booth->headless, samples, FRAMES);
    for (int i = 0; i < 2 * FRAMES; i++)
        if (samples[i] != 0)
            return true;
    return false;
}

TEST(music_rests_in_the_pause_menu_and_while_minimised_but_not_in_the_options)
{
    Booth *booth = open_flap(NULL, 0);
    fly(booth, 1);
    assert_true(is_audible(booth));
    booth_press(booth, MQ_SCAN_ESCAPE);
    assert_false(is_audible(booth));
    booth_choose(booth, "Options");
    assert_true(is_audible(booth));
    mq_headless_send(booth->headless, (mq_device_event){MQ_ON_MINIMISED});
    assert_false(is_audible(booth));
    mq_headless_send(booth->headless, (mq_device_event){MQ_ON_RESTORED});
    assert_true(is_audible(booth));
    booth_close(booth);
}

/* A still menu draws no second frame, so the one that hears of the reset must be whole. */
TEST(the_frame_of_a_render_reset_has_all_its_text)
{
    Booth *booth = open_flap(NULL, 0);
    fly(booth, 1);
    booth_press(booth, MQ_SCAN_ESCAPE);
    booth_wait(booth, 120);
    mq_pixels picture = mq_headless_picture(booth->headless);
    int size = 4 * picture.width * picture.height;
    const uint8_t *before = mq_arena_copy(&booth->arena, picture.rgba, (size_t)size);
    mq_headless_send(booth->headless, (mq_device_event){MQ_ON_RENDER_RESET});
    booth_wait(booth, 1);
    picture = mq_headless_picture(booth->headless);
    int furthest = 0;
    for (int i = 0; i < size; i++)
        furthest = MQ_MAX(furthest, abs(before[i] - picture.rgba[i]));
    assert_in_range(furthest, 0, 2);
    booth_close(booth);
}

TEST(losing_the_focus_or_the_pad_pauses_and_nothing_is_stuck)
{
    const mq_device_event_type causes[] = {MQ_ON_FOCUS_LOST, MQ_ON_PAD_REMOVED};
    for (int i = 0; i < MQ_COUNT(causes); i++) {
        Booth *booth = open_flap(NULL, 0);
        mq_headless_send(booth->headless,
                         i ? (mq_device_event){MQ_ON_PAD_DOWN}
                           : (mq_device_event){MQ_ON_KEY_DOWN, .key = MQ_SCAN_SPACE});
        booth_wait(booth, 5);
        assert_int_equal(booth_head(booth)->held, 1);
        mq_headless_send(booth->headless, (mq_device_event){causes[i]});
        int tick = booth_head(booth)->tick;
        assert_int_equal(booth_wait(booth, 90).kind, MQ_NEXT_IDLE);
        assert_screen(booth, "pause");
        assert_int_equal(booth_head(booth)->tick, tick);
        booth_press(booth, MQ_SCAN_ESCAPE);
        assert_true(booth_head(booth)->tick > tick);
        assert_int_equal(booth_head(booth)->held, 0);
        booth_close(booth);
    }
}

TEST(the_key_or_click_that_closes_a_menu_does_not_act_in_the_game)
{
    Booth *booth = open_flap(NULL, 0);
    booth_press(booth, MQ_SCAN_ESCAPE);
    mq_headless_key(booth->headless, MQ_SCAN_SPACE, true);
    booth_wait(booth, 20);
    mq_headless_key(booth->headless, MQ_SCAN_SPACE, false);
    booth_wait(booth, 4);
    assert_screen(booth, "play");
    booth_press(booth, MQ_SCAN_ESCAPE);
    booth_choose(booth, "Resume");
    booth_choose(booth, "pause");
    assert_screen(booth, "pause");
    assert_int_equal(booth_head(booth)->phase, MQ_READY);
    booth_close(booth);
}

TEST(closing_saves_that_tick_and_continue_restores_it_with_a_count_in)
{
    mq_arena disk = {0};
    const mq_file_ops *files = mq_memory_files(&disk);
    Booth *booth = open_flap(files, 1);
    fly(booth, 3);
    uint64_t hash = mq_run_hash(mq_cabinet_run(booth->cabinet));
    uint64_t id = label(booth)->id;
    booth_close(booth);

    booth = booth_open((BoothSetup){.platform = {.files = files, .seed = 2}});
    booth_press(booth, MQ_SCAN_ENTER);
    booth_wait(booth, 60);
    assert_screen(booth, "play");
    assert_int_equal(mq_run_hash(mq_cabinet_run(booth->cabinet)), hash);
    assert_int_equal(label(booth)->id, id);
    lose(booth);
    assert_false(mq_host_has_save(booth->cabinet));
    booth_close(booth);

    booth = booth_open((BoothSetup){.platform.files = files});
    assert_false(booth_shows(booth, "Continue"));
    booth_close(booth);
    mq_arena_free(&disk);
}

TEST(an_autosave_covers_a_crash_and_an_untouched_run_displaces_no_save)
{
    mq_arena disk = {0};
    const mq_file_ops *files = mq_memory_files(&disk);
    mq_faulty_files *faulty = mq_faulty_files_new(&disk, files);
    Booth *booth = open_flap(&faulty->ops, 1);
    fly(booth, 10);
    int tick = booth_head(booth)->tick;
    faulty->read_only = true;
    booth_close(booth);

    booth = booth_open((BoothSetup){"flap", {.has_seed = true}, {.files = files, .seed = 2}});
    booth_wait(booth, 400);
    booth_close(booth);
    booth = open_flap(files, 3);
    booth_choose(booth, "Continue");
    assert_in_range(booth_head(booth)->tick, tick - 5 * 60, tick);
    assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
    booth_close(booth);
    mq_arena_free(&disk);
}

TEST(on_a_read_only_disk_it_plays_and_says_that_it_cannot_save)
{
    mq_arena disk = {0};
    mq_faulty_files *faulty = mq_faulty_files_new(&disk, mq_memory_files(&disk));
    faulty->read_only = true;
    Booth *booth = open_flap(&faulty->ops, 0);
    fly(booth, 10);
    assert_screen(booth, "play");
    assert_contains(mq_cabinet_message(booth->cabinet), "Cannot save");
    booth_close(booth);
    mq_arena_free(&disk);
}

TEST(holding_r_goes_back_from_the_game_over_as_far_as_the_start)
{
    Booth *booth = open_flap(NULL, 0);
    fly(booth, 1);
    lose(booth);
    int end = booth_head(booth)->tick;
    booth_press(booth, MQ_SCAN_ESCAPE);
    assert_screen(booth, "end");
    mq_headless_key(booth->headless, MQ_SCAN_R, true);
    booth_wait(booth, 20);
    assert_screen(booth, "play");
    assert_in_range(booth_head(booth)->tick, end - 22, end - 18);
    assert_int_equal(label(booth)->aids, MQ_AID_REWOUND);
    booth_wait(booth, 200);
    assert_int_equal(booth_head(booth)->tick, 0);
    booth_close(booth);
}

TEST(after_a_bare_loss_only_a_fresh_press_half_a_second_later_plays_again)
{
    Booth *booth = open_flap(NULL, 0);
    fly(booth, 1);
    lose(booth);
    uint64_t id = label(booth)->id;
    booth_wait(booth, 20);
    mq_headless_key(booth->headless, MQ_SCAN_SPACE, true);
    booth_wait(booth, 200);
    assert_screen(booth, "play");
    assert_int_equal(label(booth)->id, id);
    mq_headless_key(booth->headless, MQ_SCAN_SPACE, false);
    booth_press(booth, MQ_SCAN_SPACE);
    assert_int_not_equal(label(booth)->id, id);
    assert_int_equal(booth_head(booth)->phase, MQ_READY);
    booth_close(booth);
}

TEST(a_bare_win_answers_only_esc_which_leaves_by_way_of_the_name_prompt)
{
    Booth *booth = open_flap(NULL, 0);
    drop_level(booth, "[level]\ngame = flap\ngoal = 1\ngaps = 240");
    fly(booth, 14);
    booth_press(booth, MQ_SCAN_R);
    assert_int_equal(booth_head(booth)->phase, MQ_WON);
    assert_screen(booth, "play");
    booth_press(booth, MQ_SCAN_ESCAPE);
    assert_screen(booth, "name");
    booth_type(booth, "Zoë");
    booth_press(booth, MQ_SCAN_ENTER);
    assert_int_equal(booth_wait(booth, 1).kind, MQ_NEXT_DONE);

    mq_str scores = {0};
    assert_true(mq_path_read(booth->files, &booth->arena, BOOTH_HOME "/scores/flap.pinfo", 4096,
                             &scores, &(mq_errors){&booth->arena}));
    assert_contains(scores.data, "Zoë");
    assert_contains(scores.data, "assisted = yes");
    booth_close(booth);
}

TEST(a_rebinding_applies_at_once_and_lasts_and_can_be_undone)
{
    mq_arena disk = {0};
    const mq_file_ops *files = mq_memory_files(&disk);
    for (int visit = 0; visit < 3; visit++) {
        Booth *booth = booth_open((BoothSetup){"flap", {.has_seed = true}, {.files = files}});
        if (visit != 1) {
            booth_press(booth, MQ_SCAN_ESCAPE);
            booth_choose(booth, "Options");
            booth_choose(booth, "Controls");
            booth_choose(booth, visit ? "Restore defaults" : "slot");
            if (visit == 0)
                booth_press(booth, MQ_SCAN_ENTER);
            for (int page = 0; page < 3; page++)
                booth_press(booth, MQ_SCAN_ESCAPE);
        }
        booth_press(booth, visit < 2 ? MQ_SCAN_SPACE : MQ_SCAN_ENTER);
        assert_int_equal(booth_head(booth)->phase, MQ_READY);
        booth_press(booth, visit < 2 ? MQ_SCAN_ENTER : MQ_SCAN_SPACE);
        assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
        booth_close(booth);
    }
    mq_arena_free(&disk);
}

TEST(f12_keeps_a_screenshot_f11_toggles_full_screen_and_f3_can_step)
{
    Booth *booth = booth_open((BoothSetup){"flap", .platform = {320, 240}});
    booth_press(booth, MQ_SCAN_F12);
    assert_int_equal(mq_path_list(booth->files, &booth->arena, BOOTH_HOME "/screenshots").count, 1);
    booth_press(booth, MQ_SCAN_F11);
    assert_true(mq_headless_inspect(booth->headless)->fullscreen);
    booth_press(booth, MQ_SCAN_F11);
    assert_false(mq_headless_inspect(booth->headless)->fullscreen);
    booth_press(booth, MQ_SCAN_F3);
    booth_press(booth, MQ_SCAN_F6);
    int tick = booth_head(booth)->tick;
    booth_press(booth, MQ_SCAN_F7);
    booth_wait(booth, 10);
    assert_int_equal(booth_head(booth)->tick, tick + 1);
    booth_press(booth, MQ_SCAN_SPACE);
    booth_press(booth, MQ_SCAN_F7);
    booth_press(booth, MQ_SCAN_F7);
    assert_int_equal(label(booth)->aids, MQ_AID_SLOWED);
    booth_close(booth);
}

TEST(a_sticks_flicks_in_a_menu_are_not_played_afterwards)
{
    Booth *booth = booth_open((BoothSetup){"wave", {.has_seed = true}});
    booth_press(booth, MQ_SCAN_ESCAPE);
    for (int i = 1; i <= 6; i++) {
        mq_headless_send(booth->headless,
                         (mq_device_event){MQ_ON_PAD_AXIS, .axis = MQ_AXIS_LEFT_Y, .value = i % 2});
        booth_wait(booth, 2);
    }
    booth_press(booth, MQ_SCAN_ESCAPE);
    assert_screen(booth, "play");
    assert_int_equal(booth_head(booth)->phase, MQ_READY);
    booth_close(booth);
}

TEST(a_run_that_is_rewound_and_ended_many_times_is_one_recent_run)
{
    Booth *booth = open_flap(NULL, 0);
    fly(booth, 1);
    for (int ending = 0; ending < 4; ending++) {
        lose(booth);
        mq_headless_key(booth->headless, MQ_SCAN_R, true);
        booth_wait(booth, 20 + ending);
        mq_headless_key(booth->headless, MQ_SCAN_R, false);
        fly(booth, 1);
    }
    /* The first ending stays too, as the player's best without help. */
    assert_int_equal(count_files(booth, BOOTH_HOME "/replays/flap", ".mqreplay"), 2);
    booth_close(booth);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(the_launcher_has_a_moving_card_for_each_game_and_one_press_starts_one),
        cmocka_unit_test(a_press_before_the_first_frame_is_not_lost),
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
