/* The game's own screens and controls, in the whole cabinet. */
#include "../../bot.h"
#include "support/booth.h"
#include "support/scenery.h"

#include <string.h>

enum { LAST_TICKS = 2, RESULT_FRAMES = 45 };

static const Atoms *game_of(const Booth *booth)
{
    return (const Atoms *)booth_head(booth);
}

static Booth *open_at_title(void)
{
    return booth_open((BoothSetup){"atoms", .packs = packs_without_backdrops()});
}

static Booth *open_in_play(void)
{
    Booth *booth = open_at_title();
    booth_press(booth, MQ_SCAN_ENTER);
    booth_press(booth, MQ_SCAN_ENTER);
    assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
    return booth;
}

static void hold(Booth *booth, mq_scancode key, int frames)
{
    mq_headless_key(booth->headless, key, true);
    booth_wait(booth, frames);
    mq_headless_key(booth->headless, key, false);
    booth_wait(booth, 2);
}

static void let_time_run_out(Booth *booth)
{
    mq_run *run = mq_cabinet_run(booth->cabinet);
    while (game_of(booth)->ticks_left > LAST_TICKS && booth_head(booth)->phase == MQ_PLAYING)
        mq_run_step(run, MQ_NO_CONTROLS);
    booth_wait(booth, RESULT_FRAMES);
}

TEST(enter_leads_from_the_title_through_the_briefing_to_play)
{
    Booth *booth = open_at_title();
    assert_screen(booth, "title");
    booth_press(booth, MQ_SCAN_ENTER);
    assert_int_equal(booth_head(booth)->phase, MQ_READY);
    booth_press(booth, MQ_SCAN_ENTER);
    assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
    booth_close(booth);
}

TEST(a_missed_goal_offers_a_retry_and_the_next_level)
{
    Booth *booth = open_in_play();
    let_time_run_out(booth);
    assert_int_equal(game_of(booth)->goals_missed, 1);
    booth_choose(booth, "Next level");
    assert_int_equal(booth_head(booth)->level, 2);

    booth_choose(booth, "Start");
    let_time_run_out(booth);
    booth_choose(booth, "Retry level");
    assert_int_equal(booth_head(booth)->level, 2);
    assert_int_equal(booth_head(booth)->phase, MQ_READY);
    booth_close(booth);
}

/* The bot scores in level 1, and level 2's goal is missed. Returns level 1's score. */
static int miss_the_second_goal(Booth *booth)
{
    mq_run *run = mq_cabinet_run(booth->cabinet);
    const mq_content *content = &mq_run_bundle(run)->content;
    AtomsBotMemory memory = {0};
    while (booth_head(booth)->score < 3)
        mq_run_step(run, atoms_bot.decide(&memory, game_of(booth), content, NULL));
    let_time_run_out(booth);
    int score = booth_head(booth)->score;
    booth_choose(booth, "Next level");
    booth_choose(booth, "Start");
    let_time_run_out(booth);
    assert_int_equal(game_of(booth)->goals_missed, 1 + (score < 4));
    return score;
}

TEST(a_level_is_retried_in_the_same_run_with_the_score_of_those_before)
{
    Booth *booth = open_in_play();
    uint64_t id = mq_run_label_of(mq_cabinet_run(booth->cabinet))->id;
    int score = miss_the_second_goal(booth);
    booth_choose(booth, "Retry level");
    booth_wait(booth, 10);
    assert_int_equal(mq_run_label_of(mq_cabinet_run(booth->cabinet))->id, id);
    assert_int_equal(booth_head(booth)->score, score);
    assert_int_equal(booth_head(booth)->level, 2);
    assert_int_equal(game_of(booth)->goals_missed, score < 4);
    booth_choose(booth, "Start");
    booth_wait(booth, 200);
    assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
    booth_close(booth);
}

TEST(the_button_that_gives_up_the_score_says_that_it_starts_a_new_run)
{
    Booth *booth = open_in_play();
    miss_the_second_goal(booth);
    booth_choose(booth, "New run from here");
    assert_int_equal(booth_head(booth)->score, 0);
    assert_int_equal(booth_head(booth)->level, 2);
    booth_close(booth);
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
    Booth *booth = open_in_play();
    for (int i = 0; i < MQ_COUNT(flights); i++) {
        hold(booth, flights[i].key, 20);
        assert_near(mq_angle_wrap(game_of(booth)->ship.facing - flights[i].heading), 0, 25);
    }
    booth_close(booth);
}

TEST(the_title_offers_the_arcade_its_daily_and_the_achievements)
{
    Booth *booth = open_at_title();
    booth_choose(booth, "Achievements");
    assert_screen(booth, "achievements");
    booth_press(booth, MQ_SCAN_ESCAPE);
    assert_true(booth_shows(booth, "Arcade"));
    booth_choose(booth, "Daily run");
    assert_int_equal(game_of(booth)->arcade.board.count, ATOMS_BOARD);
    booth_choose(booth, "Start");
    let_time_run_out(booth);
    booth_wait(booth, RESULT_FRAMES);
    assert_true(booth_shows(booth, "Challenge a friend"));
    booth_choose(booth, "Play again");
    assert_int_equal(booth_head(booth)->phase, MQ_READY);
    booth_close(booth);
}

TEST(the_codex_gains_the_atoms_that_were_on_the_field)
{
    Booth *booth = open_in_play();
    assert_true(mq_host_recall(booth->cabinet, "met 8O16"));
    assert_true(mq_host_recall(booth->cabinet, "met 2He4"));
    assert_false(mq_host_recall(booth->cabinet, "met 92U235"));
    mq_host_do(booth->cabinet, MQ_DO_TITLE);
    booth_wait(booth, 3);
    booth_choose(booth, "Codex");
    booth_choose_nth(booth, "atom", 4);
    booth_press(booth, MQ_SCAN_ESCAPE);
    booth_press(booth, MQ_SCAN_ESCAPE);
    assert_true(booth_shows(booth, "Continue"));
    booth_close(booth);
}

TEST(with_a_save_the_title_offers_to_continue_it_first)
{
    Booth *booth = open_in_play();
    uint64_t id = mq_run_label_of(mq_cabinet_run(booth->cabinet))->id;
    mq_host_do(booth->cabinet, MQ_DO_TITLE);
    booth_wait(booth, 4);
    booth_press(booth, MQ_SCAN_ENTER);
    assert_screen(booth, "play");
    assert_int_equal(mq_run_label_of(mq_cabinet_run(booth->cabinet))->id, id);
    booth_close(booth);
}

TEST(start_is_the_campaign_even_after_the_reactor)
{
    Booth *booth = open_at_title();
    booth_choose(booth, "Reactor");
    assert_int_equal(game_of(booth)->atoms.count, 4000);
    booth_choose(booth, "Title");
    booth_choose(booth, "Start");
    assert_in_range(game_of(booth)->atoms.count, 1, 100);
    booth_close(booth);
}

TEST(the_ship_faces_the_mouse_until_keys_aim_it)
{
    Booth *booth = open_in_play();
    mq_headless_click(booth->headless, 512, 640);
    booth_wait(booth, 3);
    assert_near(game_of(booth)->ship.facing, 90, 1);
    hold(booth, MQ_SCAN_LEFT, 2);
    assert_near(fabs(game_of(booth)->ship.facing), 180, 25);
    hold(booth, MQ_SCAN_W, 2);
    assert_near(game_of(booth)->ship.facing, -90, 25);
    booth_close(booth);
}

TEST(a_shot_can_be_charged_and_fired_by_key)
{
    Booth *booth = open_in_play();
    double others = game_of(booth)->others;
    mq_headless_key(booth->headless, MQ_SCAN_F, true);
    booth_wait(booth, 35);
    assert_int_equal(game_of(booth)->charge, 2);
    hold(booth, MQ_SCAN_F, 1);
    assert_int_equal(game_of(booth)->charge, 0);
    assert_true(game_of(booth)->others <= others - 1);
    booth_close(booth);
}

TEST(the_ship_turns_to_a_tap_and_stays_so)
{
    Booth *booth = open_in_play();
    mq_headless_tap(booth->headless, 512, 200);
    booth_wait(booth, 6);
    assert_near(game_of(booth)->ship.facing, -90, 25);
    booth_close(booth);
}

TEST(a_pad_alone_starts_a_level_and_turns_the_ship)
{
    Booth *booth = open_at_title();
    booth_press_pad(booth, MQ_PAD_SOUTH);
    booth_press_pad(booth, MQ_PAD_SOUTH);
    assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
    booth_press_pad(booth, MQ_PAD_DOWN);
    assert_near(game_of(booth)->ship.facing, 90, 25);
    booth_close(booth);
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
