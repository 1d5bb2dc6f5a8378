/* The game's own screens and controls, in the whole cabinet. */
#include "../../bot.h"
#include "support/cabinet.h"
#include "support/scenery.h"

#include <string.h>

enum { LAST_TICKS = 2, RESULT_FRAMES = 45 };

static const Atoms *game_of(const TestCabinet *cabinet)
{
    return (const Atoms *)cabinet_head(cabinet);
}

static TestCabinet *open_at_title(void)
{
    return cabinet_open((CabinetSetup){"atoms", .packs = packs_without_backdrops()});
}

static TestCabinet *open_in_play(void)
{
    TestCabinet *cabinet = open_at_title();
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
    return cabinet;
}

static void hold(TestCabinet *cabinet, mq_scancode key, int frames)
{
    mq_headless_key(cabinet->headless, key, true);
    cabinet_wait(cabinet, frames);
    mq_headless_key(cabinet->headless, key, false);
    cabinet_wait(cabinet, 2);
}

static void let_time_run_out(TestCabinet *cabinet)
{
    mq_run *run = mq_cabinet_run(cabinet->host);
    while (game_of(cabinet)->ticks_left > LAST_TICKS && cabinet_head(cabinet)->phase == MQ_PLAYING)
        mq_run_step(run, MQ_NO_CONTROLS);
    cabinet_wait(cabinet, RESULT_FRAMES);
}

TEST(enter_leads_from_the_title_through_the_briefing_to_play)
{
    TestCabinet *cabinet = open_at_title();
    assert_screen(cabinet, "title");
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_READY);
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
    cabinet_close(cabinet);
}

TEST(a_missed_goal_offers_a_retry_and_the_next_level)
{
    TestCabinet *cabinet = open_in_play();
    let_time_run_out(cabinet);
    assert_int_equal(game_of(cabinet)->goals_missed, 1);
    cabinet_choose(cabinet, "Next level");
    assert_int_equal(cabinet_head(cabinet)->level, 2);

    cabinet_choose(cabinet, "Start");
    let_time_run_out(cabinet);
    cabinet_choose(cabinet, "Retry level");
    assert_int_equal(cabinet_head(cabinet)->level, 2);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_READY);
    cabinet_close(cabinet);
}

/* The bot scores in level 1, and level 2's goal is missed. Returns level 1's score. */
static int miss_the_second_goal(TestCabinet *cabinet)
{
    mq_run *run = mq_cabinet_run(cabinet->host);
    const mq_content *content = &mq_run_bundle(run)->content;
    AtomsBotMemory memory = {0};
    while (cabinet_head(cabinet)->score < 3)
        mq_run_step(run, atoms_bot.decide(&memory, game_of(cabinet), content, NULL));
    let_time_run_out(cabinet);
    int score = cabinet_head(cabinet)->score;
    cabinet_choose(cabinet, "Next level");
    cabinet_choose(cabinet, "Start");
    let_time_run_out(cabinet);
    assert_int_equal(game_of(cabinet)->goals_missed, 1 + (score < 4));
    return score;
}

TEST(a_level_is_retried_in_the_same_run_with_the_score_of_those_before)
{
    TestCabinet *cabinet = open_in_play();
    uint64_t id = mq_run_label_of(mq_cabinet_run(cabinet->host))->id;
    int score = miss_the_second_goal(cabinet);
    cabinet_choose(cabinet, "Retry level");
    cabinet_wait(cabinet, 10);
    assert_int_equal(mq_run_label_of(mq_cabinet_run(cabinet->host))->id, id);
    assert_int_equal(cabinet_head(cabinet)->score, score);
    assert_int_equal(cabinet_head(cabinet)->level, 2);
    assert_int_equal(game_of(cabinet)->goals_missed, score < 4);
    cabinet_choose(cabinet, "Start");
    cabinet_wait(cabinet, 200);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
    cabinet_close(cabinet);
}

TEST(the_button_that_gives_up_the_score_says_that_it_starts_a_new_run)
{
    TestCabinet *cabinet = open_in_play();
    miss_the_second_goal(cabinet);
    cabinet_choose(cabinet, "New run from here");
    assert_int_equal(cabinet_head(cabinet)->score, 0);
    assert_int_equal(cabinet_head(cabinet)->level, 2);
    cabinet_close(cabinet);
}

TEST(no_default_key_makes_a_shortcut_of_another)
{
    const mq_game *game = mq_games_find(mq_listed_games(), MQ_STR("atoms"));
    static const char *const modifiers[] = {"ctrl", "alt", "gui", "meta", "cmd"};
    for (const mq_control *control = game->view->controls; control->name; control++)
        for (int i = 0; i < MQ_COUNT(modifiers); i++)
            assert_null(strstr(control->defaults, modifiers[i]));
}

TEST(with_keys_alone_the_ship_faces_where_it_flies)
{
    static const struct {
        mq_scancode key;
        double heading;
    } flights[] = {{MQ_SCAN_D, 0}, {MQ_SCAN_S, 90}, {MQ_SCAN_A, 180}, {MQ_SCAN_W, -90}};
    TestCabinet *cabinet = open_in_play();
    for (int i = 0; i < MQ_COUNT(flights); i++) {
        hold(cabinet, flights[i].key, 20);
        assert_near(mq_angle_wrap(game_of(cabinet)->ship.facing - flights[i].heading), 0, 25);
    }
    cabinet_close(cabinet);
}

TEST(the_title_offers_the_arcade_its_daily_and_the_achievements)
{
    TestCabinet *cabinet = open_at_title();
    cabinet_choose(cabinet, "Achievements");
    assert_screen(cabinet, "achievements");
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    assert_true(cabinet_shows(cabinet, "Arcade"));
    cabinet_choose(cabinet, "Daily run");
    assert_int_equal(game_of(cabinet)->arcade.board.count, ATOMS_BOARD);
    cabinet_choose(cabinet, "Start");
    let_time_run_out(cabinet);
    cabinet_wait(cabinet, RESULT_FRAMES);
    assert_true(cabinet_shows(cabinet, "Challenge a friend"));
    cabinet_choose(cabinet, "Play again");
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_READY);
    cabinet_close(cabinet);
}

TEST(the_codex_gains_the_atoms_that_were_on_the_field)
{
    TestCabinet *cabinet = open_in_play();
    assert_true(mq_host_recall(cabinet->host, "met 8O16"));
    assert_true(mq_host_recall(cabinet->host, "met 2He4"));
    assert_false(mq_host_recall(cabinet->host, "met 92U235"));
    mq_host_do(cabinet->host, MQ_DO_TITLE);
    cabinet_wait(cabinet, 3);
    cabinet_choose(cabinet, "Codex");
    cabinet_choose_nth(cabinet, "atom", 4);
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    assert_true(cabinet_shows(cabinet, "Continue"));
    cabinet_close(cabinet);
}

TEST(with_a_save_the_title_offers_to_continue_it_first)
{
    TestCabinet *cabinet = open_in_play();
    uint64_t id = mq_run_label_of(mq_cabinet_run(cabinet->host))->id;
    mq_host_do(cabinet->host, MQ_DO_TITLE);
    cabinet_wait(cabinet, 4);
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    assert_screen(cabinet, "play");
    assert_int_equal(mq_run_label_of(mq_cabinet_run(cabinet->host))->id, id);
    cabinet_close(cabinet);
}

TEST(start_is_the_campaign_even_after_the_reactor)
{
    TestCabinet *cabinet = open_at_title();
    cabinet_choose(cabinet, "Reactor");
    assert_int_equal(game_of(cabinet)->atoms.count, 4000);
    cabinet_choose(cabinet, "Title");
    cabinet_choose(cabinet, "Start");
    assert_in_range(game_of(cabinet)->atoms.count, 1, 100);
    cabinet_close(cabinet);
}

TEST(the_ship_faces_the_mouse_until_keys_aim_it)
{
    TestCabinet *cabinet = open_in_play();
    mq_headless_click(cabinet->headless, 512, 640);
    cabinet_wait(cabinet, 3);
    assert_near(game_of(cabinet)->ship.facing, 90, 1);
    hold(cabinet, MQ_SCAN_LEFT, 2);
    assert_near(fabs(game_of(cabinet)->ship.facing), 180, 25);
    hold(cabinet, MQ_SCAN_W, 2);
    assert_near(game_of(cabinet)->ship.facing, -90, 25);
    cabinet_close(cabinet);
}

TEST(a_shot_can_be_charged_and_fired_by_key)
{
    TestCabinet *cabinet = open_in_play();
    double others = game_of(cabinet)->others;
    mq_headless_key(cabinet->headless, MQ_SCAN_F, true);
    cabinet_wait(cabinet, 35);
    assert_int_equal(game_of(cabinet)->charge, 2);
    hold(cabinet, MQ_SCAN_F, 1);
    assert_int_equal(game_of(cabinet)->charge, 0);
    assert_true(game_of(cabinet)->others <= others - 1);
    cabinet_close(cabinet);
}

TEST(the_ship_turns_to_a_tap_and_stays_so)
{
    TestCabinet *cabinet = open_in_play();
    mq_headless_tap(cabinet->headless, 512, 200);
    cabinet_wait(cabinet, 6);
    assert_near(game_of(cabinet)->ship.facing, -90, 25);
    cabinet_close(cabinet);
}

TEST(a_pad_alone_starts_a_level_and_turns_the_ship)
{
    TestCabinet *cabinet = open_at_title();
    cabinet_press_pad(cabinet, MQ_PAD_SOUTH);
    cabinet_press_pad(cabinet, MQ_PAD_SOUTH);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
    cabinet_press_pad(cabinet, MQ_PAD_DOWN);
    assert_near(game_of(cabinet)->ship.facing, 90, 25);
    cabinet_close(cabinet);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(enter_leads_from_the_title_through_the_briefing_to_play),
              cmocka_unit_test(a_missed_goal_offers_a_retry_and_the_next_level),
              cmocka_unit_test(a_level_is_retried_in_the_same_run_with_the_score_of_those_before),
              cmocka_unit_test(the_button_that_gives_up_the_score_says_that_it_starts_a_new_run),
              cmocka_unit_test(no_default_key_makes_a_shortcut_of_another),
              cmocka_unit_test(with_keys_alone_the_ship_faces_where_it_flies),
              cmocka_unit_test(the_title_offers_the_arcade_its_daily_and_the_achievements),
              cmocka_unit_test(the_codex_gains_the_atoms_that_were_on_the_field),
              cmocka_unit_test(with_a_save_the_title_offers_to_continue_it_first),
              cmocka_unit_test(start_is_the_campaign_even_after_the_reactor),
              cmocka_unit_test(the_ship_faces_the_mouse_until_keys_aim_it),
              cmocka_unit_test(a_shot_can_be_charged_and_fired_by_key),
              cmocka_unit_test(the_ship_turns_to_a_tap_and_stays_so),
              cmocka_unit_test(a_pad_alone_starts_a_level_and_turns_the_ship));
}
