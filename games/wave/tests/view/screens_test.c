/* Wave's screens and controls in the whole cabinet. With WAVE_PICTURES naming a folder, each screen
 * that a test visits is also written there. */
#include "rules/wave.h"
#include "support/audit.h"

#include <stdio.h>

static TestCabinet *open_as(const char *name)
{
    return cabinet_open((CabinetSetup){"wave", {.profile = name}});
}

static void keep_picture(TestCabinet *cabinet, const char *name)
{
    if (!getenv("WAVE_PICTURES"))
        return;
    cabinet_wait(cabinet, 12);
    cabinet_keep_picture(cabinet,
                         mq_format(&cabinet->arena, "%s/%s.png", getenv("WAVE_PICTURES"), name));
}

static const Wave *wave_of(const TestCabinet *cabinet)
{
    return (const Wave *)cabinet_head(cabinet);
}

static void hold(TestCabinet *cabinet, mq_scancode key, int frames)
{
    mq_headless_key(cabinet->headless, key, true);
    cabinet_wait(cabinet, frames);
    mq_headless_key(cabinet->headless, key, false);
    cabinet_wait(cabinet, 1);
}

static void expect_alert(TestCabinet *cabinet, const char *text, const char *answer)
{
    assert_screen(cabinet, "alert");
    assert_contains(mq_cabinet_message(cabinet->host), text);
    cabinet_choose_nth(cabinet, answer, strcmp(answer, "Cancel") == 0);
}

static void write_level(TestCabinet *cabinet, const char *name, const char *text)
{
    mq_errors errors = {.arena = &cabinet->arena};
    require(mq_path_make_folders(cabinet->files, CABINET_HOME "/levels", &errors));
    require(mq_path_write(cabinet->files,
                          mq_format(&cabinet->arena, CABINET_HOME "/levels/%s", name),
                          mq_str_from(text), &errors));
}

static void start_custom(TestCabinet *cabinet, const char *name)
{
    cabinet_choose(cabinet, "Custom Game");
    cabinet_choose(cabinet, "level");
    cabinet_type(cabinet, name);
    cabinet_press(cabinet, MQ_SCAN_ENTER);
}

/* Plays level 2 at rest, which the stalker ends, and returns the coins that this is worth. */
static int lose_a_run(TestCabinet *cabinet)
{
    mq_host_start_at(cabinet->host, 2);
    cabinet_wait(cabinet, 2);
    hold(cabinet, MQ_SCAN_RIGHT, 2);
    mq_run *run = mq_cabinet_run(cabinet->host);
    while (wave_of(cabinet)->ship.hp > 24)
        mq_run_step(run, MQ_NO_CONTROLS);
    keep_picture(cabinet, "drained");
    while (cabinet_head(cabinet)->phase != MQ_LOST)
        cabinet_wait(cabinet, 1);
    return cabinet_head(cabinet)->score / 2 + 100;
}

TEST(a_guest_is_alerted_and_offered_the_login)
{
    const char *const guarded[] = {"New Game", "Resume Game", "Skin Shop"};
    TestCabinet *cabinet = open_as(NULL);
    keep_picture(cabinet, "title_guest");
    for (int i = 0; i < MQ_COUNT(guarded); i++) {
        cabinet_choose(cabinet, guarded[i]);
        expect_alert(cabinet, "Log in to", "Cancel");
        assert_true(cabinet_shows(cabinet, "New Game"));
    }
    cabinet_choose(cabinet, "New Game");
    keep_picture(cabinet, "alert");
    expect_alert(cabinet, "Log in to", "Log in");
    cabinet_type(cabinet, "Ada");
    cabinet_press(cabinet, MQ_SCAN_ENTER);
    assert_string_equal(mq_host_player(cabinet->host), "Ada");
    cabinet_choose(cabinet, "Resume Game");
    expect_alert(cabinet, "no run to continue", "OK");
    cabinet_choose(cabinet, "Log Out");
    assert_null(mq_host_player(cabinet->host));
    cabinet_close(cabinet);
}

TEST(every_page_is_reached_and_left_with_the_keyboard_alone)
{
    const struct {
        const char *name, *screen, *widget;
    } pages[] = {{"custom", "levels", "level"},      {"shop", "title", "Sovereign"},
                 {"no_scores", "scores", "Endless"}, {"help", "help", NULL},
                 {"options", "title", "cheat"},      {"about", "title", "Credits"}};
    TestCabinet *cabinet = open_as("WWWWWWWWWWWWWWWWWWWWWWWW");
    cabinet_press(cabinet, MQ_SCAN_DOWN);
    for (int i = 0; i < MQ_COUNT(pages); i++) {
        cabinet_press(cabinet, MQ_SCAN_DOWN);
        cabinet_press(cabinet, MQ_SCAN_ENTER);
        keep_picture(cabinet, pages[i].name);
        assert_screen(cabinet, pages[i].screen);
        assert_true(!pages[i].widget || cabinet_shows(cabinet, pages[i].widget));
        cabinet_press(cabinet, MQ_SCAN_ESCAPE);
        assert_true(cabinet_shows(cabinet, "New Game"));
    }
    cabinet_choose(cabinet, "Help");
    for (int page = 2; page <= 3; page++) {
        cabinet_press(cabinet, MQ_SCAN_ENTER);
        keep_picture(cabinet, mq_format(&cabinet->arena, "help_%d", page));
    }
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    cabinet_choose(cabinet, "About");
    cabinet_choose(cabinet, "Credits");
    keep_picture(cabinet, "credits");
    assert_true(cabinet_shows(cabinet, "credit"));
    cabinet_close(cabinet);
}

TEST(options_set_the_next_run)
{
    TestCabinet *cabinet = open_as("Ada");
    cabinet_choose(cabinet, "Options");
    cabinet_choose(cabinet, "Hard");
    cabinet_choose(cabinet, "Endless");
    cabinet_choose(cabinet, "cheat");
    cabinet_choose(cabinet, "Back");
    keep_picture(cabinet, "title");
    cabinet_choose(cabinet, "New Game");
    const WaveSettings *settings = mq_run_bundle(mq_cabinet_run(cabinet->host))->content.settings;
    assert_int_equal(settings->difficulty, WAVE_HARD);
    assert_int_equal(settings->mode, WAVE_ENDLESS);
    assert_true(settings->cheat);
    cabinet_close(cabinet);
}

TEST(end_game_saves_and_resume_restores_exactly)
{
    TestCabinet *cabinet = open_as("Ada");
    cabinet_choose(cabinet, "New Game");
    hold(cabinet, MQ_SCAN_DOWN, 600);
    cabinet_press(cabinet, MQ_SCAN_P);
    keep_picture(cabinet, "pause");
    assert_screen(cabinet, "pause");
    assert_true(wave_of(cabinet)->enemies.count > 2);
    uint64_t hash = mq_run_hash(mq_cabinet_run(cabinet->host));
    cabinet_choose(cabinet, "End Game");
    assert_screen(cabinet, "title");
    cabinet_choose(cabinet, "Resume Game");
    assert_int_equal(mq_run_hash(mq_cabinet_run(cabinet->host)), hash);
    cabinet_close(cabinet);
}

TEST(the_ship_is_seen_to_blow_apart_before_game_over_and_the_run_pays_once)
{
    TestCabinet *cabinet = open_as("Ada");
    int coins = lose_a_run(cabinet);
    cabinet_wait(cabinet, 12);
    keep_picture(cabinet, "wreck");
    cabinet_wait(cabinet, 60);
    assert_screen(cabinet, "play");
    cabinet_wait(cabinet, 90);
    assert_screen(cabinet, "end");
    keep_picture(cabinet, "game_over");
    cabinet_choose(cabinet, "High Scores");
    keep_picture(cabinet, "scores");
    assert_true(cabinet_shows(cabinet, "Endless"));
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    cabinet_choose(cabinet, "Title");
    assert_int_equal(mq_host_coins(cabinet->host), coins);
    cabinet_choose(cabinet, "Resume Game");
    expect_alert(cabinet, "no run to continue", "OK");
    assert_int_equal(mq_host_coins(cabinet->host), coins);
    cabinet_close(cabinet);
}

/* In the default window, the field is under a band for the HUD. */
static mq_vec on_screen(mq_vec at)
{
    const double band = 60, scale = (MQ_FIELD_HEIGHT - band) / MQ_FIELD_HEIGHT;
    return (mq_vec){mq_lerp(MQ_FIELD_WIDTH / 2.0, at.x, scale), band + at.y * scale};
}

/* Nothing else is, across the middle of the field in a level's first seconds. */
static bool ship_is_green(TestCabinet *cabinet)
{
    enum { WIDTH = 900, TOP = 300, HEIGHT = 160 };
    mq_pixels picture = mq_headless_picture(cabinet->headless);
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
    TestCabinet *cabinet = open_as("Ada");
    int coins = lose_a_run(cabinet);
    for (int equipped = 0; equipped <= 1; equipped++) {
        mq_host_do(cabinet->host, MQ_DO_TITLE);
        cabinet_wait(cabinet, 4);
        cabinet_choose(cabinet, "Skin Shop");
        cabinet_choose(cabinet, "Dart");
        assert_int_equal(mq_host_coins(cabinet->host), coins - 100);
        keep_picture(cabinet, "bought");
        cabinet_choose(cabinet, "Kestrel");
        expect_alert(cabinet, "Kestrel costs 150 coins", "OK");
        cabinet_choose(cabinet, "Back");
        cabinet_choose(cabinet, "New Game");
        cabinet_wait(cabinet, 12);
        keep_picture(cabinet, "flown");
        assert_int_equal(ship_is_green(cabinet), equipped);
    }
    hold(cabinet, MQ_SCAN_RIGHT, 120);
    mq_host_remember(cabinet->host, "skin", 0);
    cabinet_wait(cabinet, 1);
    assert_false(ship_is_green(cabinet));
    mq_host_do(cabinet->host, MQ_DO_WATCH);
    cabinet_wait(cabinet, 60);
    assert_true(cabinet_head(cabinet)->tick < 120);
    assert_true(ship_is_green(cabinet));
    cabinet_close(cabinet);
}

TEST(high_scores_open_at_the_table_of_the_run_and_a_place_plays_its_replay)
{
    TestCabinet *cabinet = open_as("Ada");
    lose_a_run(cabinet);
    cabinet_wait(cabinet, 160);
    assert_true(cabinet_shows(cabinet, "Challenge a friend"));
    cabinet_choose(cabinet, "High Scores");
    assert_true(cabinet_shows(cabinet, "score"));
    cabinet_choose(cabinet, "assisted"); /* away from the run's, which began at level 2 */
    assert_false(cabinet_shows(cabinet, "score"));
    cabinet_choose(cabinet, "assisted");
    cabinet_choose(cabinet, "score");
    assert_screen(cabinet, "replay");
    cabinet_close(cabinet);
}

TEST(a_guest_with_a_save_resumes_it)
{
    TestCabinet *cabinet = open_as(NULL);
    mq_host_do(cabinet->host, MQ_DO_NEW_RUN);
    cabinet_wait(cabinet, 2);
    hold(cabinet, MQ_SCAN_DOWN, 90);
    cabinet_press(cabinet, MQ_SCAN_P);
    uint64_t hash = mq_run_hash(mq_cabinet_run(cabinet->host));
    cabinet_choose(cabinet, "End Game");
    cabinet_choose(cabinet, "Resume Game");
    assert_int_equal(mq_run_hash(mq_cabinet_run(cabinet->host)), hash);
    cabinet_close(cabinet);
}

TEST(a_missing_or_broken_custom_level_gives_an_alert_with_the_cause)
{
    TestCabinet *cabinet = open_as(NULL);
    write_level(cabinet, "walled.pinfo",
                "[level]\ngame = wave\n[obstacle]\nid = bar\nat = 96, 384\n");
    start_custom(cabinet, "nowhere");
    expect_alert(cabinet, "no level called 'nowhere'", "OK");
    cabinet_choose(cabinet, "row");
    keep_picture(cabinet, "broken_level");
    expect_alert(cabinet, "walled.pinfo:1:1: the start is inside an obstacle", "OK");
    cabinet_close(cabinet);
}

TEST(a_custom_level_is_won_through_its_exit_and_pays_nothing)
{
    TestCabinet *cabinet = open_as("Ada");
    write_level(
        cabinet, "short.pinfo",
        "[level]\ngame = wave\nname = Short hop\nseconds = 2\nstart = 700, 384\n"
        "[enemy]\nid = stalker\nat = 400, 300\n[enemy]\nid = bouncer\nat = 200, 500\n"
        "[powerup]\nid = freeze\nat = 740, 384\n[powerup]\nid = invincibility\nat = 780, 384\n");
    start_custom(cabinet, "short.pinfo");
    hold(cabinet, MQ_SCAN_RIGHT, 20);
    keep_picture(cabinet, "powers");
    cabinet_wait(cabinet, 110);
    keep_picture(cabinet, "cleared");
    hold(cabinet, MQ_SCAN_RIGHT, 300);
    keep_picture(cabinet, "won");
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_WON);
    assert_screen(cabinet, "end");
    assert_int_equal(mq_host_coins(cabinet->host), 0);
    cabinet_close(cabinet);
}

static void point(TestCabinet *cabinet, mq_device_event_type type, int finger, double x, double y)
{
    mq_vec at = on_screen((mq_vec){x, y});
    mq_headless_send(cabinet->headless,
                     (mq_device_event){.type = type, .x = at.x, .y = at.y, .finger = finger});
    cabinet_wait(cabinet, 30);
}

TEST(the_ship_copies_a_drag_follows_the_mouse_and_obeys_a_pad)
{
    TestCabinet *cabinet = open_as("Ada");
    write_level(cabinet, "empty.pinfo", "[level]\ngame = wave\nstart = 200, 200\n");
    start_custom(cabinet, "empty");
    const WaveShip *ship = &wave_of(cabinet)->ship;
    point(cabinet, MQ_ON_POINTER_DOWN, 1, 600, 600);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_READY);
    point(cabinet, MQ_ON_POINTER_MOVE, 1, 680, 570);
    point(cabinet, MQ_ON_POINTER_UP, 1, 680, 570);
    assert_near(mq_vec_distance(ship->at, (mq_vec){280, 170}), 0, 5);

    point(cabinet, MQ_ON_POINTER_DOWN, 0, 300, 270);
    point(cabinet, MQ_ON_POINTER_UP, 0, 300, 270);
    assert_near(mq_vec_distance(ship->at, (mq_vec){300, 270}), 0, 5);

    double before = ship->at.x;
    cabinet_press_pad(cabinet, MQ_PAD_LEFT);
    assert_near(ship->at.x, before - 5, 1e-9);
    cabinet_close(cabinet);
}

static void touch(TestCabinet *cabinet, mq_device_event_type type, int finger, mq_vec at,
                  int frames)
{
    mq_headless_send(cabinet->headless,
                     (mq_device_event){.type = type, .x = at.x, .y = at.y, .finger = finger});
    cabinet_wait(cabinet, frames);
}

TEST(a_second_finger_dashes_while_the_first_steers_on_a_turned_field)
{
    TestCabinet *cabinet = open_as("Ada");
    cabinet_choose(cabinet, "Arcade");
    audit_set_window(cabinet, audit_windows[AUDIT_PHONE], 100);
    cabinet_choose(cabinet, "New Game");
    touch(cabinet, MQ_ON_POINTER_DOWN, 1, (mq_vec){300, 760}, 2);
    touch(cabinet, MQ_ON_POINTER_MOVE, 1, (mq_vec){300, 730}, 4);
    touch(cabinet, MQ_ON_POINTER_DOWN, 2, (mq_vec){80, 770}, 20);
    assert_int_equal(wave_of(cabinet)->streak.charge, 0);
    assert_true(wave_of(cabinet)->ship.at.x > 96 + 176);
    touch(cabinet, MQ_ON_POINTER_MOVE, 1, (mq_vec){330, 730}, 20);
    assert_near(wave_of(cabinet)->ship.at.y, 384 + 30 * 768 / 390.0, 5);
    cabinet_close(cabinet);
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
