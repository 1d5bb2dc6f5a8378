/* Wave's screens and controls in the whole cabinet. With WAVE_PICTURES naming a folder, each screen
 * that a test visits is also written there. */
#include "rules/wave.h"
#include "support/audit.h"

#include <stdio.h>

static Booth *open_as(const char *name)
{
    return booth_open((BoothSetup){"wave", {.profile = name}});
}

static void keep_picture(Booth *booth, const char *name)
{
    if (!getenv("WAVE_PICTURES"))
        return;
    booth_wait(booth, 12);
    booth_keep_picture(booth, mq_format(&booth->arena, "%s/%s.png", getenv("WAVE_PICTURES"), name));
}

static const Wave *wave_of(const Booth *booth)
{
    return (const Wave *)booth_head(booth);
}

static void hold(Booth *booth, mq_scancode key, int frames)
{
    mq_headless_key(booth->headless, key, true);
    booth_wait(booth, frames);
    mq_headless_key(booth->headless, key, false);
    booth_wait(booth, 1);
}

static void expect_alert(Booth *booth, const char *text, const char *answer)
{
    assert_screen(booth, "alert");
    assert_contains(mq_cabinet_message(booth->cabinet), text);
    booth_choose_nth(booth, answer, strcmp(answer, "Cancel") == 0);
}

static void write_level(Booth *booth, const char *name, const char *text)
{
    mq_errors errors = {.arena = &booth->arena};
    require(mq_path_make_folders(booth->files, BOOTH_HOME "/levels", &errors));
    require(mq_path_write(booth->files, mq_format(&booth->arena, BOOTH_HOME "/levels/%s", name),
                          mq_str_from(text), &errors));
}

static void start_custom(Booth *booth, const char *name)
{
    booth_choose(booth, "Custom Game");
    booth_choose(booth, "level");
    booth_type(booth, name);
    booth_press(booth, MQ_SCAN_ENTER);
}

/* Plays level 2 at rest, which the stalker ends, and returns the coins that this is worth. */
static int lose_a_run(Booth *booth)
{
    mq_host_start_at(booth->cabinet, 2);
    booth_wait(booth, 2);
    hold(booth, MQ_SCAN_RIGHT, 2);
    mq_run *run = mq_cabinet_run(booth->cabinet);
    while (wave_of(booth)->ship.hp > 24)
        mq_run_step(run, MQ_NO_CONTROLS);
    keep_picture(booth, "drained");
    while (booth_head(booth)->phase != MQ_LOST)
        booth_wait(booth, 1);
    return booth_head(booth)->score / 2 + 100;
}

TEST(a_guest_is_alerted_and_offered_the_login)
{
    const char *const guarded[] = {"New Game", "Resume Game", "Skin Shop"};
    Booth *booth = open_as(NULL);
    keep_picture(booth, "title_guest");
    for (int i = 0; i < MQ_COUNT(guarded); i++) {
        booth_choose(booth, guarded[i]);
        expect_alert(booth, "Log in to", "Cancel");
        assert_true(booth_shows(booth, "New Game"));
    }
    booth_choose(booth, "New Game");
    keep_picture(booth, "alert");
    expect_alert(booth, "Log in to", "Log in");
    booth_type(booth, "Ada");
    booth_press(booth, MQ_SCAN_ENTER);
    assert_string_equal(mq_host_player(booth->cabinet), "Ada");
    booth_choose(booth, "Resume Game");
    expect_alert(booth, "no run to continue", "OK");
    booth_choose(booth, "Log Out");
    assert_null(mq_host_player(booth->cabinet));
    booth_close(booth);
}

TEST(every_page_is_reached_and_left_with_the_keyboard_alone)
{
    const struct {
        const char *name, *screen, *widget;
    } pages[] = {{"custom", "levels", "level"},      {"shop", "title", "Sovereign"},
                 {"no_scores", "scores", "Endless"}, {"help", "help", NULL},
                 {"options", "title", "cheat"},      {"about", "title", "Credits"}};
    Booth *booth = open_as("WWWWWWWWWWWWWWWWWWWWWWWW");
    booth_press(booth, MQ_SCAN_DOWN);
    for (int i = 0; i < MQ_COUNT(pages); i++) {
        booth_press(booth, MQ_SCAN_DOWN);
        booth_press(booth, MQ_SCAN_ENTER);
        keep_picture(booth, pages[i].name);
        assert_screen(booth, pages[i].screen);
        assert_true(!pages[i].widget || booth_shows(booth, pages[i].widget));
        booth_press(booth, MQ_SCAN_ESCAPE);
        assert_true(booth_shows(booth, "New Game"));
    }
    booth_choose(booth, "Help");
    for (int page = 2; page <= 3; page++) {
        booth_press(booth, MQ_SCAN_ENTER);
        keep_picture(booth, mq_format(&booth->arena, "help_%d", page));
    }
    booth_press(booth, MQ_SCAN_ESCAPE);
    booth_choose(booth, "About");
    booth_choose(booth, "Credits");
    keep_picture(booth, "credits");
    assert_true(booth_shows(booth, "credit"));
    booth_close(booth);
}

TEST(options_set_the_next_run)
{
    Booth *booth = open_as("Ada");
    booth_choose(booth, "Options");
    booth_choose(booth, "Hard");
    booth_choose(booth, "Endless");
    booth_choose(booth, "cheat");
    booth_choose(booth, "Back");
    keep_picture(booth, "title");
    booth_choose(booth, "New Game");
    const WaveSettings *settings = mq_run_bundle(mq_cabinet_run(booth->cabinet))->content.settings;
    assert_int_equal(settings->difficulty, WAVE_HARD);
    assert_int_equal(settings->mode, WAVE_ENDLESS);
    assert_true(settings->cheat);
    booth_close(booth);
}

TEST(end_game_saves_and_resume_restores_exactly)
{
    Booth *booth = open_as("Ada");
    booth_choose(booth, "New Game");
    hold(booth, MQ_SCAN_DOWN, 600);
    booth_press(booth, MQ_SCAN_P);
    keep_picture(booth, "pause");
    assert_screen(booth, "pause");
    assert_true(wave_of(booth)->enemies.count > 2);
    uint64_t hash = mq_run_hash(mq_cabinet_run(booth->cabinet));
    booth_choose(booth, "End Game");
    assert_screen(booth, "title");
    booth_choose(booth, "Resume Game");
    assert_int_equal(mq_run_hash(mq_cabinet_run(booth->cabinet)), hash);
    booth_close(booth);
}

TEST(the_ship_is_seen_to_blow_apart_before_game_over_and_the_run_pays_once)
{
    Booth *booth = open_as("Ada");
    int coins = lose_a_run(booth);
    booth_wait(booth, 12);
    keep_picture(booth, "wreck");
    booth_wait(booth, 60);
    assert_screen(booth, "play");
    booth_wait(booth, 90);
    assert_screen(booth, "end");
    keep_picture(booth, "game_over");
    booth_choose(booth, "High Scores");
    keep_picture(booth, "scores");
    assert_true(booth_shows(booth, "Endless"));
    booth_press(booth, MQ_SCAN_ESCAPE);
    booth_choose(booth, "Title");
    assert_int_equal(mq_host_coins(booth->cabinet), coins);
    booth_choose(booth, "Resume Game");
    expect_alert(booth, "no run to continue", "OK");
    assert_int_equal(mq_host_coins(booth->cabinet), coins);
    booth_close(booth);
}

/* In the default window, the field is under a band for the HUD. */
static mq_vec on_screen(mq_vec at)
{
    const double band = 60, scale = (MQ_FIELD_HEIGHT - band) / MQ_FIELD_HEIGHT;
    return (mq_vec){mq_lerp(MQ_FIELD_WIDTH / 2.0, at.x, scale), band + at.y * scale};
}

/* Nothing else is, across the middle of the field in a level's first seconds. */
static bool ship_is_green(Booth *booth)
{
    enum { WIDTH = 900, TOP = 300, HEIGHT = 160 };
    mq_pixels picture = mq_headless_picture(booth->headless);
    int green = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const uint8_t *rgb =
            picture.rgba + 4 * (size_t)((TOP + i / WIDTH) * picture.width + i % WIDTH);
        green += rgb[1] > rgb[0] + 64 && rgb[1] > rgb[2] + 32;
    }
    return green > 100;
}

TEST(a_skin_is_bought_then_equipped_then_flown_and_a_replay_shows_it_to_anyone)
{
    Booth *booth = open_as("Ada");
    int coins = lose_a_run(booth);
    for (int equipped = 0; equipped <= 1; equipped++) {
        mq_host_do(booth->cabinet, MQ_DO_TITLE);
        booth_wait(booth, 4);
        booth_choose(booth, "Skin Shop");
        booth_choose(booth, "Dart");
        assert_int_equal(mq_host_coins(booth->cabinet), coins - 100);
        keep_picture(booth, "bought");
        booth_choose(booth, "Kestrel");
        expect_alert(booth, "Kestrel costs 150 coins", "OK");
        booth_choose(booth, "Back");
        booth_choose(booth, "New Game");
        booth_wait(booth, 12);
        keep_picture(booth, "flown");
        assert_int_equal(ship_is_green(booth), equipped);
    }
    hold(booth, MQ_SCAN_RIGHT, 120);
    mq_host_remember(booth->cabinet, "skin", 0);
    booth_wait(booth, 1);
    assert_false(ship_is_green(booth));
    mq_host_do(booth->cabinet, MQ_DO_WATCH);
    booth_wait(booth, 60);
    assert_true(booth_head(booth)->tick < 120);
    assert_true(ship_is_green(booth));
    booth_close(booth);
}

TEST(high_scores_open_at_the_table_of_the_run_and_a_place_plays_its_replay)
{
    Booth *booth = open_as("Ada");
    lose_a_run(booth);
    booth_wait(booth, 160);
    assert_true(booth_shows(booth, "Challenge a friend"));
    booth_choose(booth, "High Scores");
    assert_true(booth_shows(booth, "score"));
    booth_choose(booth, "assisted"); /* away from the run's, which began at level 2 */
    assert_false(booth_shows(booth, "score"));
    booth_choose(booth, "assisted");
    booth_choose(booth, "score");
    assert_screen(booth, "replay");
    booth_close(booth);
}

TEST(a_guest_with_a_save_resumes_it)
{
    Booth *booth = open_as(NULL);
    mq_host_do(booth->cabinet, MQ_DO_NEW_RUN);
    booth_wait(booth, 2);
    hold(booth, MQ_SCAN_DOWN, 90);
    booth_press(booth, MQ_SCAN_P);
    uint64_t hash = mq_run_hash(mq_cabinet_run(booth->cabinet));
    booth_choose(booth, "End Game");
    booth_choose(booth, "Resume Game");
    assert_int_equal(mq_run_hash(mq_cabinet_run(booth->cabinet)), hash);
    booth_close(booth);
}

TEST(a_missing_or_broken_custom_level_gives_an_alert_with_the_cause)
{
    Booth *booth = open_as(NULL);
    write_level(booth, "walled.pinfo",
                "[level]\ngame = wave\n[obstacle]\nid = bar\nat = 96, 384\n");
    start_custom(booth, "nowhere");
    expect_alert(booth, "no level called 'nowhere'", "OK");
    booth_choose(booth, "row");
    keep_picture(booth, "broken_level");
    expect_alert(booth, "walled.pinfo:1:1: the start is inside an obstacle", "OK");
    booth_close(booth);
}

TEST(a_custom_level_is_won_through_its_exit_and_pays_nothing)
{
    Booth *booth = open_as("Ada");
    write_level(
        booth, "short.pinfo",
        "[level]\ngame = wave\nname = Short hop\nseconds = 2\nstart = 700, 384\n"
        "[enemy]\nid = stalker\nat = 400, 300\n[enemy]\nid = bouncer\nat = 200, 500\n"
        "[powerup]\nid = freeze\nat = 740, 384\n[powerup]\nid = invincibility\nat = 780, 384\n");
    start_custom(booth, "short.pinfo");
    hold(booth, MQ_SCAN_RIGHT, 20);
    keep_picture(booth, "powers");
    booth_wait(booth, 110);
    keep_picture(booth, "cleared");
    hold(booth, MQ_SCAN_RIGHT, 300);
    keep_picture(booth, "won");
    assert_int_equal(booth_head(booth)->phase, MQ_WON);
    assert_screen(booth, "end");
    assert_int_equal(mq_host_coins(booth->cabinet), 0);
    booth_close(booth);
}

static void point(Booth *booth, mq_device_event_type type, int finger, double x, double y)
{
    mq_vec at = on_screen((mq_vec){x, y});
    mq_headless_send(booth->headless,
                     (mq_device_event){.type = type, .x = at.x, .y = at.y, .finger = finger});
    booth_wait(booth, 30);
}

TEST(the_ship_copies_a_drag_follows_the_mouse_and_obeys_a_pad)
{
    Booth *booth = open_as("Ada");
    write_level(booth, "empty.pinfo", "[level]\ngame = wave\nstart = 200, 200\n");
    start_custom(booth, "empty");
    const WaveShip *ship = &wave_of(booth)->ship;
    point(booth, MQ_ON_POINTER_DOWN, 1, 600, 600);
    assert_int_equal(booth_head(booth)->phase, MQ_READY);
    point(booth, MQ_ON_POINTER_MOVE, 1, 680, 570);
    point(booth, MQ_ON_POINTER_UP, 1, 680, 570);
    assert_near(mq_vec_distance(ship->at, (mq_vec){280, 170}), 0, 5);

    point(booth, MQ_ON_POINTER_DOWN, 0, 300, 270);
    point(booth, MQ_ON_POINTER_UP, 0, 300, 270);
    assert_near(mq_vec_distance(ship->at, (mq_vec){300, 270}), 0, 5);

    double before = ship->at.x;
    booth_press_pad(booth, MQ_PAD_LEFT);
    assert_near(ship->at.x, before - 5, 1e-9);
    booth_close(booth);
}

static void touch(Booth *booth, mq_device_event_type type, int finger, mq_vec at, int frames)
{
    mq_headless_send(booth->headless,
                     (mq_device_event){.type = type, .x = at.x, .y = at.y, .finger = finger});
    booth_wait(booth, frames);
}

TEST(a_second_finger_dashes_while_the_first_steers_on_a_turned_field)
{
    Booth *booth = open_as("Ada");
    booth_choose(booth, "Arcade");
    audit_set_window(booth, audit_windows[AUDIT_PHONE], 100);
    booth_choose(booth, "New Game");
    touch(booth, MQ_ON_POINTER_DOWN, 1, (mq_vec){300, 760}, 2);
    touch(booth, MQ_ON_POINTER_MOVE, 1, (mq_vec){300, 730}, 4);
    touch(booth, MQ_ON_POINTER_DOWN, 2, (mq_vec){80, 770}, 20);
    assert_int_equal(wave_of(booth)->streak.charge, 0);
    assert_true(wave_of(booth)->ship.at.x > 96 + 176);
    touch(booth, MQ_ON_POINTER_MOVE, 1, (mq_vec){330, 730}, 20);
    assert_near(wave_of(booth)->ship.at.y, 384 + 30 * 768 / 390.0, 5);
    booth_close(booth);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(a_guest_is_alerted_and_offered_the_login),
        cmocka_unit_test(every_page_is_reached_and_left_with_the_keyboard_alone),
        cmocka_unit_test(options_set_the_next_run),
        cmocka_unit_test(end_game_saves_and_resume_restores_exactly),
        cmocka_unit_test(the_ship_is_seen_to_blow_apart_before_game_over_and_the_run_pays_once),
        cmocka_unit_test(a_skin_is_bought_then_equipped_then_flown_and_a_replay_shows_it_to_anyone),
        cmocka_unit_test(high_scores_open_at_the_table_of_the_run_and_a_place_plays_its_replay),
        cmocka_unit_test(a_guest_with_a_save_resumes_it),
        cmocka_unit_test(a_second_finger_dashes_while_the_first_steers_on_a_turned_field),
        cmocka_unit_test(a_missing_or_broken_custom_level_gives_an_alert_with_the_cause),
        cmocka_unit_test(a_custom_level_is_won_through_its_exit_and_pays_nothing),
        cmocka_unit_test(the_ship_copies_a_drag_follows_the_mouse_and_obeys_a_pad));
}
