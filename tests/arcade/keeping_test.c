/* Nothing is lost through a link, a reload, a new game, a name, or a new release. */
#include "flying.h"
#include "toy_game.h"

#include "store/replays.h"
#include "store/scores.h"

#define SITE "https://arcade.example/"

typedef struct Device {
    mq_arena arena;
    mq_headless_options platform;
    const mq_game *game;
    TestCabinet *cabinet;
} Device;

static TestCabinet *switch_on(Device *device, const mq_game *game)
{
    if (!device->platform.files)
        device->platform.files = mq_memory_files(&device->arena);
    device->platform.seed++;
    device->game = game;
    return device->cabinet = open_toy_launcher(&device->arena, game, device->platform);
}

static TestCabinet *reload(Device *device)
{
    const char *address =
        mq_format(&device->arena, "%s", mq_headless_inspect(device->cabinet->headless)->address);
    cabinet_close(device->cabinet);
    send_address(switch_on(device, device->game), address);
    return device->cabinet;
}

static void switch_off(Device *device)
{
    cabinet_close(device->cabinet);
    mq_arena_free(&device->arena);
}

static TestCabinet *start_toy(Device *device, const mq_game *game)
{
    send_address(switch_on(device, game), "toy");
    assert_screen(device->cabinet, "play");
    return device->cabinet;
}

static mq_score_row row_at(TestCabinet *cabinet, int place)
{
    mq_score_row row = {.name = "(nobody)"};
    mq_host_score(cabinet->host, NULL, false, place, &row);
    return row;
}

static void decline_name(TestCabinet *cabinet)
{
    assert_screen(cabinet, "name");
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
}

static bool has_ghost(TestCabinet *cabinet)
{
    score_points(cabinet, 0);
    cabinet_wait(cabinet, 2);
    return mq_headless_pixel(cabinet->headless, 300, 600) >> 24 > 0x20;
}

/* ---- Links and reloads ---- */

TEST(a_links_run_outlasts_a_reload_and_is_saved_apart)
{
    Device phone = {.platform.site = SITE};
    TestCabinet *cabinet = start_toy(&phone, toy_games);
    score_points(cabinet, 3);
    uint64_t own = label(cabinet)->id;

    send_address(cabinet, "toy&level=1&seed=7");
    score_points(cabinet, 1);
    uint64_t linked = label(cabinet)->id;
    assert_int_not_equal(linked, own);
    cabinet = reload(&phone);
    assert_int_equal(label(cabinet)->id, linked);
    assert_int_equal(cabinet_head(cabinet)->score, 1);
    /* The link as it was first opened leads to the same run too. */
    send_address(cabinet, "toy&level=1&seed=7");
    assert_int_equal(label(cabinet)->id, linked);

    send_address(cabinet, mq_format(&phone.arena, "toy&run=%s", mq_hex_id(&phone.arena, own)));
    assert_int_equal(label(cabinet)->id, own);
    assert_int_equal(cabinet_head(cabinet)->score, 3);
    switch_off(&phone);
}

TEST(a_bad_address_is_explained_in_a_players_words)
{
    static const char *const cases[][2] = {{"pong", "no game of that name"},
                                           {"toy&level=9", "Toy has levels 1 to 1"},
                                           {"toy&seed=x", "whole number"},
                                           {"toy&mode=fast", "no such mode"}};
    Device phone = {.platform.site = SITE};
    TestCabinet *cabinet = switch_on(&phone, toy_games);
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        send_address(cabinet, cases[i][0]);
        assert_contains(mq_cabinet_message(cabinet->host), cases[i][1]);
    }
    switch_off(&phone);
}

TEST(a_new_game_asks_before_it_gives_up_the_saved_run)
{
    Device desk = {0};
    TestCabinet *cabinet = start_toy(&desk, toy_games);
    score_points(cabinet, 2);
    uint64_t saved = label(cabinet)->id;
    host_do(cabinet, MQ_DO_NEW_RUN);
    assert_contains(mq_cabinet_message(cabinet->host), "with a score of 2, will be given up");
    cabinet_choose_nth(cabinet, "Cancel", 2);
    assert_int_equal(label(cabinet)->id, saved);

    host_do(cabinet, MQ_DO_NEW_RUN);
    cabinet_choose(cabinet, "New run");
    assert_int_not_equal(label(cabinet)->id, saved);
    assert_int_equal(count_files(cabinet, CABINET_HOME "/replays/toy", ".mqreplay"), 1);
    switch_off(&desk);
}

/* ---- Names ---- */

TEST(a_new_name_is_offered_the_guests_progress_and_scores)
{
    for (int keeps = 0; keeps < 2; keeps++) {
        Device desk = {0};
        TestCabinet *cabinet = start_toy(&desk, toy_games);
        win_with(cabinet, 4);
        decline_name(cabinet);
        assert_true(mq_host_wants_name(cabinet->host));
        host_do(cabinet, MQ_DO_RETRY);
        score_points(cabinet, 1);

        log_in(cabinet, "Dana");
        cabinet_choose_nth(cabinet, keeps ? "Keep it" : "Start fresh", !keeps);
        assert_string_equal(mq_host_player(cabinet->host), "Dana");
        assert_int_equal(mq_host_coins(cabinet->host), keeps ? 4 : 0);
        assert_int_equal(mq_host_stars(cabinet->host, 1), keeps ? 2 : 0);
        assert_string_equal(row_at(cabinet, 1).name, keeps ? "Dana" : "");
        log_in(cabinet, "");
        assert_int_equal(mq_host_coins(cabinet->host), keeps ? 0 : 4);
        assert_int_equal(mq_ui_locate(mq_cabinet_ui(cabinet->host), "Continue", 0).w > 0, !keeps);
        switch_off(&desk);
    }
}

TEST(someone_who_has_logged_in_is_not_asked_for_the_guests_name)
{
    Device desk = {0};
    TestCabinet *cabinet = start_toy(&desk, toy_games);
    win_with(cabinet, 4);
    host_do(cabinet, MQ_DO_RETRY);
    log_in(cabinet, "Dana");
    cabinet_choose_nth(cabinet, "Start fresh", 1);
    win_with(cabinet, 1);
    assert_screen(cabinet, "end");
    host_do(cabinet, MQ_DO_LEAVE);
    assert_screen(cabinet, "launcher");
    switch_off(&desk);
}

TEST(a_name_is_the_same_in_any_letter_case)
{
    static const char *const names[][2] = {{"Dana", "dana"}, {"Élodie", "éLODIE"}, {"Ян", "ян"}};
    Device desk = {0};
    TestCabinet *cabinet = switch_on(&desk, toy_games);
    for (int i = 0; i < MQ_COUNT(names); i++) {
        log_in(cabinet, names[i][0]);
        log_in(cabinet, "");
        log_in(cabinet, names[i][1]);
        assert_string_equal(mq_host_player(cabinet->host), names[i][0]);
    }
    assert_int_equal(count_files(cabinet, CABINET_HOME "/profiles", ".pinfo"), MQ_COUNT(names));
    switch_off(&desk);
}

TEST(scores_and_ghosts_follow_a_rename)
{
    Device desk = {0};
    TestCabinet *cabinet = switch_on(&desk, toy_games);
    log_in(cabinet, "Ada");
    send_address(cabinet, "toy&seed=5");
    win_with(cabinet, 9);
    host_do(cabinet, MQ_DO_PROFILES);
    cabinet_choose(cabinet, "rename");
    cabinet_type(cabinet, "Bea");
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    const char *name = mq_format(&desk.arena, "%s", mq_host_player(cabinet->host));
    assert_contains(name, "Bea");

    send_address(cabinet, "toy&seed=5");
    assert_string_equal(row_at(cabinet, 1).name, name);
    assert_true(has_ghost(cabinet));
    /* Whoever takes the old name gets none of it. */
    log_in(cabinet, "Ada");
    send_address(cabinet, "toy&seed=5");
    assert_false(has_ghost(cabinet));
    assert_int_equal(mq_host_best_score(cabinet->host), 0);
    switch_off(&desk);
}

TEST(many_custom_levels_push_out_no_tables_best)
{
    Device desk = {0};
    TestCabinet *cabinet = switch_on(&desk, toy_games_2);
    log_in(cabinet, "Ada");
    send_address(cabinet, "toy&mode=uphill&seed=5");
    win_with(cabinet, 5);
    send_address(cabinet, "toy&seed=5");
    win_with(cabinet, 2);
    for (int i = 0; i < RECENT_REPLAYS + TABLE_PLACES; i++) {
        drop_level(cabinet, mq_format(&desk.arena, "[level]\ngame = toy\nname = %d", i));
        win_with(cabinet, 6);
    }
    send_address(cabinet, "toy&mode=uphill&seed=5");
    assert_true(has_ghost(cabinet));
    send_address(cabinet, "toy&seed=5");
    assert_true(has_ghost(cabinet));
    switch_off(&desk);
}

/* ---- A slow disk ---- */

static struct {
    mq_file_ops inner;
    int flushes;
} watched;

static mq_io count_flush(void *self, const char *path)
{
    watched.flushes++;
    return watched.inner.flush(self, path);
}

TEST(the_frames_that_autosave_and_end_a_run_leave_the_disk_to_a_job)
{
    enum { JOB_FRAMES = 100, AUTOSAVE_FRAMES = 5 * MQ_TICKS_PER_SECOND };
    Device desk = {.platform.job_frames = JOB_FRAMES};
    mq_file_ops files = watched.inner = *mq_memory_files(&desk.arena);
    files.flush = count_flush;
    desk.platform.files = &files;
    TestCabinet *cabinet = start_toy(&desk, toy_games);
    score_points(cabinet, 2);
    watched.flushes = 0;
    cabinet_wait(cabinet, AUTOSAVE_FRAMES);
    assert_int_equal(watched.flushes, 0);
    cabinet_wait(cabinet, JOB_FRAMES);
    assert_int_equal(count_files(cabinet, CABINET_HOME "/saves/guest/toy", ".mqsave"), 1);

    watched.flushes = 0;
    win_with(cabinet, 1);
    assert_int_equal(watched.flushes, 0);
    assert_screen(cabinet, "play");
    cabinet_wait(cabinet, JOB_FRAMES);
    decline_name(cabinet);
    assert_int_equal(mq_host_coins(cabinet->host), 3);
    assert_int_equal(row_at(cabinet, 1).score, 3);
    assert_int_equal(count_files(cabinet, CABINET_HOME "/saves/guest/toy", ".mqsave"), 0);

    /* A run that ends while its autosave is still being written, and is left at once. */
    host_do(cabinet, MQ_DO_RETRY);
    cabinet_wait(cabinet, AUTOSAVE_FRAMES + 10);
    win_with(cabinet, 4);
    cabinet_close(cabinet);
    cabinet = start_toy(&desk, toy_games);
    assert_int_equal(mq_host_coins(cabinet->host), 7);
    switch_off(&desk);
}

static void clear_on_win(void *state, const mq_content *content, mq_input input, mq_arena *scratch,
                         mq_events *events)
{
    (void)content;
    (void)scratch;
    if (mq_pressed(input, TOY_WIN))
        mq_clear_level(state, events);
}

TEST(the_frame_that_clears_a_level_leaves_its_stars_to_a_job)
{
    enum { JOB_FRAMES = 20 };
    mq_rules rules = toy_rules_2;
    rules.step = clear_on_win;
    mq_game games[2] = {toy_games_2[0], toy_games_2[1]};
    games[0].rules = &rules;
    Device desk = {.platform.job_frames = JOB_FRAMES};
    mq_file_ops files = watched.inner = *mq_memory_files(&desk.arena);
    files.flush = count_flush;
    desk.platform.files = &files;
    TestCabinet *cabinet = switch_on(&desk, games);
    send_address(cabinet, "toy&mode=uphill");
    score_points(cabinet, 1);
    watched.flushes = 0;
    cabinet_press(cabinet, MQ_SCAN_W);
    cabinet_wait(cabinet, 2);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_CLEARED);
    assert_int_equal(watched.flushes, 0);
    cabinet_wait(cabinet, JOB_FRAMES);
    assert_true(watched.flushes > 0);
    assert_int_equal(mq_host_stars(cabinet->host, 1), 2);
    switch_off(&desk);
}

/* ---- A new release ---- */

TEST(new_rules_open_the_older_saves_replays_scores_and_ghosts_as_they_were)
{
    Device desk = {0};
    TestCabinet *cabinet = switch_on(&desk, toy_games);
    log_in(cabinet, "Ada");
    send_address(cabinet, "toy&seed=5");
    win_with(cabinet, 6);
    uint64_t hash = mq_run_hash(mq_cabinet_run(cabinet->host));
    send_address(cabinet, "toy&seed=5");
    score_points(cabinet, 2);
    cabinet_close(cabinet);

    cabinet = switch_on(&desk, toy_games_2);
    cabinet_choose(cabinet, "Continue");
    assert_true(has_ghost(cabinet));
    score_points(cabinet, 1);
    assert_int_equal(cabinet_head(cabinet)->score, 3);
    assert_int_equal(row_at(cabinet, 1).score, 6);

    mq_host_watch_score(cabinet->host, NULL, false, 1);
    cabinet_wait(cabinet, 200);
    assert_screen(cabinet, "replay");
    assert_int_equal(mq_run_hash(mq_cabinet_run(cabinet->host)), hash);
    cabinet_choose(cabinet, "Race");
    assert_true(has_ghost(cabinet));
    score_points(cabinet, 1);
    assert_int_equal(cabinet_head(cabinet)->score, 1);

    /* The same seed under the new rules is another course. */
    send_address(cabinet, "toy&seed=5");
    assert_false(has_ghost(cabinet));
    score_points(cabinet, 1);
    assert_int_equal(cabinet_head(cabinet)->score, TOY_WORTH_2);
    switch_off(&desk);
}

TEST(a_retry_of_a_save_with_changed_figures_is_not_fair)
{
    mq_arena arena = {0};
    const mq_file_ops *files = mq_memory_files(&arena);
    put_file(files, &arena, "/mod/flap/level0.pinfo", "[level]\ngame = flap\ngaps = 240");
    TestCabinet *cabinet =
        cabinet_open((CabinetSetup){"flap", {.overlay = "/mod"}, {.files = files}});
    fly(cabinet, 1);
    cabinet_close(cabinet);

    cabinet = open_flap(files, 1);
    host_do(cabinet, MQ_DO_CONTINUE);
    assert_true(label(cabinet)->aids & MQ_AID_CHANGED_DATA);
    host_do(cabinet, MQ_DO_RETRY);
    assert_true(label(cabinet)->aids & MQ_AID_CHANGED_DATA);
    cabinet_close(cabinet);
    mq_arena_free(&arena);
}

TEST(show_me_marks_the_run_that_it_helps)
{
    TestCabinet *cabinet = open_flap(NULL, 0);
    fly(cabinet, 1);
    host_do(cabinet, MQ_DO_SHOW_ME);
    assert_screen(cabinet, "replay");
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    assert_int_equal(label(cabinet)->aids, MQ_AID_SHOWN);
    cabinet_close(cabinet);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(a_links_run_outlasts_a_reload_and_is_saved_apart),
        cmocka_unit_test(a_bad_address_is_explained_in_a_players_words),
        cmocka_unit_test(a_new_game_asks_before_it_gives_up_the_saved_run),
        cmocka_unit_test(a_new_name_is_offered_the_guests_progress_and_scores),
        cmocka_unit_test(someone_who_has_logged_in_is_not_asked_for_the_guests_name),
        cmocka_unit_test(a_name_is_the_same_in_any_letter_case),
        cmocka_unit_test(scores_and_ghosts_follow_a_rename),
        cmocka_unit_test(many_custom_levels_push_out_no_tables_best),
        cmocka_unit_test(the_frame_that_clears_a_level_leaves_its_stars_to_a_job),
        cmocka_unit_test(the_frames_that_autosave_and_end_a_run_leave_the_disk_to_a_job),
        cmocka_unit_test(new_rules_open_the_older_saves_replays_scores_and_ghosts_as_they_were),
        cmocka_unit_test(a_retry_of_a_save_with_changed_figures_is_not_fair),
        cmocka_unit_test(show_me_marks_the_run_that_it_helps));
}
