/* The canvas, the inspector, the timeline and the play-test, worked with a mouse and keys. */
#include "driver.h"

#define WAVE "[level]\ngame = wave\n"
#define CLOUDVANA \
    "[level]\ngame = cloudvana\ntarget_gb = 2\nseconds = 20\n[cloud]\nat = (512, 160)\n"

static Driver *open_text(const char *text)
{
    Driver *driver = driver_open(NULL, NULL);
    put_file(driver->files, "/a.pinfo", mq_str_from(text));
    order(driver, (Command){DO_OPEN, .text = "/a.pinfo"});
    return driver;
}

TEST(a_drag_snaps_is_one_step_and_can_be_cancelled)
{
    Driver *driver = open_text(WAVE "[obstacle]\nid = bar\nat = (401, 300)\n");
    drag(driver, at(driver, 490, 300), at(driver, 590, 203));
    assert_contains(level_text(driver), "at = (504, 200)");
    press(driver, 0, MQ_SCAN_LEFT);
    press(driver, MQ_MOD_SHIFT, MQ_SCAN_DOWN);
    assert_contains(level_text(driver), "at = (503, 208)");
    assert_int_equal(driver->draft->done, 3);

    mq_vec from = at(driver, 503, 208);
    send(driver, (mq_device_event){MQ_ON_POINTER_DOWN, .x = from.x, .y = from.y});
    send(driver, (mq_device_event){MQ_ON_POINTER_MOVE, .x = 5000, .y = from.y});
    assert_contains(level_text(driver), "at = (1024, 208)");
    press(driver, 0, MQ_SCAN_ESCAPE);
    send(driver, (mq_device_event){MQ_ON_POINTER_UP, .x = 5000, .y = from.y});
    assert_contains(level_text(driver), "at = (503, 208)");
    assert_int_equal(driver->draft->done, 3);
    driver_close(driver);
}

TEST(a_drag_with_a_tool_paints_a_straight_row_as_one_step)
{
    Driver *driver = open_text(WAVE);
    choose(driver, "large");
    drag(driver, at(driver, 200, 400), at(driver, 900, 430));
    const Revision *now = &driver->draft->now;
    int first = now->single_count, count = now->items.count - first;
    double width =
        preview_figure(&driver->bench->preview, driver->draft, &driver->arena, first).size.x;
    double step = now->items.items[first + 1].at.x - 200;
    assert_true(step > width && step <= width + 8 && count == 1 + (int)(704 / step));
    for (int i = 0; i < count; i++)
        assert_true(now->items.items[first + i].at.x == 200 + step * i &&
                    now->items.items[first + i].at.y == 400);
    assert_int_equal(draft_selected_count(driver->draft), count);
    press(driver, MQ_MOD_CTRL, MQ_SCAN_Z);
    assert_string_equal(level_text(driver), WAVE);
    driver_close(driver);
}

TEST(a_level_with_its_own_field_is_edited_within_it_and_where_it_is_drawn)
{
    Driver *driver = driver_open(NULL, NULL);
    order(driver, (Command){DO_NEW, .text = "cloudvana"});
    fill_in(driver, "field", 0, 0, "576");
    fill_in(driver, "field", 0, 1, "1024");
    drag(driver, at(driver, 288, 916), at(driver, 200, 960));
    assert_contains(level_text(driver), "[launcher]\nat = (200, 960)");
    drag(driver, at(driver, 512, 192), at(driver, 800, 896));
    assert_contains(level_text(driver), "at = (576, 896)");
    driver_close(driver);
}

TEST(the_play_test_follows_the_players_bindings)
{
    Driver *driver = open_text(WAVE);
    put_file(driver->files, DRIVER_HOME "/options.pinfo",
             MQ_STR("[file]\nversion = 1\n[binding]\ngame = wave\nkey = up\nvalue = i\n"));
    press(driver, 0, MQ_SCAN_F5);
    const mq_head *head = driver->bench->playtest.attempt.state;
    press(driver, 0, MQ_SCAN_UP);
    assert_int_equal(head->phase, MQ_READY);
    press(driver, 0, MQ_SCAN_I);
    assert_int_equal(head->phase, MQ_PLAYING);
    driver_close(driver);
}

TEST(with_num_lock_off_the_keypad_nudges_and_deletes)
{
    Driver *driver = open_text(WAVE "[enemy]\nid = ghost\nat = 300, 100\n");
    click(driver, at(driver, 300, 100));
    send(driver, (mq_device_event){MQ_ON_KEY_DOWN, .key = MQ_SCAN_KEYPAD_6, .num_lock_off = true});
    assert_contains(level_text(driver), "301, 100");
    send(driver,
         (mq_device_event){MQ_ON_KEY_DOWN, .key = MQ_SCAN_KEYPAD_PERIOD, .num_lock_off = true});
    assert_null(strstr(level_text(driver), "ghost"));
    driver_close(driver);
}

TEST(the_panels_keep_their_size_in_points_on_a_large_screen_and_fit_a_small_one)
{
    const int windows[][3] = {{3840, 2160, 64}, {1280, 900, 32}, {960, 560, 32}};
    for (int i = 0; i < MQ_COUNT(windows); i++) {
        Driver *driver =
            driver_start((DriverSetup){.width = windows[i][0], .height = windows[i][1]});
        order(driver, (Command){DO_NEW, .text = "wave"});
        settle(driver);
        mq_rect file = mq_ui_locate(editor_ui(driver->editor), "File", 0);
        mq_rect play = mq_ui_locate(editor_ui(driver->editor), "Play", 0);
        assert_true(file.x > 0 && file.h == windows[i][2] && play.w == 3 * file.h);
        driver_close(driver);
    }
}

TEST(a_boxed_selection_is_changed_copied_and_deleted_together)
{
    Driver *driver =
        open_text(WAVE "[enemy]\nid = ghost\nat = 300, 100\n[enemy]\nid = ghost\nat = 400, 100\n"
                       "[enemy]\nid = ghost\nat = 600, 100\n");
    drag(driver, at(driver, 200, 20), at(driver, 500, 200));
    pick(driver, "id", 0, 0, "stalker");
    press(driver, MQ_MOD_CTRL, MQ_SCAN_X);
    assert_string_equal(level_text(driver), WAVE "[enemy]\nid = ghost\nat = 600, 100\n");
    press(driver, MQ_MOD_CTRL, MQ_SCAN_V);
    press(driver, MQ_MOD_CTRL, MQ_SCAN_D);
    assert_contains(
        level_text(driver),
        "\n[enemy]\nid = stalker\nat = 400, 100\n\n[enemy]\nid = stalker\nat = 324, 124\n");
    press(driver, MQ_MOD_CTRL, MQ_SCAN_A);
    press(driver, 0, MQ_SCAN_DELETE);
    assert_string_equal(level_text(driver), WAVE);
    driver_close(driver);
}

TEST(a_click_lands_on_what_is_under_it_at_any_zoom_pan_and_size)
{
    Driver *driver = open_text(WAVE "[enemy]\nid = ghost\nat = 700, 500\n");
    mq_headless_resize(driver->headless, 1000, 640);
    settle(driver);
    mq_vec before = at(driver, 700, 500);
    send(driver, (mq_device_event){MQ_ON_POINTER_MOVE, .x = before.x, .y = before.y});
    send(driver, (mq_device_event){MQ_ON_WHEEL, .wheel_y = 5});
    assert_true(driver->shell->panels.board.view.zoom > 2 &&
                mq_vec_distance(at(driver, 700, 500), before) < 1);
    send(driver,
         (mq_device_event){MQ_ON_POINTER_DOWN, .x = 400, .y = 300, .button = MQ_MOUSE_MIDDLE});
    send(driver,
         (mq_device_event){MQ_ON_POINTER_UP, .x = 340, .y = 260, .button = MQ_MOUSE_MIDDLE});
    click(driver, (mq_vec){before.x - 60, before.y - 40});
    assert_true(driver->draft->now.items.items[1].selected);
    driver_close(driver);
}

TEST(handles_set_heading_length_range_scale_and_points)
{
    Driver *driver =
        open_text(CLOUDVANA "[obstacle]\nid = wall\nat = (256, 400)\nheading = 0\nlength = 320\n"
                            "[obstacle]\nid = magnet\nat = (768, 400)\ndashline = (600, 600), "
                            "(700, 600), (800, 600)\n");
    click(driver, at(driver, 130, 400));
    drag(driver, handle(driver, HANDLE_LENGTH, 0), at(driver, 456, 420));
    drag(driver, handle(driver, HANDLE_ANGLE, 0), at(driver, 258, 300));
    assert_contains(level_text(driver), "heading = 270\nlength = 400\n");
    click(driver, at(driver, 768, 400));
    drag(driver, handle(driver, HANDLE_RADIUS, 0), at(driver, 768, 496));
    drag(driver, handle(driver, HANDLE_POINT, 0), at(driver, 560, 560));
    right_click(driver, handle(driver, HANDLE_POINT, 1));
    assert_contains(level_text(driver), "dashline = (560, 560), (800, 600)\nrange = 96\n");
    click(driver, at(driver, 512, 160));
    mq_vec corner = handle(driver, HANDLE_SCALE, 0);
    drag(driver, corner, mq_vec_lerp(at(driver, 512, 160), corner, 1.5));
    assert_contains(level_text(driver), "at = (512, 160)\nscale = 150\n");
    driver_close(driver);
}

TEST(a_problem_selects_its_culprit_and_its_line_can_be_mended)
{
    Driver *driver = open_text(
        WAVE "[enemy]\nid = ghost\nat = 300, 100\n[enemy]\nid = ghost\nat = 400, 100\napear = 3\n");
    press(driver, 0, MQ_SCAN_F5);
    assert_false(driver->bench->playtest.is_on);
    press(driver, 0, MQ_SCAN_ESCAPE);
    choose(driver, "problem");
    assert_true(driver->draft->now.items.items[2].selected);
    fill_in(driver, "line", 0, 9, "appear = 3");
    assert_int_equal(driver->bench->preview.latest->level.error_total, 0);
    fill_in(driver, "appear", 0, 0, "1,000");
    assert_contains(driver->bench->preview.latest->level.problems.items[0].message, "ambiguous");
    fill_in(driver, "appear", 0, 0, "0,5");
    assert_contains(level_text(driver), "appear = 0.5\n");
    choose(driver, "reset appear");
    assert_null(strstr(level_text(driver), "appear"));
    driver_close(driver);
}

static uint64_t hash_at(Driver *driver, double seconds)
{
    driver->bench->preview.seconds = seconds;
    settle(driver);
    const Scene *scene = driver->bench->preview.shown;
    require(scene && scene == driver->bench->preview.latest);
    assert_int_equal(scene->ahead.cursor_tick, mq_seconds_to_ticks(seconds));
    return mq_state_hash(driver->bench->document.data->game->rules, scene->ahead.cursor.state,
                         &scene->level.content);
}

TEST(the_timeline_shows_the_same_state_however_it_was_reached_and_play_starts_there)
{
    Driver *driver =
        open_text(WAVE "[enemy]\nid = bouncer\nat = 300, 100\nappear = 2\nevery = 2\n");
    const double seconds[] = {0, 0.5, 7.25, 20};
    uint64_t hashes[MQ_COUNT(seconds)];
    for (int i = 0; i < MQ_COUNT(seconds); i++)
        hashes[i] = hash_at(driver, seconds[i]);
    for (int i = 0; i < MQ_COUNT(seconds); i++)
        assert_true(hash_at(driver, seconds[(i * 3 + 2) % 4]) == hashes[(i * 3 + 2) % 4]);
    assert_true(hashes[2] != hashes[3]);

    const Playtest *test = &driver->bench->playtest;
    press(driver, MQ_MOD_SHIFT, MQ_SCAN_F5);
    require(test->is_on);
    assert_true(mq_state_hash(test->attempt.game->rules, test->attempt.state,
                              test->attempt.content) == hashes[3]);
    press(driver, 0, MQ_SCAN_ESCAPE);
    press(driver, 0, MQ_SCAN_F5);
    assert_int_equal(((const mq_head *)test->attempt.state)->phase, MQ_READY);
    press(driver, 0, MQ_SCAN_UP);
    assert_int_equal(((const mq_head *)test->attempt.state)->phase, MQ_PLAYING);
    press(driver, 0, MQ_SCAN_ESCAPE);
    settle(driver);
    assert_true(!test->is_on && driver->next.kind == MQ_NEXT_IDLE);
    driver_close(driver);
}

TEST(the_bot_takes_the_timeline_where_nobody_would_survive)
{
    Driver *driver = open_text("[level]\ngame = flap\ngoal = 50\n");
    (void)hash_at(driver, 20);
    assert_true(driver->bench->preview.bot_plays);
    driver_close(driver);
}

TEST(the_bot_reports_its_wins_and_a_watched_try_ends_as_it_was_reported)
{
    Driver *driver = open_text(CLOUDVANA);
    const Solver *solver = &driver->bench->preview.solver;
    press(driver, 0, MQ_SCAN_F6);
    settle(driver);
    assert_int_equal(solver->wins, SOLVER_SEEDS);
    click(driver, widget(driver, "try", 2));
    choose(driver, "Fast");
    const mq_head *head = driver->bench->playtest.attempt.state;
    mq_headless_frames(driver->headless, solver->verdicts[2].ticks / 4 + 2);
    assert_true(head->phase == MQ_WON && head->tick == solver->verdicts[2].ticks);

    press(driver, 0, MQ_SCAN_ESCAPE);
    fill_in(driver, "seconds", 0, 0, "1");
    assert_false(solver->is_open);
    fill_in(driver, "target_gb", 0, 0, "500");
    press(driver, 0, MQ_SCAN_F6);
    settle(driver);
    assert_true(solver->tried == SOLVER_SEEDS && solver->wins == 0);
    driver_close(driver);
}

TEST(a_power_up_is_full_size_at_the_second_that_it_appears)
{
    Driver *driver = open_text(WAVE "[powerup]\nid = freeze\nat = (544, 200)\nappear = 10\n");
    order(driver, (Command){DO_SEEK, .amount = 10});
    settle(driver);
    int brightest = 0;
    for (int x = 554; x < 562; x++) {
        mq_vec rim = at(driver, x, 200);
        int blue = (int)(mq_headless_pixel(driver->headless, (int)rim.x, (int)rim.y) >> 8 & 0xFFU);
        brightest = MQ_MAX(brightest, blue);
    }
    assert_in_range(brightest, 200, 255);
    driver_close(driver);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(a_power_up_is_full_size_at_the_second_that_it_appears),
        cmocka_unit_test(a_drag_snaps_is_one_step_and_can_be_cancelled),
        cmocka_unit_test(a_drag_with_a_tool_paints_a_straight_row_as_one_step),
        cmocka_unit_test(a_level_with_its_own_field_is_edited_within_it_and_where_it_is_drawn),
        cmocka_unit_test(the_play_test_follows_the_players_bindings),
        cmocka_unit_test(with_num_lock_off_the_keypad_nudges_and_deletes),
        cmocka_unit_test(
            the_panels_keep_their_size_in_points_on_a_large_screen_and_fit_a_small_one),
        cmocka_unit_test(a_boxed_selection_is_changed_copied_and_deleted_together),
        cmocka_unit_test(a_click_lands_on_what_is_under_it_at_any_zoom_pan_and_size),
        cmocka_unit_test(handles_set_heading_length_range_scale_and_points),
        cmocka_unit_test(a_problem_selects_its_culprit_and_its_line_can_be_mended),
        cmocka_unit_test(
            the_timeline_shows_the_same_state_however_it_was_reached_and_play_starts_there),
        cmocka_unit_test(the_bot_takes_the_timeline_where_nobody_would_survive),
        cmocka_unit_test(the_bot_reports_its_wins_and_a_watched_try_ends_as_it_was_reported));
}
